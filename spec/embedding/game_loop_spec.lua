local core = require "mazekit.core"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"

describe("for a game loop, a field", function()
  it("may have several sources and a limit, whatever it held before", function()
    local rng, field = mazekit.rng(1), nil
    for round = 1, 1500 do
      local maze = samples.random_maze(
        rng,
        round % 50 == 0 and 30 or 4,
        { shape = round % 5 == 0 and "hex" or nil }
      )
      local sources, best = {}, {}
      local options = {
        powers = rng:integer(0, 1) * rng:integer(0, 3),
        max_steps = rng:float() < 0.6 and rng:integer(0, 5) or nil,
        into = field,
      }
      for index = 1, round % 100 == 0 and 70 or rng:integer(1, 3) do
        sources[index] = samples.any_room(maze, rng)
        for key, found in
          pairs(reference.search(maze, sources[index].row, sources[index].col, options.powers))
        do
          best[key] = found.steps <= (options.max_steps or 999)
              and math.min(best[key] or 999, found.steps)
            or best[key]
        end
      end
      field = maze:distances_from(sources, options)
      local at_one = 0
      for row, col in maze:rooms() do
        assert(best[reference.key(row, col)] == field:at(row, col))
        at_one = at_one + (field:at(row, col) == 1 and 1 or 0)
        if options.powers == 0 then
          local next_row, next_col, side = field:next_step(row, col)
          assert((next_row ~= nil) == ((field:at(row, col) or 0) > 0))
          assert(
            not next_row
              or not maze:has_wall(row, col, side)
                and field:at(next_row, next_col) == field:at(row, col) - 1
          )
        end
      end
      assert.equal(at_one, field:count(1))
    end
  end)

  it("leads into a source that is solid, where no open one is as near", function()
    local maze = mazekit.new(1, 5, { tiles = true })
    maze:set_solid(0, 2, true)
    local sources = { { row = 0, col = 2 }, { row = 0, col = 0 } }
    for _, options in ipairs { {}, { max_steps = 2 } } do
      local field = maze:distances_from(sources, options)
      assert.same(
        { { 0, 2, "west" }, { 0, 0, "west" } },
        { { field:next_step(0, 3) }, { field:next_step(0, 1) } }
      )
    end
  end)

  it("gives no next step if it has powers", function()
    local field = samples.maze():distances(0, 0, { powers = 1 })
    expect.error("needs a field found without powers", field.next_step, field, 1, 1)
  end)

  it("finds the nearest room that it reaches to one that it does not", function()
    local field = mazekit.parse("S..#.\n.###.\n....#"):distances(0, 0)
    assert.same(
      { 2, 3, 2, 1 },
      { field:nearest(1, 4), select(2, field:nearest(1, 4)), field:nearest(2, 1) }
    )
  end)

  it("is found again after a wall changes with no allocation", function()
    local maze, rng = mazekit.generate { rows = 60, cols = 60, seed = 1 }, mazekit.rng(1)
    local options = { into = maze:distances(0, 0) }
    maze:distances(0, 0, options)
    collectgarbage()
    collectgarbage "stop"
    local before = core.engine_bytes()
    for _ = 1, 20000 do -- until it is nearly all open floor, and another kernel takes over
      maze:set_wall(
        rng:integer(0, 58),
        rng:integer(0, 58),
        rng:float() < 0.5 and "east" or "south",
        false
      )
      maze:distances(30, 30, options)
    end
    local after = core.engine_bytes()
    collectgarbage "restart"
    assert.equal(before, after)
  end)
end)
