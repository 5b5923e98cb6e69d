local core = require "mazekit.core"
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

  it("counts so after every kind of edit, however many solvers there are", function()
    local rng = mazekit.rng(1)
    for _, tiles in ipairs { false, true } do
      local maze, watches = samples.scramble(mazekit.new(30, 31, { tiles = tiles }), rng), {}
      for round = 1, 120 do
        local at, watch =
          samples.any_room(maze, rng), watches[round % 3] or { solver = mazekit.solver(maze) }
        for steps = 0, watch.field and 60 or -1 do
          assert.equal(watch.field:count(steps), watch.solver:num_reachable(steps))
        end
        watch.solver:path_search(at.row, at.col, at.row, at.col, 3)
        watch.field, watches[round % 3] = maze:distances(at.row, at.col, { powers = 3 }), watch
        local _, _, _, side = maze:neighbors(at.row, at.col)()
        if round % 5 == 0 or not side then
          maze:cut(at.row, at.col)
        elseif tiles then
          maze:set_solid(at.row, at.col, not maze:is_solid(at.row, at.col))
        elseif round % 5 == 1 then
          maze:braid(0.2, { seed = round })
        elseif round % 5 == 2 then
          local carver = core.new_carver(maze, rng)
          carver:walk(carver:room(at.row, at.col))
        else
          maze:set_sealed(at.row, at.col, side, true)
        end
      end
    end
  end)

  it("takes no memory for a search after its first, whatever is edited or marked", function()
    local maze = mazekit.generate { rows = 300, cols = 300, seed = 1 }
    local solver = mazekit.solver(maze:mark("key", 0, 0))
    solver:path_search(0, 0, 0, 1, 1)
    collectgarbage()
    collectgarbage "stop"
    local before = core.engine_bytes()
    for row = 0, 99 do
      maze:set_wall(row, 0, "east", false)
      solver:path_search(row, 0, row, 1, 1)
    end
    local taken = core.engine_bytes() - before
    collectgarbage "restart"
    assert.is_true(taken < 300 * 300) -- less than half of one copy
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
