local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"

local LETTERS = [[
  #.#.###..#
  ###..#....
  #.#.###.##
]]

local GENERAL =
  { "aldous_broder", "backtracker", "growing_tree", "hunt_and_kill", "kruskal", "prim", "wilson" }

describe("a mask", function()
  it("keeps the rooms that have ink, at its own size or stretched", function()
    local maze = mazekit.generate { mask = LETTERS }
    assert.same({ 3, 10, 17 }, { maze.rows, maze.cols, #samples.rooms(maze) })
    assert.same({ true, false }, { maze:has_room(0, 0), maze:has_room(0, 1) })
    assert.equal(17 * 6, #samples.rooms(mazekit.new(6, 30, { mask = LETTERS })))
  end)

  it("may be a function or a tile maze", function()
    local tiles = mazekit.new(2, 2, { tiles = true })
    tiles:set_solid(0, 1, true)
    local function corner(row, col)
      return row == 0 and col == 1
    end
    assert.same({ { row = 0, col = 1 } }, samples.rooms(mazekit.new(2, 2, { mask = tiles })))
    assert.same({ { row = 0, col = 1 } }, samples.rooms(mazekit.new(2, 2, { mask = corner })))
  end)

  for _, algorithm in ipairs(GENERAL) do
    it("in pieces gives a maze in each, with " .. algorithm, function()
      for seed = 1, 20 do
        local scale = seed % 3 + 1
        local maze = mazekit.generate {
          mask = LETTERS,
          rows = 3 * scale,
          cols = 10 * scale,
          algorithm = algorithm,
          seed = seed,
        }
        assert.same({ 4, 0 }, { maze:analyze().parts, maze:analyze().loops })
      end
    end)
  end

  it("is refused by the other algorithms, which name those that can", function()
    for _, algorithm in ipairs { "binary_tree", "division", "eller", "sidewinder" } do
      local message = algorithm
        .. " cannot serve a mask; these can: "
        .. table.concat(GENERAL, ", ")
      expect.error(message, mazekit.generate, { mask = LETTERS, algorithm = algorithm })
    end
  end)

  it("lets no power in, and reads back from text", function()
    local rng = mazekit.rng(1)
    local function mask(row, col)
      return row + col == 0 or rng:float() < 0.75
    end
    for _ = 1, 300 do
      local maze = samples.random_maze(rng, 6, { mask = mask })
      reference.compare(
        maze,
        samples.any_room(maze, rng),
        samples.any_room(maze, rng),
        rng:integer(0, 5)
      )
      local read = assert(mazekit.parse(tostring(maze)))
      assert.same({ tostring(maze), samples.rooms(maze) }, { tostring(read), samples.rooms(read) })
    end
  end)

  it("keeps its proportions when given only one side", function()
    local picture = mazekit.new(40, 60, { tiles = true })
    picture:set_solid(20, 30, true)
    local function size(rows, cols, mask)
      local maze = mazekit.new(rows, cols, { mask = mask })
      return { maze.rows, maze.cols }
    end
    assert.same({ { 80, 120 }, { 60, 90 } }, { size(80, nil, picture), size(nil, 90, picture) })
    assert.same({ { 6, 9 }, { 1, 1 } }, { size(6, nil, "###\n#.#"), size(1, nil, "#\n#\n#") })
  end)

  it("is not mistaken for a file's name, or for a file's bytes", function()
    for _, name in ipairs { "cat.png", "art/Heart.MASK", "masks/cat" } do
      expect.error(
        "bad mask: expected a drawing, not a file's name",
        mazekit.generate,
        { mask = name }
      )
    end
    expect.error("not a file's name", mazekit.generate, { rows = 9, cols = 9, route = "S.route" })
    local bytes = samples.maze():render { format = "png" }
    expect.error("got binary data", mazekit.generate, { mask = bytes })
    assert.equal(4, #samples.rooms(mazekit.generate { mask = "xx.xx" }))
  end)

  it("refuses a caller's mistakes", function()
    local maze = mazekit.new(3, 10, { mask = LETTERS })
    expect.error("got (0, 1), which is cut away", maze.path, maze, 0, 0, 0, 1)
    expect.error("bad mask: it leaves no room", mazekit.new, 2, 2, { mask = "..\n.." })
    expect.error("bad mask: expected a drawing in text", mazekit.new, 2, 2, { mask = 3 })
  end)
end)
