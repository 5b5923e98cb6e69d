local mazekit = require "mazekit"
local reference = require "spec.support.rule_search"
local tables = require "mazekit.base.tables"

local rules = mazekit.rules

local DEFINITIONS = {
  ["ice that looks ahead"] = {
    move = function(state, step)
      state.going = step.to.exits[step.side] and step.side or nil
      return step.open
    end,
  },
  ["costs with zeros"] = {
    move = function(_, step)
      return step.open and (step.to.marks.jump or 1) - 1
    end,
  },
  ["free moves that only go one way"] = {
    move = function(_, step)
      return step.open and (step.to.row > step.from.row and 0 or 2)
    end,
  },
  ["a clock and waiting"] = {
    state = { time = 0 },
    waits = true,
    move = function(state, step)
      state.time = (state.time + 1) % 3
      return step.open and step.to.marks.jump ~= state.time + 1
    end,
    wins = function(state, room)
      return room.goal and state.time == 0
    end,
  },
  ["a ghost that reads more and more"] = {
    state = { walls = 1 },
    move = function(state, step)
      if step.open then
        return true
      elseif step.sealed or state.walls == 0 or step.marks.door then
        return step.from.goal or step.from.marks.coin and step.from.exits.east
      end
      state.walls = 0
      return not step.to.goal
    end,
  },
}
for name in ("box collect colors ice jumps keys minotaur no_left_turn switches"):gmatch "%S+" do
  DEFINITIONS[name] = require("mazekit.rules.sets." .. name)
end

local RECIPES = {
  weave = { weave = 1 },
  floors = { rows = 3, cols = 3, floors = 3, stairs = 2 },
  torus = { wrap = "both", rows = 4 },
  links = {},
}
local KINDS =
  tables.join({ "square", "hex", "triangle", "polar", "voronoi", "tiles" }, tables.keys(RECIPES))

local function furnish(shape, seed)
  local tiles, rng = shape == "tiles", mazekit.rng(seed, "furniture")
  local size = tiles and 3 or shape == "polar" and 3 or 5
  local recipe = { rows = size, cols = shape ~= "polar" and size or nil, seed = seed }
  recipe = tables.merge(recipe, RECIPES[shape] or { shape = not tiles and shape or nil })
  recipe.braid = seed % 3 / 2
  local maze, rooms = mazekit.generate(recipe), {}
  if shape == "links" then
    maze:link(0, 0, 4, 3):link(0, 0, 2, 2):link(0, 0, 3, 0)
  end
  maze = tiles and maze:to_tiles() or maze
  for row, col in maze:rooms() do
    rooms[#rooms + 1] = not maze:is_solid(row, col) and { row = row, col = col } or nil
    maze:mark("jump", row, col, { value = rng:integer(1, 3) })
  end
  local function mark(name, value, on_wall)
    local at, sides = rng:pick(rooms), {}
    for _, _, _, side in maze:neighbors(at.row, at.col) do
      sides[#sides + 1] = side
    end
    local side = on_wall and rng:pick(sides) or nil
    maze:mark(name, at.row, at.col, { value = value, side = side })
    return at.row, at.col, side
  end
  for _, value in ipairs { "red", 1, "1" } do
    for _, name in ipairs { "key", "switch", "color", "coin" } do
      mark(name, value)
    end
    mark(rng:pick { "gate", "hatch", "color" }, value, true)
    mark("door", value, value ~= 1)
  end
  local row, col, side = mark("door", "red", true)
  maze:set_sealed(row, col, side, true)
  for _, name in ipairs { "box", "target", "minotaur" } do
    mark(name)
  end
  maze.start, maze.goals =
    rng:pick(rooms), { rng:pick(rooms), seed % 2 == 0 and rng:pick(rooms) or nil }
  return maze
end

describe("explore", function()
  for _, name in ipairs(tables.keys(DEFINITIONS)) do
    it("agrees with a plain Lua search on every shape, under " .. name .. " #slow", function()
      local options, solvable = { rules = rules.new(DEFINITIONS[name]) }, 0
      for _, shape in ipairs(KINDS) do
        for seed = 1, 6 do
          local maze, case = furnish(shape, seed), shape .. seed
          local expected, nodes = reference(maze, DEFINITIONS[name])
          local facts, path = maze:explore(options), maze:solve(options)
          assert.same(
            expected,
            tables.pick(facts, { "cost", "solutions", "states", "traps" }),
            case
          )
          assert.equal(expected.cost, path and path.cost, case)
          assert.same(path and path.moves, facts.path and facts.path.moves, case)
          assert.equal(expected.traps > 0, facts.trap ~= nil, case)
          for index = 1, #nodes, 17 do
            local node = nodes[index]
            local move, left = facts:hint(node.row, node.col, node.state)
            assert.equal(
              not node.won and node.left < math.huge and node.left or nil,
              move and left,
              case
            )
          end
          local stuck = facts.trap and facts.trap.moves[#facts.trap.moves]
          assert.is_nil(stuck and (facts:hint(stuck.row, stuck.col, stuck.state)), case)
          solvable = solvable + (path and 1 or 0)
        end
      end
      assert.is_true(solvable > 0)
    end)
  end

  it("agrees with it on a maze large enough for the fast path to do most of the work", function()
    local maze = mazekit.generate { rows = 24, cols = 24, seed = 1, braid = 0.6, place = "corners" }
    maze:mark("key", 20, 3, { value = 1 }):mark("key", 2, 19, { value = 2 })
    maze:mark("door", 23, 23, { value = 1 }):mark("door", 9, 9, { side = "east", value = 2 })
    local facts = maze:explore { rules = rules.keys }
    local expected = reference(maze, DEFINITIONS.keys)
    assert.same(expected, tables.pick(facts, { "cost", "solutions", "states", "traps" }))
    assert.equal(expected.cost, maze:solve({ rules = rules.keys }).cost)
  end)

  it("with no rules is a plain walk, and with powers the same as solve", function()
    local maze = mazekit.generate { rows = 9, cols = 9, seed = 2, braid = 1, place = "corners" }
    local facts = maze:explore()
    assert.same(
      { maze:solve().steps, maze:analyze().routes, 0 },
      { facts.cost, facts.solutions, facts.traps }
    )
    for _, powers in ipairs { 1, 3, math.huge } do
      assert.equal(maze:solve({ powers = powers }).steps, maze:explore({ powers = powers }).cost)
    end
  end)

  it("counts solutions up to 2^53 - 1, and without end where free moves loop", function()
    local function field(side)
      return mazekit.new(side, side, { tiles = true })
    end
    assert.equal(184756, field(11):explore().solutions)
    assert.equal(2 ^ 53 - 1, field(40):explore().solutions)
    local free = rules.new {
      move = function(_, step)
        return step.open and 0
      end,
    }
    assert.equal(math.huge, field(2):explore({ rules = free }).solutions)
  end)

  it("counts the decisions from both ends, but no way that ends at once", function()
    local facts = mazekit.parse("S......G\n#.##.###\n####.###"):explore()
    assert.same({ 1, 1, 8 }, { facts.decisions, facts.decisions_back, facts.rooms })
    local downhill = rules.new {
      move = function(_, step)
        return step.open and step.side ~= "north"
      end,
    }
    facts = mazekit.parse("S......G\n#.##.###\n####.###"):explore { rules = downhill }
    assert.same({ 1, 0, 3 }, { facts.decisions, facts.decisions_back, facts.traps })
    assert.same({ "east", "south" }, { facts.trap.moves[1].side, facts.trap.moves[2].side })
  end)

  it("does not count a start in mid-move as a place of rest", function()
    local thrown =
      rules.new { state = { going = "east" }, move = DEFINITIONS["ice that looks ahead"].move }
    local facts = mazekit.parse("S..\n..G"):explore { rules = thrown }
    assert.same({ 3, 1, 4 }, { facts.cost, facts.solutions, facts.states })
  end)

  it("is a snapshot", function()
    local maze = mazekit.parse "S..G"
    local facts = maze:explore()
    maze:set_solid(0, 1, true)
    assert.equal(3, select(2, facts:hint(0, 0)))
  end)
end)
