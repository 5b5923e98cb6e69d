local expect = require "spec.support.expect"
local mazekit = require "mazekit"

local ROOT_2 = math.sqrt(2)

local function floor(rows, cols)
  return mazekit.new(rows, cols, { tiles = true })
end

local function sides_of(path)
  local sides = {}
  for index, move in ipairs(path.moves) do
    sides[index] = move.side
  end
  return table.concat(sides, " ")
end

describe("a diagonal under rules", function()
  local KEYS = { rules = mazekit.rules.keys, diagonal = true }

  it("is a move with a side and a cost of its own", function()
    local path = floor(3, 4):path(0, 0, 2, 2, KEYS)
    assert.equal("southeast southeast", sides_of(path))
    assert.near(ROOT_2, path.moves[1].cost, 1e-12)
    assert.equal(floor(3, 4):path(0, 0, 2, 2, { diagonal = true }).cost, path.cost)
    assert.same({}, path.breaks)
  end)

  it("picks up nothing in a room that it passes", function()
    local maze = floor(2, 2):mark("key", 0, 1, { value = "red" })
    local past = maze:path(0, 0, 1, 1, KEYS)
    assert.equal("southeast", sides_of(past))
    assert.same(floor(2, 2):path(0, 0, 1, 1, KEYS).moves[1].state, past.moves[1].state)
  end)

  it("does not slip between two shut doors, and needs cut_corners to pass one", function()
    local maze = floor(2, 2):mark("door", 0, 1)
    local cutting = { rules = KEYS.rules, diagonal = true, cut_corners = true }
    assert.equal("south east", sides_of(maze:path(0, 0, 1, 1, KEYS)))
    assert.equal("southeast", sides_of(maze:path(0, 0, 1, 1, cutting)))
    assert.is_nil((maze:mark("door", 1, 0):path(0, 0, 1, 1, cutting)))
  end)

  it("saves no step that the rules count, and is no way to stop on ice", function()
    local fuel = mazekit.rules.new {
      state = { fuel = 3 },
      move = function(state, step)
        state.fuel = state.fuel - 1
        return step.open and state.fuel >= 0
      end,
    }
    assert.is_nil((floor(3, 3):path(0, 0, 2, 2, { rules = fuel, diagonal = true })))
    assert.is_nil((floor(3, 3):path(0, 0, 1, 1, { rules = mazekit.rules.ice, diagonal = true })))
  end)

  it("may pass an avoided room, but not enter one", function()
    local avoid = { { row = 0, col = 1 }, { row = 1, col = 0 } }
    local options = { rules = KEYS.rules, diagonal = true, avoid = avoid }
    assert.equal("southeast", sides_of(floor(2, 2):path(0, 0, 1, 1, options)))
    avoid[3] = { row = 1, col = 1 }
    assert.is_nil((floor(2, 2):path(0, 0, 1, 1, options)))
  end)

  it("counts each cheapest way once", function()
    local facts = floor(2, 3):explore { diagonal = true }
    assert.same({ 2, 6 }, { facts.solutions, facts.states })
    assert.near(1 + ROOT_2, facts.cost, 1e-12)
    assert.equal("southeast", facts:hint(0, 1).side)
  end)

  it("refuses costs that it cannot add", function()
    local toll = mazekit.rules.new {
      move = function(_, step)
        return step.open and 2 ^ 31 - 1
      end,
    }
    local maze = floor(1, 5000)
    assert.equal(4999 * (2 ^ 31 - 1), maze:solve({ rules = toll }).cost)
    expect.error("too large", maze.solve, maze, { rules = toll, diagonal = true })
  end)

  it("shortens a locked dungeon, and reaches no state that straight steps do not", function()
    for seed = 1, 12 do
      local level = assert(mazekit.dungeon { rows = 31, cols = 41, locks = 3, seed = seed })
      local straight = level:explore()
      local facts = level:explore { diagonal = true, cut_corners = seed % 2 == 0 }
      assert.same({ straight.states, straight.traps }, { facts.states, facts.traps })
      assert.is_true(facts.cost < straight.cost and facts.cost >= straight.cost / ROOT_2)
      assert.equal(facts.cost, level:solve({ diagonal = true, cut_corners = seed % 2 == 0 }).cost)
    end
  end)
end)
