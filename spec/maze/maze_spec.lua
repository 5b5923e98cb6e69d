local core = require "mazekit.core"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

describe("a maze", function()
  describe("when new", function()
    it("has every wall up", function()
      assert.equal("#####\n# # #\n#####", tostring(mazekit.new(1, 2)))
    end)

    it("takes two bytes a room", function()
      collectgarbage()
      collectgarbage()
      local before = core.engine_bytes()
      local maze = mazekit.new(1000, 1000)
      assert.near(2, (core.engine_bytes() - before) / (maze.rows * maze.cols), 0.001)
    end)

    it("refuses a bad size, naming the cause", function()
      expect.error(
        "bad rows: expected a whole number from 1 to 268435456, got 0",
        mazekit.new,
        0,
        3
      )
      expect.error(
        "bad cols: expected a whole number from 1 to 268435456, got 1.5",
        mazekit.new,
        3,
        1.5
      )
      expect.error('got "3"', mazekit.new, "3", 3)
      expect.error("got nan", mazekit.new, 0 / 0, 3)
      expect.error("100000 x 100000 is past the limit of 2^28", mazekit.new, 1e5, 1e5)
      expect.error('bad option "shap"', mazekit.new, 3, 3, { shap = "square" })
    end)

    it("blames the caller's line", function()
      expect.error("maze_spec.lua:", function()
        local _ = mazekit.new(0, 3)
      end)
    end)
  end)

  describe("set_wall", function()
    it("keeps both sides in step", function()
      local maze = mazekit.new(2, 3)
      maze:set_wall(0, 1, "south", false)
      assert.is_false(maze:has_wall(1, 1, "north"))
      maze:set_wall(1, 1, "north", true)
      assert.is_true(maze:has_wall(0, 1, "south"))
    end)

    it("keeps the border closed", function()
      local maze = mazekit.new(2, 3)
      maze:set_wall(0, 0, "north", true)
      expect.error("the border stays closed", maze.set_wall, maze, 0, 2, "east", false)
      assert.is_true(maze:has_wall(0, 2, "east"))
    end)

    it("refuses bad arguments", function()
      local maze = mazekit.new(2, 3)
      expect.error("bad row: expected a whole number from 0 to 1, got 2", maze.set_wall, maze, 2, 0)
      expect.error(
        'one of north, east, south, west, got "up"',
        maze.set_wall,
        maze,
        0,
        0,
        "up",
        true
      )
      expect.error("bad wall: expected true or false, got nil", maze.set_wall, maze, 0, 0, "east")
      expect.error("call methods with a colon", maze.set_wall, 0, 0, "east", true)
    end)
  end)

  describe("set_sealed", function()
    it("raises a wall that no power passes, until it is unsealed or opened", function()
      local maze = mazekit.new(1, 2)
      maze:set_wall(0, 0, "east", false)
      maze:set_sealed(0, 0, "east", true)
      maze:set_wall(0, 0, "east", true)
      assert.is_true(maze:is_sealed(0, 1, "west"))
      assert.is_nil(maze:path(0, 0, 0, 1, { powers = 9 }))
      maze:set_sealed(0, 1, "west", false)
      assert.equal(1, #maze:path(0, 0, 0, 1, { powers = 9 }).breaks)
      maze:set_sealed(0, 0, "east", true)
      maze:set_wall(0, 0, "east", false)
      assert.equal(1, maze:path(0, 0, 0, 1).steps)
    end)
  end)

  describe("of tiles", function()
    it("charges a power to enter a solid room, and none to leave it", function()
      local maze = mazekit.new(1, 3, { tiles = true })
      maze:set_solid(0, 1, true)
      assert.is_nil(maze:path(0, 0, 0, 1))
      assert.equal(1, maze:path(0, 1, 0, 2).steps)
      assert.same(
        { { row = 0, col = 0, side = "east" } },
        maze:path(0, 0, 0, 2, { powers = 1 }).breaks
      )
      maze:set_solid(0, 1, false)
      assert.equal(2, maze:path(0, 0, 0, 2).steps)
    end)

    it("has solid rooms instead of walls", function()
      local tiles, rooms = mazekit.new(2, 2, { tiles = true }), mazekit.new(2, 2)
      expect.error("use set_solid", tiles.set_wall, tiles, 0, 0, "east", true)
      expect.error("use set_wall", rooms.set_solid, rooms, 0, 0, true)
    end)
  end)

  it("lists its rooms row by row, and each room's neighbors", function()
    local maze, neighbors = samples.maze(), {}
    assert.same({ row = 1, col = 2 }, samples.rooms(maze)[8])
    for row, col, open, side in maze:neighbors(0, 0) do
      neighbors[#neighbors + 1] = { row, col, open, side }
    end
    assert.same({ { 0, 1, true, "east" }, { 1, 0, false, "south" } }, neighbors)
  end)

  describe("fields", function()
    it("hold a start and goals", function()
      local maze = mazekit.new(3, 3)
      assert.same({ nil, {} }, { maze.start, maze.goals })
      maze.start, maze.goals = { row = 0, col = 1 }, { { row = 2, col = 2 }, { row = 1, col = 0 } }
      assert.same({ row = 0, col = 1 }, maze.start)
      assert.same({ { row = 2, col = 2 }, { row = 1, col = 0 } }, maze.goals)
      maze.start, maze.goals = nil, {}
      assert.same({ nil, {} }, { maze.start, maze.goals })
    end)

    it("refuse a bad value and keep the old one", function()
      local maze = mazekit.new(3, 3)
      local function assign(key, value)
        maze[key] = value
      end
      maze.goals = { { row = 1, col = 1 } }
      expect.error(
        "bad start.row: expected a whole number from 0 to 2, got nil",
        assign,
        "start",
        { 1, 1 }
      )
      expect.error("bad goals: expected a list", assign, "goals", { row = 1, col = 1 })
      expect.error("bad goal.col", assign, "goals", { { row = 0, col = 0 }, { row = 0, col = 3 } })
      expect.error('read-only), got "rows"', assign, "rows", 9)
      assert.same({ { row = 1, col = 1 } }, maze.goals)
    end)
  end)

  it("copies into a maze of its own", function()
    local maze = mazekit.generate { rows = 4, cols = 5, seed = 9 }
    maze.start = { row = 1, col = 1 }
    maze:set_sealed(0, 0, "east", true)
    local copy, text = maze:copy(), tostring(maze)
    maze:braid(1).start = nil
    assert.same({ text, 9, true }, { tostring(copy), copy.seed, copy:is_sealed(0, 0, "east") })
  end)

  it("gives copies of its recipe and entrances, as a board does of its rules", function()
    local maze, board = mazekit.generate { rows = 2, cols = 2 }, mazekit.mazer.new(3, 5)
    local drawn = assert(mazekit.parse "# ###\n#   #\n### #")
    maze.recipe.rows, drawn.entrances[1].col, board.rules.obstacles[2].shift = 99, 1, 1
    assert.same(
      { 2, 0, -1 },
      { maze.recipe.rows, drawn.entrances[1].col, board.rules.obstacles[2].shift }
    )
  end)

  it("forgets the entrance and the marks of a room cut away", function()
    local maze = assert(mazekit.parse "# ###\n#   #\n### #"):mark("door", 0, 0, "east")
    maze:cut(0, 0)
    assert.same({ { row = 0, col = 1, side = "south" } }, maze.entrances)
    assert.same({ 1, {} }, { #maze:to_tiles().entrances, maze:marks_at(0, 1, "west") })
  end)

  it("names the side that faces a neighbor", function()
    local maze = mazekit.new(2, 2)
    assert.same({ "south" }, { maze:side_toward(0, 1, 1, 1), (maze:side_toward(0, 0, 1, 1)) })
  end)

  it("is collected before its memory piles up", function()
    local peak = 0
    collectgarbage()
    local before = core.engine_bytes()
    for _ = 1, 300 do
      mazekit.new(1000, 1000)
      peak = math.max(peak, core.engine_bytes() - before)
    end
    assert.is_true(peak < 100e6, "of 600 MB made, " .. peak .. " bytes were held at once")
  end)
end)
