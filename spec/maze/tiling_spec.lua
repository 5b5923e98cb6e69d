local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

describe("to_tiles", function()
  it("keeps the seed, so that a pass after it is the same each time", function()
    local tiles = mazekit.generate({ rows = 9, cols = 9, seed = 7 }):to_tiles()
    local start = tiles:copy():place("random", { seed = 7 }).start
    assert.same({ 7, start }, { tiles.seed, tiles:place("random").start })
  end)

  it("marks every tile of a marked wall", function()
    local maze = mazekit.new(2, 2):mark("door", 1, 1, "north"):mark("gate", 1, 0, "east")
    local function places(name, corridor)
      local list = {}
      for index, mark in ipairs(maze:to_tiles({ corridor = corridor }):marks(name)) do
        list[index] = ("%d,%d"):format(mark.row, mark.col)
      end
      return table.concat(list, " ")
    end
    assert.same({ "4,5 4,6 4,7", "5,4 6,4 7,4" }, { places("door", 3), places("gate", 3) })
    assert.same({ "3,4 3,5", "2,3" }, { places("door", 2), places("door", 1) })
  end)

  it("keeps the post between four open rooms on request", function()
    local hall = mazekit.new(2, 2):halls { { row = 0, col = 0, rows = 2, cols = 2 } }
    assert.is_false(hall:to_tiles():is_solid(2, 2))
    assert.is_true(hall:to_tiles({ posts = true }):is_solid(2, 2))
    assert.equal(1, hall:to_table({ posts = true })[3][3])
  end)

  it("makes what was cut away into rock that can be dug, on request", function()
    local maze = mazekit.new(1, 3, { mask = "#.#" })
    assert.is_nil(maze:to_tiles():fewest_powers(1, 1, 1, 5))
    assert.equal(3, maze:to_tiles({ rock = true }):fewest_powers(1, 1, 1, 5))
  end)

  it("keeps seals on request: powers then reach just the rooms that they did", function()
    local rng, parted = mazekit.rng(1), 0
    for _ = 1, 150 do
      local maze, corridor = samples.random_maze(rng, 4), rng:integer(1, 3)
      for _ = 1, maze.cols > 1 and 6 or 0 do
        maze:set_sealed(rng:integer(0, maze.rows - 1), math.floor(maze.cols / 2), "west", true)
      end
      local tiles, pitch = maze:to_tiles { corridor = corridor, seals = true }, corridor + 1
      local rooms = maze:distances(0, 0, { powers = math.huge })
      local reached = tiles:distances(1, 1, { powers = math.huge })
      for row, col in maze:rooms() do
        assert.equal(rooms:at(row, col) ~= nil, reached:at(row * pitch + 1, col * pitch + 1) ~= nil)
        parted = parted + (rooms:at(row, col) and 0 or 1)
      end
    end
    assert.is_true(parted > 100)
  end)

  it("refuses what a tile maze cannot be given", function()
    local tiles = samples.maze():to_tiles()
    expect.error("bad rock: expected none", tiles.to_tiles, tiles, { rock = true })
    expect.error("bad seals: expected true or false", tiles.to_tiles, tiles, { seals = 1 })
  end)
end)
