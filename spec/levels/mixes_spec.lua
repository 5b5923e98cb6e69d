-- Draws random mixes of a recipe's options. Each maze must keep what the manual promises for every option in it,
-- and its answer must survive every conversion and format that does not refuse it.
local core = require "mazekit.core"
local json = require "dkjson"
local mazekit = require "mazekit"
local shell = require "spec.support.shell"
local tables = require "mazekit.base.tables"

local MASK = "..####..\n.######.\n########\n###..###\n########\n.######."
local HAS_XML = pcall(require, "lxp")

local function draw_recipe(rng)
  local function maybe(chance, ...)
    return rng:float() < chance and rng:pick { ... } or nil
  end
  local shape = maybe(0.45, "hex", "triangle", "polar", "voronoi")
  local recipe =
    { shape = shape, seed = rng:integer(0, 1e6), rows = rng:integer(5, 10), tries = 20 }
  recipe.cols = shape ~= "polar" and rng:integer(6, 12) or nil
  recipe.algorithm =
    maybe(0.6, "kruskal", "wilson", "prim", "growing_tree", "hunt_and_kill", "eller", "division")
  recipe.mask, recipe.floors = maybe(0.2, MASK), maybe(0.15, 2, 3)
  recipe.wrap, recipe.weave = maybe(0.15, "horizontal", "vertical", "both"), maybe(0.12, 0.5, 1)
  recipe.symmetry, recipe.bias = maybe(0.15, "mirror", "rotate"), maybe(0.1, "horizontal", 0.3)
  recipe.halls = maybe(
    0.25,
    1,
    { { row = 2, col = 1, rows = 2, cols = 3 } },
    { { row = 1, col = 2, rows = 3, cols = 3 } }
  )
  recipe.route = maybe(0.07, { { row = 2, col = 0 }, { row = 2, col = 4 } })
  recipe.braid, recipe.loops = maybe(0.45, 0.5, 1, 1), maybe(0.3, 1, 2, 4)
  recipe.place = maybe(0.6, "corners", "random", "farthest", "border", "center", 8)
  recipe.difficulty, recipe.trim = maybe(0.2, 2, 9), maybe(0.15, 1, 3)
  recipe.locks, recipe.switches = maybe(0.4, 1, 2), maybe(0.2, 1)
  recipe.where = maybe(0.05, { solution = { min = 8 } })
  return recipe
end

local function without(recipe, ...)
  local rest = tables.merge(recipe)
  for _, name in ipairs { ... } do
    rest[name] = nil
  end
  return rest
end

local function text_of(maze)
  return maze:render { format = "maze" }
end

local function count_marks(maze, name)
  return #maze:marks(name)
end

local function answer_of(maze, options)
  local path = maze:solve(options)
  return path and path.steps or "none"
end

local function is_open(maze, row, col, other_row, other_col)
  local side = maze:has_room(row, col)
    and maze:has_room(other_row, other_col)
    and maze:side_toward(row, col, other_row, other_col)
  return not side or not maze:has_wall(row, col, side)
end

-- Without any one key or switch, nothing wins.
local function assert_locked(maze, recipe)
  local rules = mazekit.rules.combine(mazekit.rules.keys, mazekit.rules.switches)
  for _, opener in ipairs(tables.join(maze:marks "key", maze:marks "switch")) do
    local robbed = maze:copy()
    robbed:unmark(opener.name, opener.row, opener.col)
    assert.equal("none", answer_of(robbed, { rules = rules, powers = math.huge }))
  end
  assert.same(
    { recipe.locks or 0, recipe.switches or 0 },
    { count_marks(maze, "key"), count_marks(maze, "switch") }
  )
end

local PROMISES = {}

function PROMISES.seed(maze, recipe)
  local stepper = assert(mazekit.stepper(recipe))
  stepper:step(math.huge)
  assert.equal(text_of(maze), text_of(stepper.maze))
  local has_loops = recipe.braid or recipe.loops or recipe.halls or recipe.symmetry
  assert.is_true(has_loops ~= nil or maze:analyze().loops == 0)
  assert.is_true(recipe.mask ~= nil or maze:parts().count == 1)
end

-- Sealing a loop, or trimming the spur of a mask, makes dead ends again.
function PROMISES.braid(maze, recipe)
  local is_whole = recipe.braid == 1 and not (recipe.locks or recipe.switches or recipe.trim)
  for _, at in ipairs(is_whole and maze:dead_ends() or {}) do
    for _, _, open, side in maze:neighbors(at.row, at.col) do
      assert(open or maze:is_sealed(at.row, at.col, side), "a dead end is left")
    end
  end
end

function PROMISES.loops(maze, recipe)
  if not (recipe.braid or recipe.halls or recipe.symmetry) then
    assert.equal(recipe.loops, maze:analyze().loops)
  end
  assert.is_true(maze:analyze().loops >= recipe.loops)
end

function PROMISES.halls(maze, recipe)
  for _, hall in ipairs(type(recipe.halls) == "table" and recipe.halls or {}) do
    for row = hall.row, hall.row + hall.rows - 1 do
      for col = hall.col, hall.col + hall.cols - 1 do
        assert(col == hall.col or is_open(maze, row, col, row, col - 1), "a wall in a hall")
        assert(row == hall.row or is_open(maze, row, col, row - 1, col), "a wall in a hall")
      end
    end
  end
end

function PROMISES.route(maze)
  local facts = maze:analyze()
  assert.same({ 4, 1 }, { facts.solution, facts.routes })
end

function PROMISES.place(maze, recipe)
  local is_last = not (recipe.difficulty or recipe.locks or recipe.switches or recipe.trim)
  if type(recipe.place) == "number" then
    assert.equal(recipe.place, answer_of(maze, { rules = false }))
  elseif recipe.place == "farthest" and is_last then
    assert.equal(maze:diameter(), maze:solve().steps)
  elseif recipe.place == "border" then
    assert.equal(2, #maze.entrances)
  end
end

function PROMISES.symmetry(maze, recipe)
  local twin = maze:mirror "horizontal"
  twin = recipe.symmetry == "rotate" and twin:mirror "vertical" or twin
  assert.same(
    { core.wall_plane(maze, 1), core.wall_plane(maze, 2) },
    { core.wall_plane(twin, 1), core.wall_plane(twin, 2) }
  )
end

function PROMISES.difficulty(maze, recipe)
  local plain = not (
      recipe.locks
      or recipe.switches
      or recipe.trim
      or recipe.where
      or recipe.halls == 1
    ) and mazekit.generate(without(recipe, "difficulty"))
  if plain then
    assert.same({ plain:analyze().loops, plain.start }, { maze:analyze().loops, maze.start })
  end
end

function PROMISES.locks(maze, recipe)
  local facts = maze:explore()
  assert.same({ 0, maze:solve().cost }, { facts.traps, facts.cost })
  assert_locked(maze, recipe)
end
PROMISES.switches = PROMISES.locks

function PROMISES.where(maze)
  assert.is_true(maze:analyze().solution >= 8)
end

-- Returns nothing if the action is refused by name.
local function unless_refused(action, ...)
  local ok, result = pcall(action, ...)
  assert(ok or result:find "bad [%w, ]+: ", result)
  return ok and result or nil
end

local function assert_answer_survives(maze, recipe, file)
  local steps, with_powers = answer_of(maze), answer_of(maze, { powers = 2 })
  local has_ends = maze.start and steps ~= "none"
  for _, format in ipairs {
    "maze",
    "json",
    "hash",
    "plus",
    "box",
    "tiles",
    "csv",
    "lua",
    HAS_XML and "tmx" or nil,
  } do
    local is_tiled = format == "tiles" or format == "csv" or format == "lua" or format == "tmx"
    if
      (has_ends or not is_tiled)
      and unless_refused(
        maze.save,
        maze,
        file,
        { format = format, tileset = format == "tmx" and "t.png" or nil }
      )
    then
      local read = assert(mazekit.load(file, { format = format }))
      local expected, got = is_tiled and 2 * steps or steps, answer_of(read)
      -- Among tiles, stepping off a switch and back takes half as long.
      local is_quicker = is_tiled and recipe.switches and got ~= "none" and got < expected
      assert.same({ format, expected }, { format, is_quicker and expected or got })
      if is_tiled then
        assert_locked(read, recipe)
      else
        assert.equal(with_powers, answer_of(read, { powers = 2 }))
      end
    end
  end
  for corridor = 1, has_ends and 2 or 0 do
    local tiles = unless_refused(maze.to_tiles, maze, { corridor = corridor })
    if tiles then
      assert_locked(tiles, recipe)
      assert.not_equal("none", answer_of(tiles))
    end
  end
  local mirrored = has_ends
    and unless_refused(function()
      return maze.shape == "square" and maze:mirror "vertical" or nil
    end)
  assert.equal(steps, mirrored and answer_of(mirrored) or steps)
  local whole = has_ends
    and maze.shape == "square"
    and unless_refused(maze.crop, maze, 0, 0, maze.rows, maze.cols)
  assert.equal(steps, whole and answer_of(whole) or steps)
  local game = mazekit.game.new(maze)
  assert.equal(steps, game and mazekit.game.parse(game:serialize()).par or "none")
  assert.is_string(maze:render { format = "svg", path = maze:solve() })
end

local function try_mixes(stream, count)
  local rng, file, seen = mazekit.rng(1, stream), shell.temporary_name(), {}
  for _ = 1, count do
    local recipe = draw_recipe(rng)
    local ok, failure = pcall(function()
      local maze = unless_refused(mazekit.generate, recipe)
      for _, name in ipairs(maze and tables.keys(recipe) or {}) do
        seen[name] = true
        local _ = PROMISES[name] and PROMISES[name](maze, recipe)
      end
      local _ = maze and assert_answer_survives(maze, recipe, file)
    end)
    assert(
      ok,
      json.encode(recipe)
        .. "\n"
        .. tostring(type(failure) == "table" and failure.message or failure)
    )
  end
  os.remove(file)
  for name in pairs(PROMISES) do
    assert(seen[name], "no maze was made with " .. name)
  end
end

describe("a random mix of options", function()
  it("keeps every promise, and its answer", function()
    try_mixes("few", 200)
  end)

  it("does so many times over #slow", function()
    try_mixes("many", 2000)
  end)
end)
