-- Random rules in random mazes, against searches that are too plain to share a fault with the engine's.
local mazekit = require "mazekit"
local plain_search = require "spec.support.piece_search"
local ruleset = require "mazekit.rules.ruleset"
local searches = require "mazekit.rules.searches"
local tables = require "mazekit.base.tables"

local function shove(state, piece, side, strength)
  local other = state:ahead(piece, side)
  return (not other or strength > 0 and shove(state, other, side, strength - 1))
    and state:step(piece, side)
end

local function slide(state, piece, side)
  repeat
    local went = state:step(piece, side)
  until not went
  return true
end

-- The engine can work out a bound for these.
local SURVEYED = {
  function(state, piece, side)
    return shove(state, piece, side, 1)
  end,
  function(state, piece, side)
    return shove(state, piece, side, 2) and (piece.marks.mud and 5 or true)
  end,
  function(state, piece, side)
    local other = state:ahead(piece, side)
    return shove(state, piece, side, 1) and (other and 2 or 0)
  end,
  function(state, piece, side)
    return slide(state, state:ahead(piece, side) or piece, side)
  end,
  function(state, piece, side)
    local cost = 0
    while state:step(piece, side) do
      cost = cost + 1
      state:offer(cost % 3 + 1)
    end
  end,
  function(state, piece, side)
    local other = state:ahead(piece, side)
    return shove(state, piece, side, 1) and (not (other and other.marks.mud) or state:remove(other))
  end,
}

local OTHERS = {
  function(state, piece, side)
    local row, col = piece.row, piece.col
    return state:step(piece, side) and (not piece.marks.mud or state:add("box", row, col) ~= nil)
  end,
  function(state, piece, side)
    local other = state:ahead(piece, side)
    if other and other.kind ~= "player" then
      return state:become(other, other.kind == "box" and "cart" or "box")
    end
    return state:step(piece, side)
  end,
  function(state, piece, side)
    local twin = state:at(piece.row + 1, piece.col + 1)
    return state:step(piece, side) and (not twin or twin == piece or slide(state, twin, side))
  end,
}

local function tilt(state, side)
  for _, box in ipairs(state:pieces "box") do
    slide(state, box, side)
  end
  return 2
end

local function chase(state)
  local cart, player = state:find "cart", state:find "player"
  if cart and player then
    local sides = state.maze:sides(cart.row, cart.col)
    local side = sides[(player.row + player.col) % #sides + 1]
    return state:ahead(cart, side) ~= player and (state:step(cart, side) or true)
  end
end

local function has_box_on_mud(state)
  local box = state:find "box"
  return box and box.marks.mud
end

local SHAPES = {
  {},
  { tiles = true },
  { wrap = "both" },
  { shape = "hex" },
  { shape = "triangle" },
  { shape = "polar" },
  { shape = "voronoi", seed = 1 },
}

local function random_maze(rng, side, pieces)
  local options = rng:pick(SHAPES)
  local is_polar = options.shape == "polar"
  local maze = mazekit.new(is_polar and side - 1 or side, not is_polar and side + 1 or nil, options)
  local rooms, has_costs = {}, rng:integer(1, 3) == 1
  for row, col in maze:rooms() do
    rooms[#rooms + 1] = { row = row, col = col }
    for _, _, _, toward in maze:neighbors(row, col) do
      if not maze.tiles then
        maze:set_wall(row, col, toward, rng:float() < 0.12)
      end
      if rng:float() < 0.01 then
        maze:set_one_way(row, col, toward)
      end
    end
    maze:set_cost(row, col, has_costs and rng:integer(1, 3) or 1)
  end
  rng:shuffle(rooms)
  local taken = 0
  local function take()
    taken = taken + 1
    return rooms[taken].row, rooms[taken].col
  end
  for _, name in ipairs(pieces) do
    maze:mark(name, take())
  end
  maze.start = rooms[taken + 1]
  for index = 2, maze.tiles and 3 or 0 do
    maze:set_solid(rooms[taken + index].row, rooms[taken + index].col, true)
  end
  for _, name in ipairs { "target", "target", "target", "mud", "mud" } do
    local at = rng:pick(rooms)
    maze:mark(name, at.row, at.col)
  end
  if not next(options) and rng:integer(1, 2) == 1 then
    maze:link(0, 0, side - 1, side)
  end
  return maze
end

-- Gives the cart a second room, where the maze has space for that.
local function lengthen_cart(maze)
  local cart = maze:marks("cart")[1]
  if cart and (maze.shape == "square" or maze.shape == "hex") then
    for row, col, open, side in maze:neighbors(cart.row, cart.col) do
      local is_start = row == maze.start.row and col == maze.start.col
      if open and not (is_start or side:find "^link" or maze:marks_at(row, col)[1]) then
        return maze:mark("cart", row, col)
      end
    end
  end
  return maze
end

local function play_out(maze, rules, path)
  local game = assert(mazekit.game.new(maze, { rules = rules }))
  for _, move in ipairs(path.moves) do
    assert(game:move(move.side or "wait", false, move))
    assert.same(move.state, game.state)
  end
  assert.same({ true, path.cost }, { game.won, game.cost })
  assert.same(game.state, assert(mazekit.game.parse(game:serialize(), { rules = rules })).state)
end

local function random_rules(rng, movers, has_extras)
  local function maybe(value)
    return has_extras and rng:integer(1, 4) == 1 and value or nil
  end
  local definition = {
    pieces = { player = rng:pick(movers), box = false, cart = rng:pick { false, rng:pick(movers) } },
    rigid = { "cart" },
    together = maybe(tilt),
    reply = maybe(chase),
    wins = maybe(has_box_on_mud) or rng:pick {
      { box = "target" },
      { box = "target", player = "mud" },
      { cart = "target", box = "target" },
      { box = false },
    },
  }
  definition.waits = definition.reply and rng:integer(1, 2) == 1
  return definition
end

describe("random rules for pieces", function()
  local function compare(first, last)
    local compared, won = 0, 0
    for seed = first, last do
      local rng = mazekit.rng(seed)
      local definition = random_rules(rng, tables.join(SURVEYED, OTHERS), true)
      local maze = lengthen_cart(
        random_maze(rng, 3, rng:pick { { "box" }, { "box", "cart" }, { "box", "box" } })
      )
      local rules = mazekit.rules.new(definition)
      local expected =
        plain_search(maze, definition, ruleset.first_state(rules, maze, maze.start), 500)
      if expected then
        local facts, path = maze:explore { rules = rules }, maze:solve { rules = rules }
        assert.same(expected, tables.pick(facts, { "states", "traps", "cost", "solutions" }), seed)
        assert.equal(expected.cost, path and path.cost, seed)
        assert.equal(expected.traps > 0, facts.trap ~= nil, seed)
        if path then
          play_out(maze, rules, path)
        end
        compared, won = compared + 1, won + (path and 1 or 0)
      end
    end
    assert.is_true(won > (last - first) / 10 and compared > won)
  end

  it("give what a plain search in Lua gives, and their solutions can be played", function()
    compare(1, 12)
  end)

  it("do so for many more seeds #slow", function()
    compare(13, 150)
  end)

  it("give the same cost and count of solutions with a bound as without #slow", function()
    local pruned = 0
    for seed = 1, 100 do
      local rng = mazekit.rng(seed)
      local rules = mazekit.rules.new(random_rules(rng, SURVEYED, false))
      local maze = lengthen_cart(
        random_maze(rng, 4, rng:pick { { "box", "box", "cart" }, { "box", "box", "box" } })
      )
      local all = maze:explore { rules = rules }
      local best = assert(searches.explore(maze, { rules = rules }, "best"))
      local path = maze:solve { rules = rules }
      assert.same(
        { all.cost, all.cost, all.solutions },
        { path and path.cost, best.cost, best.solutions },
        seed
      )
      pruned = pruned + (not all.cost and best.states < all.states and 1 or 0)
    end
    assert.is_true(pruned > 5)
  end)
end)
