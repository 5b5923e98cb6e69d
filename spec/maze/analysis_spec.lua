local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"

local function plain_diameter(maze)
  local longest = 0
  for row, col in maze:rooms() do
    for _, found in pairs(maze:is_solid(row, col) and {} or reference.search(maze, row, col, 0)) do
      longest = math.max(longest, found.steps)
    end
  end
  return longest
end

describe("analysis", function()
  it("counts dead ends, junctions, parts and loops", function()
    local maze = mazekit.parse [[
      #########
      #     # #
      # # ### #
      #     # #
      #########
    ]]
    local expected =
      { rooms = 8, dead_ends = 4, junctions = 2, parts = 2, loops = 1, perfect = false }
    assert.same(expected, maze:analyze())
    assert.same({ { row = 0, col = 1 }, { row = 1, col = 1 } }, maze:junctions())
    assert.same({ 4, { row = 0, col = 2 } }, { #maze:dead_ends(), maze:dead_ends()[1] })
    assert.is_true(samples.maze():analyze().perfect)
  end)

  it("measures the solution", function()
    local seen = samples.maze():analyze()
    assert.same(
      { 8, 3, 5, 1, 11 },
      { seen.solution, seen.turns, seen.decisions, seen.routes, seen.diameter }
    )
  end)

  it("counts the shortest routes, to every nearest goal, and saturates", function()
    local floor = mazekit.new(4, 5, { tiles = true })
    assert.equal(35, floor:analyze().routes) -- 7 choose 3
    floor.goals =
      { { row = 1, col = 1 }, { row = 0, col = 2 }, { row = 1, col = 1 }, { row = 3, col = 3 } }
    assert.equal(3, floor:analyze().routes)
    assert.equal(2 ^ 53 - 1, mazekit.new(90, 90, { tiles = true }):analyze().routes)
  end)

  it("finds the diameter that a search from every room finds, and its ends", function()
    local rng = mazekit.rng(5)
    for round = 1, 600 do
      local maze = samples.random_maze(rng, 7, { tiles = round % 3 == 0 })
      if round % 3 == 1 then
        maze =
          mazekit.generate { rows = maze.rows, cols = maze.cols, seed = round, braid = round % 2 }
      end
      local steps, from, to = maze:diameter()
      assert.equal(plain_diameter(maze), steps)
      assert.equal(steps, from and maze:path(from.row, from.col, to.row, to.col).steps or 0)
    end
  end)

  it("finds the diameter of mazes large enough to need pairs ruled out", function()
    for seed = 1, 24 do
      local shape = ({ "polar", "square", "hex" })[seed % 3 + 1]
      local maze = mazekit.generate {
        shape = shape,
        rows = shape == "polar" and 18 or 30,
        cols = shape ~= "polar" and 30 or nil,
        wrap = shape == "square" and seed % 2 == 0 and "horizontal" or nil,
        seed = seed,
        braid = 0.7,
      }
      local longest, options = 0, { into = maze:distances(0, 0) }
      for row, col in maze:rooms() do
        longest = math.max(longest, (select(3, maze:distances(row, col, options):farthest())))
      end
      assert.equal(longest, (maze:diameter()))
    end
  end)
end)
