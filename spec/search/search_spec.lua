local core = require "mazekit.core"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"

describe("searching", function()
  describe("the sample", function()
    local maze = samples.maze()

    it("finds its shortest paths", function()
      assert.equal(8, maze:path(0, 0, 4, 4).steps)
      assert.equal(9, maze:path(0, 0, 4, 3).steps)
      assert.equal(0, maze:path(2, 2, 2, 2).steps)
      assert.equal(samples.SOLVED, maze:render { path = maze:path(0, 0, 4, 4) })
    end)

    it("gives a path's room after any number of steps", function()
      local path = maze:path(0, 0, 4, 4)
      assert.same(
        { { 0, 0 }, { 1, 2 }, { 4, 4 }, {} },
        { { path:at(0) }, { path:at(3) }, { path:at(8) }, { path:at(9) } }
      )
    end)

    it("counts the rooms at each distance", function()
      local field, counts = maze:distances(0, 0), {}
      for steps = 0, 10 do
        counts[steps + 1] = field:count(steps)
      end
      assert.same({ 1, 1, 2, 1, 2, 4, 5, 5, 3, 1, 0 }, counts)
      assert.same({ 4, 3, 9 }, { field:farthest() })
    end)

    it("breaks walls with powers, and leaves them standing", function()
      local path = maze:path(0, 0, 4, 1, { powers = 2 })
      assert.equal(5, path.steps)
      assert.equal(2, select(2, maze:render({ path = path }):gsub("%*", "")))
      assert.equal(samples.MAZE, tostring(maze))
    end)

    it("takes any whole number of powers", function()
      for _, powers in ipairs { 1e9, 2 ^ 53, 1e300, math.huge } do
        assert.equal(5, maze:path(0, 0, 4, 1, { powers = powers }).steps)
        assert.equal(8, maze:distances(0, 0, { powers = powers }):at(4, 4))
      end
    end)

    it("refuses a caller's mistakes", function()
      expect.error(
        "bad to_col: expected a whole number from 0 to 4, got 5",
        maze.path,
        maze,
        0,
        0,
        4,
        5
      )
      expect.error(
        "bad powers: expected a whole number from 0 up, got -1",
        maze.path,
        maze,
        0,
        0,
        1,
        1,
        { powers = -1 }
      )
      expect.error(
        'bad option "power": did you mean "powers"?',
        maze.distances,
        maze,
        0,
        0,
        { power = 1 }
      )
      expect.error("bad options: expected a table, got 2", maze.path, maze, 0, 0, 1, 1, 2)
      expect.error(
        "bad into: expected a field, got a mazekit maze",
        maze.distances,
        maze,
        0,
        0,
        { into = maze }
      )
      expect.error("got 0.5", maze.solve, maze, { powers = 0.5 })
    end)
  end)

  it("says when the goal is inside a solid tile", function()
    local maze, cause =
      mazekit.new(2, 2, { tiles = true }), "(1, 1): the goal is inside a solid tile"
    maze:set_solid(1, 1, true)
    maze.goals = { { row = 1, col = 1 } }
    expect.refusal(cause, maze:solve())
    expect.refusal(cause, maze:path(0, 0, 1, 1))
    expect.refusal(cause, maze:index():steps(0, 0, 1, 1))
  end)

  it("says when there is no path", function()
    local maze = mazekit.new(3, 3)
    expect.refusal("no path from (0, 0) to (2, 2)", maze:path(0, 0, 2, 2))
    expect.refusal("with 3 powers", maze:path(0, 0, 2, 2, { powers = 3 }))
    expect.refusal("the maze has no goal", maze:path_to_goal(0, 0))
  end)

  for kind, options in pairs { room = {}, tile = { tiles = true } } do
    it(
      "agrees with a plain search on 3000 " .. kind .. " mazes with loops and seals #slow",
      function()
        local rng, found, broke = mazekit.rng(1, kind), 0, 0
        for _ = 1, 3000 do
          local maze = samples.random_maze(rng, 7, options)
          local powers = rng:integer(0, 3) == 0 and rng:integer(4, 12) or rng:integer(0, 3)
          local path = reference.compare(
            maze,
            samples.any_room(maze, rng),
            samples.any_room(maze, rng),
            powers
          )
          found, broke = found + (path and 1 or 0), broke + (path and path.breaks[1] and 1 or 0)
        end
        assert.is_true(found > 1500 and found < 2900 and broke > 500)
      end
    )
  end

  it("agrees on mazes large enough for the tuned kernels' batches", function()
    local rng = mazekit.rng(2)
    for _, chance in ipairs { 0, 0.01, 0.1, 0.3, 0.5 } do
      local maze = samples.scattered(70, 90, chance, rng)
      for powers = 0, 2 do
        reference.compare(maze, samples.any_room(maze, rng), samples.any_room(maze, rng), powers)
      end
    end
    local braided = mazekit.generate { rows = 80, cols = 80, braid = 0.5, seed = 2 }
    assert.truthy(reference.compare(braided, { row = 40, col = 40 }, { row = 0, col = 0 }, 0))
  end)

  it(
    "gives the wave's distances where rooms are entered so often that the stencil takes over #slow",
    function()
      local rng = mazekit.rng(5)
      for round = 1, 40 do
        local rows, cols = rng:integer(60, 130), rng:integer(60, 130)
        local maze =
          mazekit.generate { rows = rows, cols = cols, seed = round, braid = round % 2 / 2 }
        for _ = 1, round % 3 * 300 do
          maze:set_sealed(rng:integer(1, rows - 1), rng:integer(0, cols - 1), "north", true)
        end
        maze = round % 4 == 0 and maze:to_tiles() or maze
        local from, powers = samples.any_room(maze, rng), rng:integer(24, 34)
        local field = maze:distances(from.row, from.col, { powers = powers })
        local plain = maze:distances_from({ from, from }, { powers = powers }) -- two sources keep to the wave
        for row, col in maze:rooms() do
          assert(plain:at(row, col) == field:at(row, col))
        end
      end
    end
  )

  it(
    "finds the best path where the search is long enough to thin its log, or to be pruned",
    function()
      local rng = mazekit.rng(6)
      for seed, shape in ipairs { "square", "square", "hex", "hex", "triangle", "triangle" } do
        local maze = mazekit.generate { rows = 150, cols = 150, seed = seed, shape = shape }
        local powers = rng:integer(12, 20) + seed % 2 * 14
        local path = maze:path(0, 0, 149, 149, { powers = powers })
        local breaks, rooms = reference.walk(maze, path)
        local steps = maze:steps_by_powers(0, 0, 149, 149, { powers = powers })
        assert.same({ steps[powers], { row = 149, col = 149 } }, { #rooms - 1, rooms[#rooms] })
        assert.is_true(
          #breaks <= powers and steps[#breaks] == path.steps and steps[#breaks - 1] > path.steps
        )
      end
    end
  )

  it("keeps a field's memory bounded in a narrow maze too", function()
    local maze = mazekit.generate { rows = 20000, cols = 3, seed = 1 }
    collectgarbage()
    collectgarbage()
    local before = core.engine_bytes()
    local field = maze:distances(0, 0, { powers = 60 })
    assert.is_true(field:at(19999, 2) > 20000 and core.engine_bytes() - before < 16 * 60000)
  end)

  it("solves to the nearest goal, with the fewest breaks among equally near ones", function()
    local rng = mazekit.rng(4)
    for _ = 1, 500 do
      local maze, powers = samples.random_maze(rng, 6), rng:integer(0, 3)
      maze.start = samples.any_room(maze, rng)
      maze.goals =
        { samples.any_room(maze, rng), samples.any_room(maze, rng), samples.any_room(maze, rng) }
      local best, least = reference.search(maze, maze.start.row, maze.start.col, powers), math.huge
      for _, goal in ipairs(maze.goals) do
        local found = best[reference.key(goal.row, goal.col)]
        least = math.min(least, found and found.steps * 100 + found.breaks or math.huge)
      end
      local path = maze:solve { powers = powers }
      assert.equal(least, path and path.steps * 100 + #path.breaks or math.huge)
    end
  end)

  it("solves from the first room to the last when nothing is marked", function()
    assert.equal(8, samples.maze():solve().steps)
  end)

  it("solves a corridor of a million rooms, either way round", function()
    for _, size in ipairs { { 1, 1e6 }, { 1e6, 1 } } do
      local maze = mazekit.generate { rows = size[1], cols = size[2], seed = 1 }
      assert.equal(999999, maze:solve().steps)
      assert.equal(999999, maze:solve({ powers = 1e9 }).steps)
      assert.equal(1, maze:distances(0, 0, { powers = 3 }):count(999999))
      assert.equal(999999, (maze:diameter()))
    end
  end)

  describe("results", function()
    it("stay true to the maze as it was, even once it is collected", function()
      local path, field
      do
        local maze = samples.maze()
        path, field = maze:path(0, 0, 4, 1, { powers = 2 }), maze:distances(0, 0)
        maze:set_wall(0, 0, "south", false)
      end
      collectgarbage()
      assert.same({ 2, true, false }, { #path.breaks, path:contains(4, 1), path:contains(4, 4) })
      assert.same({ 7, 1 }, { field:at(1, 0), field:count(1) })
    end)

    it("can be overwritten, counts and size too", function()
      local field = mazekit.new(2, 2):distances(0, 0)
      assert.equal(0, field:count(1))
      assert.equal(field, samples.maze():distances(0, 0, { into = field }))
      assert.same({ 1, 8 }, { field:count(1), field:at(4, 4) })
    end)
  end)
end)
