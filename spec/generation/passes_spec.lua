local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"

local function maze_of(seed)
  return mazekit.generate { rows = 9, cols = 11, algorithm = "wilson", seed = seed or 1 }
end

describe("passes", function()
  it("give the same maze chained as they do in a recipe, and always the same", function()
    local halls = { { row = 1, col = 1, rows = 2, cols = 2 } }
    local maze = mazekit.generate {
      rows = 9,
      cols = 11,
      algorithm = "wilson",
      seed = 1,
      halls = halls,
      braid = 0.2,
      loops = 2,
      place = "random",
      trim = 1,
    }
    assert.equal(
      tostring(maze),
      tostring(maze_of():halls(halls):braid(0.2):loops(2):place("random"):trim(1))
    )
    assert.equal("cd84cc2c", samples.fingerprint(tostring(maze)))
  end)

  describe("loops", function()
    it("adds exactly that many, even beside other parts", function()
      local maze = maze_of():loops(7)
      assert.equal(7, maze:analyze().loops)
      local apart = mazekit.parse("#######\n# # # #\n# # # #\n#   # #\n#######"):loops(1):analyze()
      assert.same({ 1, 2 }, { apart.loops, apart.parts })
    end)

    it("changes nothing if they do not fit", function()
      local maze = maze_of()
      expect.refusal("cannot add 81 loops: the maze has space for 80", maze:loops(81))
      assert.is_true(maze:analyze().perfect)
    end)
  end)

  describe("trim", function()
    it("cuts each dead end back by one room a round", function()
      local before = maze_of():analyze()
      local after = maze_of():trim(1):analyze()
      assert.same({ before.rooms - before.dead_ends, true }, { after.rooms, after.perfect })
      assert.equal(tostring(maze_of():trim(3)), tostring(maze_of():trim(1):trim(2)))
    end)

    it("spares the solution and what is marked", function()
      local maze = maze_of():place "corners"
      assert.equal(maze:solve().steps + 1, maze:copy():trim(math.huge):analyze().rooms)
      local at = maze:dead_ends()[5]
      assert.truthy(maze:mark("key", at.row, at.col):trim(math.huge):path(0, 0, at.row, at.col))
    end)
  end)

  describe("halls", function()
    it("have no inner walls, and a way out", function()
      local maze = mazekit
        .new(5, 6)
        :halls({ { row = 1, col = 1, rows = 2, cols = 3 } }, { seed = 1 })
      assert.same({ 2, 24 }, { maze:analyze().loops, maze:analyze().parts })
      assert.equal(3, maze:path(1, 1, 2, 3).steps)
    end)

    it("must lie within the maze", function()
      local maze = maze_of()
      expect.error(
        "bad hall.rows: expected a whole number from 1 to 2, got 3",
        maze.halls,
        maze,
        { { row = 7, col = 0, rows = 3, cols = 1 } }
      )
      expect.error(
        "bad halls: expected a list",
        maze.halls,
        maze,
        { row = 0, col = 0, rows = 1, cols = 1 }
      )
    end)
  end)

  describe("place", function()
    it("uses the corners, or the ends of the diameter", function()
      assert.same({ { row = 8, col = 10 } }, maze_of():place("corners").goals)
      assert.equal(maze_of():diameter(), maze_of():place("farthest"):solve().steps)
    end)

    it("finds every length up to the diameter, and none beyond", function()
      local diameter = maze_of():diameter()
      for steps = 0, diameter do
        assert.equal(steps, maze_of():place(steps):solve().steps)
      end
      expect.refusal(
        ("no two rooms are %d steps apart"):format(diameter + 1),
        maze_of():place(diameter + 1)
      )
    end)

    it("refuses corners that a mask keeps apart, but not those that walls or seals do", function()
      local apart = { mask = "##.##\n##.##", place = "corners" }
      expect.refusal(
        "the corners (0, 0) and (1, 4) lie in separate pieces",
        mazekit.generate(apart)
      )
      local walled = mazekit.new(2, 3, { mask = "#.#\n###" })
      walled:set_sealed(1, 0, "east", true)
      assert.same({ { row = 1, col = 2 } }, walled:place("corners").goals)
    end)

    it("picks two connected rooms at random", function()
      local starts = {}
      for seed = 1, 100 do
        local maze =
          mazekit.generate { mask = "###.#.###", rows = 2, cols = 9, seed = seed, place = "random" }
        assert.is_true(maze:solve().steps > 0)
        starts[maze.start.col] = true
      end
      assert.is_true(starts[0] and starts[4] and starts[8])
    end)
  end)

  it("trim keeps the way through a sealed door", function()
    local maze = samples.maze():place "corners"
    maze:set_sealed(1, 3, "east", true)
    maze:trim(100):set_wall(1, 3, "east", false)
    assert.same({ 8, 9 }, { maze:solve().steps, maze:analyze().rooms })
  end)

  describe("route", function()
    local SKETCH = "S****\n....*\n.G***"
    local CORNERS =
      { { row = 0, col = 0 }, { row = 0, col = 4 }, { row = 2, col = 4 }, { row = 2, col = 1 } }

    it("is the solution of a perfect maze, whatever the algorithm", function()
      for seed, algorithm in ipairs(mazekit.algorithms) do
        local maze = mazekit.generate {
          rows = 6,
          cols = 7,
          algorithm = algorithm,
          seed = seed,
          route = SKETCH,
        }
        local _, rooms = reference.walk(maze, maze:solve())
        assert.same(
          { true, 10, CORNERS[2], CORNERS[3] },
          { maze:analyze().perfect, #rooms, rooms[5], rooms[7] }
        )
      end
    end)

    it("may be a list of its corners", function()
      assert.equal(tostring(maze_of():route(SKETCH)), tostring(maze_of():route(CORNERS)))
    end)

    it("stays the solution when loops are added", function()
      for seed = 1, 20 do
        local analysis =
          mazekit.generate({ rows = 6, cols = 7, seed = seed, route = SKETCH, loops = 3 }):analyze()
        assert.same({ 9, 1, 3 }, { analysis.solution, analysis.routes, analysis.loops })
      end
    end)

    it("says what is wrong with it", function()
      local maze = maze_of()
      expect.error("forks or touches itself at (0, 1)", maze.route, maze, "S**\n.*.")
      expect.error("breaks off at (0, 1)", maze.route, maze, "S*.*")
      expect.error("a line that starts at S", maze.route, maze, "***")
      expect.error("passes (0, 3) twice", maze.route, maze, { CORNERS[1], CORNERS[2], CORNERS[1] })
      expect.error("no straight way leads to (2, 4)", maze.route, maze, { CORNERS[1], CORNERS[3] })
    end)
  end)
end)
