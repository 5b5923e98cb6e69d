-- Random walkers through random edits, against a plain Lua search of a plain Lua model.
local by_cost = require "spec.support.by_cost"
local edits = require "spec.support.edits"
local key = require("spec.support.reference").key
local mazekit = require "mazekit"
local new_model = require "spec.support.walker_model"
local samples = require "spec.support.samples"
local tables = require "mazekit.base.tables"

local PLAIN = mazekit.rules.new {
  move = function(_, step)
    return step.open
  end,
}

local function near(expected, found, what)
  assert(expected == found or expected and found and math.abs(expected - found) < 1e-6, what)
end

-- The positions in which the body covers an avoided room.
local function widen(model, avoid)
  local positions = {}
  for _, at in ipairs(avoid or {}) do
    for _, offset in ipairs(model:covered(0, 0)) do
      positions[#positions + 1] = at.col >= offset.col
          and { row = at.row - offset.row, col = at.col - offset.col }
        or nil
    end
  end
  return positions
end

local function compare_steps(walker, model, options)
  for row, col in walker.maze:rooms() do
    local expected, found = {}, {}
    for _, move in ipairs(by_cost.moves(model, row, col, options)) do
      expected[key(move.row, move.col)] = move.breaks == 0 or nil
    end
    for to_row, to_col, open in walker:neighbors(row, col) do
      found[key(to_row, to_col)] = open or nil
    end
    assert.same(expected, found)
    if model.size > 1 or walker.maze.tiles then
      assert.equal(model:fits(row, col), walker:fits(row, col))
    end
  end
end

local function compare_searches(walker, model, options, rng)
  local maze, more = walker.maze, {}
  local from, to = samples.any_room(maze, rng), samples.any_room(maze, rng)
  more.powers = model.size == 1 and rng:pick { 0, 0, 1, 2 } or nil
  more.avoid = rng:float() < 0.3 and { samples.any_room(maze, rng), samples.any_room(maze, rng) }
    or nil
  local best = by_cost.search(
    model,
    { from },
    tables.merge(options, { powers = more.powers, avoid = widen(model, more.avoid) })
  )
  local field, reached = walker:distances(from.row, from.col, more), 0
  for row, col in maze:rooms() do
    near((best[key(row, col)] or {}).cost, field:at(row, col), "field")
    reached = reached + (field:at(row, col) and 1 or 0)
  end
  local cost = (best[key(to.row, to.col)] or {}).cost
  near(cost, (walker:path(from.row, from.col, to.row, to.col, more) or {}).cost, "path")
  if model.size == 1 then
    local ruled =
      walker:path(from.row, from.col, to.row, to.col, tables.merge(more, { rules = PLAIN }))
    near(cost, ruled and ruled.cost, "path under rules")
  end
  if not more.avoid and (more.powers or 0) == 0 then
    near(cost, (walker:index():cost(from.row, from.col, to.row, to.col)), "index")
  end
  return reached
end

describe("a random walker", function()
  for _, case in ipairs { { 40, "" }, { 400, " at length #slow" } } do
    it("agrees with plain Lua through random edits, on every shape" .. case[2], function()
      local rng, moved = mazekit.rng(case[1]), { 0, 0, 0 }
      for _ = 1, case[1] do
        local maze = edits.any_maze(rng, 8)
        local options = edits.any_walker(maze, rng)
        local walker = maze:walker(options)
        for _ = 1, 6 do
          for _ = 1, rng:pick { 1, 1, 4, 12 } do
            edits.make(maze, rng)
          end
          local model = new_model(maze, options)
          compare_steps(walker, model, options)
          local reached = compare_searches(walker, model, options, rng)
          moved[model.size] = moved[model.size] + (reached > 3 and 1 or 0)
        end
      end
      assert.is_true(moved[1] > case[1] and moved[2] > case[1] / 10)
    end)
  end

  it("sees as it would in a maze built by hand, and from all of a large body", function()
    local rng = mazekit.rng(5)
    for _ = 1, 40 do
      local maze = edits.any_maze(rng, 8)
      local size = samples.is_flat_square(maze) and rng:integer(1, 2) or 1
      local walker = maze:walker {
        size = size,
        opaque = { "door" },
        transparent = { "grate" },
        solid = { "mud" },
      }
      local model = new_model(maze, { size = size })
      for _ = 1, 4 do
        for _ = 1, 8 do
          edits.make(maze, rng, { "wall", "mark", "unmark" })
        end
        local by_hand = maze:copy()
        for _, name in ipairs { "grate", "door" } do
          for _, mark in ipairs(maze:marks(name)) do
            if maze.tiles and not mark.side then
              by_hand:set_solid(mark.row, mark.col, name == "door")
            elseif not maze.tiles and mark.side then
              pcall(by_hand.set_wall, by_hand, mark.row, mark.col, mark.side, name == "door")
            elseif not maze.tiles and name == "door" then
              maze:unmark(name, mark.row, mark.col) -- no room maze can be built so
            end
          end
        end
        local from = samples.any_room(maze, rng)
        local view = walker:visible(from.row, from.col, { radius = 5 })
        for row, col in maze:rooms() do
          local seen = false
          for _, at in ipairs(model:covered(from.row, from.col)) do
            seen = seen
              or maze:has_room(at.row, at.col)
                and by_hand:sees(at.row, at.col, row, col, { radius = 5 })
          end
          assert.same(
            { seen, seen },
            { view:contains(row, col), walker:sees(from.row, from.col, row, col, { radius = 5 }) }
          )
        end
      end
    end
  end)
end)
