local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"

-- Compares every answer from a few rooms with the plain search's.
local function compare(maze, rng)
  local index = maze:index()
  for _ = 1, 3 do
    local from, to = samples.any_room(maze, rng), samples.any_room(maze, rng)
    local best = reference.search(maze, from.row, from.col, 0)
    for row, col in maze:rooms() do
      assert(
        (best[reference.key(row, col)] or {}).steps == index:steps(from.row, from.col, row, col)
      )
    end
    local path = index:path(from.row, from.col, to.row, to.col)
    assert.equal((best[reference.key(to.row, to.col)] or {}).steps, path and path.steps)
    if path then
      local breaks, rooms = reference.walk(maze, path)
      assert.same({ {}, from, to }, { breaks, rooms[1], rooms[#rooms] })
    end
  end
end

describe("an index", function()
  it("agrees with a plain search on small mazes of every kind", function()
    local rng = mazekit.rng(1)
    for round = 1, 2000 do
      compare(
        samples.random_maze(
          rng,
          9,
          { tiles = round % 3 == 0, shape = round % 7 == 0 and "hex" or nil }
        ),
        rng
      )
    end
  end)

  it("agrees on large ones, perfect, braided and in pieces #slow", function()
    local rng = mazekit.rng(2)
    for seed = 1, 60 do
      local braid, mask =
        ({ 0, 0.01, 0.05, 0.5 })[seed % 4 + 1], seed % 3 == 0 and "##.#\n##.#\n..#." or nil
      compare(
        mazekit.generate { rows = 36, cols = 48, seed = seed, braid = braid, mask = mask },
        rng
      )
    end
  end)

  it("agrees on open and scattered floor", function()
    local rng = mazekit.rng(3)
    for _, chance in ipairs { 0, 0.05, 0.2, 0.3, 0.4 } do
      compare(samples.scattered(30, 40, chance, rng), rng)
    end
  end)

  it("keeps its maze, and raises once that has been edited", function()
    local index = samples.maze():index()
    collectgarbage()
    assert.equal(9, index:steps(0, 0, 4, 3))
    local maze = samples.maze()
    index = maze:index()
    assert.equal(9, maze:place "corners" and index:steps(0, 0, 4, 3))
    expect.error("an index knows nothing of powers", index.path, index, 0, 0, 4, 3, { powers = 1 })
    maze:set_wall(0, 0, "south", false)
    expect.error("edited since its index was built", index.steps, index, 0, 0, 4, 3)
    expect.error("edited since its index was built", index.path, index, 0, 0, 4, 3)
  end)
end)
