-- Faults that have been reported against other libraries for mazes and paths.
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local registry = require "mazekit.formats.registry"
local samples = require "spec.support.samples"

describe("unlike some, mazekit", function()
  it("answers when an endpoint is in a wall", function()
    local maze = assert(mazekit.parse "#####\n#S.G#\n#####\n#####")
    expect.refusal("no path from (1, 1) to (2, 2)", maze:path(1, 1, 2, 2))
    expect.refusal("no path from (3, 2) to (1, 1)", maze:path(3, 2, 1, 1))
    expect.refusal("no path", maze:index():steps(1, 1, 2, 2))
    assert.same({ 2, 2 }, { maze:path(2, 2, 1, 1).steps, maze:index():steps(2, 2, 1, 1) })
    assert.equal(2, maze:path(1, 1, 2, 2, { powers = 1 }).steps)
  end)

  it("solves open halls made by hand", function()
    local drawn = "#########\n#       #\n#       #\n#       #\n#       #\n#       #\n#########"
    for _, maze in ipairs { mazekit.parse(drawn), samples.scattered(3, 4, 0, mazekit.rng(1)) } do
      assert.same({ 5, 5 }, { maze:solve().steps, maze:index():steps(0, 0, 2, 3) })
      assert.equal(10, maze:analyze().routes)
    end
  end)

  it("leaves no loop, on any of many seeds", function()
    for _, algorithm in ipairs(mazekit.algorithms) do
      for seed = 0, 299 do
        local options =
          { rows = 1 + seed % 7, cols = 1 + seed % 11, algorithm = algorithm, seed = seed }
        assert(mazekit.generate(options):analyze().perfect, algorithm .. " " .. seed)
      end
    end
  end)

  it("lets the seed fix the start and the goal too", function()
    for _, place in ipairs { "random", "farthest", 7 } do
      local starts, different = {}, 0
      for seed = 1, 20 do
        local options = { rows = 9, cols = 9, seed = seed, place = place }
        local first = mazekit.generate(options)
        math.randomseed(seed)
        mazekit.generate { rows = 3, cols = 3, place = "random" }
        local second = mazekit.generate(options)
        assert.same({ first.start, first.goals }, { second.start, second.goals })
        local key = reference.key(first.start.row, first.start.col)
        different, starts[key] = different + (starts[key] and 0 or 1), true
      end
      assert.is_true(different > 5)
    end
  end)

  it("keeps rows and columns apart through every format #optional", function()
    local maze = mazekit.generate { rows = 3, cols = 5, seed = 1 }
    maze.start, maze.goals = { row = 0, col = 4 }, { { row = 2, col = 1 } }
    local readable, tried = table.concat(registry.names "read", " ") .. " ", 0
    for _, format in ipairs(registry.names "write") do
      if readable:find(format .. " ", 1, true) and not ("png gif sokoban"):find(format) then
        local loaded = assert(mazekit.parse(maze:render { format = format }))
        local expected = loaded.tiles and maze:to_tiles() or maze
        assert.same(
          { expected.rows, expected.cols, tostring(expected), expected.start },
          { loaded.rows, loaded.cols, tostring(loaded), loaded.start }
        )
        tried = tried + 1
      end
    end
    local picture = assert(mazekit.parse(maze:render { format = "png" }))
    assert.is_true(tried == 9 and picture.rows < picture.cols)
  end)

  it("does not let one search spoil the next", function()
    local rng = mazekit.rng(3)
    local maze = samples.scattered(24, 24, 0.5, rng)
    for _ = 1, 100 do
      local from, to, powers =
        samples.any_room(maze, rng), samples.any_room(maze, rng), rng:integer(0, 3)
      maze:index():steps(from.row, from.col, to.row, to.col)
      maze:fewest_powers(from.row, from.col, to.row, to.col)
      maze:distances(to.row, to.col, { powers = powers, max_steps = 5 })
      reference.compare(maze, from, to, powers)
    end
  end)

  it("refuses a corridor of no width", function()
    local maze, cause = samples.maze(), "bad corridor: expected a whole number from 1"
    expect.error(cause, maze.to_tiles, maze, { corridor = 0 })
    expect.error(cause, maze.to_table, maze, { corridor = 0 })
    for _, format in ipairs { "tiles", "csv", "lua", "tmx", "sti" } do
      expect.error(cause, maze.render, maze, { format = format, corridor = 0 })
    end
  end)

  it("gives no path at all to a goal out of reach", function()
    local maze = samples.maze()
    maze:set_sealed(4, 4, "north", true)
    maze:set_sealed(4, 4, "west", true)
    local solver = mazekit.solver(maze)
    for powers = 0, 9, 3 do
      expect.refusal("no path from (0, 0) to (4, 4)", maze:solve { powers = powers })
      assert.is_nil(maze:distances(0, 0, { powers = powers }):at(4, 4))
    end
    expect.refusal("no path", maze:index():path(0, 0, 4, 4))
    assert.equal(1, solver:path_search(0, 0, 0, 1))
    assert.same({ nil, false }, { solver:path_search(0, 0, 4, 4), solver:on_path(0, 0) })
  end)
end)
