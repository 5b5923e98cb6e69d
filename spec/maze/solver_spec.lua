local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

describe("a solver", function()
  it("remembers its last search", function()
    local solver = mazekit.solver(samples.maze())
    assert.equal(5, solver:path_search(0, 0, 4, 1, 2))
    assert.equal(2, solver:num_reachable(1))
    assert.equal(8, solver:path_search(0, 0, 4, 4))
    assert.same(
      { 1, true, false },
      { solver:num_reachable(1), solver:on_path(1, 3), solver:on_path(1, 0) }
    )
    assert.equal(samples.SOLVED, tostring(solver))
  end)

  it("counts for the maze as it was searched", function()
    local maze = samples.maze()
    local solver = mazekit.solver(maze)
    solver:path_search(0, 0, 4, 4)
    maze:set_wall(0, 0, "south", false)
    assert.equal(1, solver:num_reachable(1))
  end)

  it("has counts but no path after a search that found nothing", function()
    local maze = mazekit.new(2, 2)
    local solver = mazekit.solver(maze)
    solver:path_search(0, 0, 0, 0)
    assert.is_nil(solver:path_search(0, 0, 1, 1, 1))
    assert.same(
      { false, 2, tostring(maze) },
      { solver:on_path(0, 0), solver:num_reachable(1), tostring(solver) }
    )
  end)

  it("refuses a caller's mistakes", function()
    local solver = mazekit.solver(samples.maze())
    expect.error("needs a search first", solver.num_reachable, solver, 0)
    expect.error("bad from_row", solver.path_search, solver, -1, 0, 0, 0)
    expect.error("bad col", solver.on_path, solver, 0, 5)
    expect.error("bad maze: expected a maze, got a table", mazekit.solver, {})
  end)
end)
