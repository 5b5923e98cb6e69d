-- A live field must always be the field that a new search would give.
local by_cost = require "spec.support.by_cost"
local core = require "mazekit.core"
local edits = require "spec.support.edits"
local expect = require "spec.support.expect"
local key = require("spec.support.reference").key
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local tables = require "mazekit.base.tables"

local KINDS = { { "wall" }, { "wall", "wall", "cost" }, { "wall", "mark", "unmark" }, edits.ALL }

local function standing(maze, rooms, costs)
  local kept, kept_costs = {}, costs and {}
  for index, at in ipairs(rooms) do
    if maze:has_room(at.row, at.col) then
      kept[#kept + 1] = at
      table.insert(kept_costs or {}, costs and costs[index] or 0)
    end
  end
  return kept, kept_costs
end

local function any_case(rng)
  local maze = edits.any_maze(rng, rng:pick { 6, 12 })
  local case = {
    maze = maze,
    terrain = edits.any_walker(maze, rng),
    sources = samples.some_rooms(maze, rng, 3),
  }
  case.is_walker = rng:float() < 0.5
  case.options = case.is_walker and {} or tables.pick(case.terrain, core.options_of.index)
  case.method = rng:float() < 0.1 and "flee_from" or "distances_from"
  case.options.avoid = rng:float() < 0.25 and samples.some_rooms(maze, rng, 4) or nil
  case.options.max_steps = rng:float() < 0.1 and 6 or nil
  if rng:float() < 0.25 then
    case.options.start_costs = {}
    for index in ipairs(case.sources) do
      case.options.start_costs[index] = rng:integer(0, 5)
    end
  end
  if case.method == "distances_from" then
    case.options.toward = rng:float() < 0.5 or nil
    local may_break = not case.options.toward
      and not (case.is_walker and (case.terrain.size or 1) > 1)
    case.options.powers = may_break and rng:float() < 0.1 and 1 or nil
  end
  return case
end

local function find(case, maze, more)
  local sources, start_costs = standing(maze, case.sources, case.options.start_costs)
  local options = tables.merge(case.options, more)
  options.start_costs = start_costs
  options.avoid = options.avoid and standing(maze, options.avoid)
  local owner = case.is_walker and maze:walker(case.terrain) or maze
  return owner[case.method](owner, sources, options)
end

local function spell(case, field)
  local rooms = {}
  for row, col in case.maze:rooms() do
    local side = not case.options.powers and select(3, field:next_step(row, col))
    rooms[key(row, col)] = (field:at(row, col) or side)
        and tostring(field:at(row, col)) .. " " .. tostring(side)
      or nil
  end
  return rooms
end

local function assert_lists_changes(case, live, before, after)
  local expected, found = {}, {}
  for row, col in case.maze:rooms() do
    expected[key(row, col)] = before[key(row, col)] ~= after[key(row, col)] or nil
  end
  for _, at in ipairs(standing(case.maze, live:changes())) do
    assert.is_nil(found[key(at.row, at.col)])
    found[key(at.row, at.col)] = true
  end
  assert.same(expected, found)
end

describe("a live field", function()
  for _, rounds in ipairs { { 100, "" }, { 1200, " at length #slow" } } do
    it("has a new field's distances and next steps after every edit" .. rounds[2], function()
      local rng = mazekit.rng(rounds[1])
      for round = 1, rounds[1] do
        local case, kinds = any_case(rng), rng:pick(KINDS)
        local live, before = find(case, case.maze, { live = true }), {}
        for _ = 1, 15 do
          for _ = 1, rng:pick { 1, 1, 1, 5 } do
            edits.make(case.maze, rng, kinds)
          end
          if rng:float() < 0.05 and not case.options.start_costs then
            case.sources = samples.some_rooms(case.maze, rng, 3)
            live:set_sources(case.sources)
          end
          local after = spell(case, find(case, case.maze))
          assert.same(after, spell(case, live), "round " .. round)
          if kinds ~= edits.ALL and not case.options.powers then -- a link can rename a side
            assert_lists_changes(case, live, before, after)
          end
          before = after
        end
      end
    end)
  end

  it("says that rooms would block a way just if making them solid does", function()
    local rng, answers = mazekit.rng(2), { [true] = 0, [false] = 0 }
    for round = 1, 400 do
      local case = any_case(rng)
      case.method = "distances_from"
      for _ = 1, 6 do
        edits.make(case.maze, rng)
      end
      local live = find(case, case.maze, { live = true })
      local asked = {
        solid = samples.some_rooms(case.maze, rng, 6),
        from = samples.some_rooms(case.maze, rng, 3),
      }
      local blocked, tried = case.maze:copy(), tables.merge(case)
      for _, at in ipairs(asked.solid) do
        if blocked.tiles then
          blocked:set_solid(at.row, at.col, true)
        else
          blocked:mark("tower", at.row, at.col)
        end
      end
      if not blocked.tiles then
        tried.is_walker, tried.terrain = true, tables.merge(case.is_walker and case.terrain or {})
        tried.terrain.solid = tables.join(tried.terrain.solid or {}, { "tower" })
      end
      local function reaches(field, at)
        local is_source = by_cost.set_of(case.sources)[key(at.row, at.col)]
        return is_source
          or (
            case.options.powers and field:at(at.row, at.col)
            or not case.options.powers and field:next_step(at.row, at.col)
          )
      end
      local after, expected = find(tried, blocked), false
      for _, at in ipairs(asked.from) do
        expected = expected or reaches(live, at) and not reaches(after, at) or false
      end
      assert.equal(expected, live:would_block(asked), "round " .. round)
      answers[expected] = answers[expected] + 1
    end
    assert.is_true(answers[true] > 30 and answers[false] > 30)
  end)

  it(
    "is right after more edits than the journal holds, and after a repair that gives up",
    function()
      local maze = mazekit.new(90, 90, { tiles = true })
      local live = maze:walker({ solid = { "x" } }):distances(0, 0, { live = true })
      for row, col in maze:rooms() do
        maze:set_solid(row, col, row % 2 == 1 and col ~= (row % 4 == 1 and 89 or 0))
      end
      assert.same(maze:distances(0, 0):all_distances(), live:all_distances())
      maze:mark("x", 0, 1)
      assert.same({ 1, 0 }, { live:count(0), live:count(1) })
    end
  )

  it("moves its sources with no allocation", function()
    local maze = samples.scattered(40, 40, 0.1, mazekit.rng(1))
    local live, at =
      maze:distances(0, 0, { live = true, diagonal = true }), { { row = 0, col = 0 } }
    local function wander()
      for row = 0, 39 do
        at[1].row = row
        live:set_sources(at):at(5, 5)
      end
    end
    wander()
    collectgarbage()
    collectgarbage "stop"
    local before = core.engine_bytes()
    wander()
    local after = core.engine_bytes()
    collectgarbage "restart"
    assert.equal(before, after)
  end)

  it("gives its distances and next steps in bulk", function()
    local maze = samples.maze()
    local field, into = maze:distances(0, 0), {}
    local distances, rooms = field:all_distances(into), field:all_next_rooms()
    assert.equal(into, distances)
    for row, col in maze:rooms() do
      local next_row, next_col = field:next_step(row, col)
      local number = row * maze.cols + col + 1
      assert.equal(field:at(row, col) or false, distances[number])
      assert.equal(next_row and next_row * maze.cols + next_col + 1 or false, rooms[number])
    end
  end)

  it("refuses by name what it cannot do", function()
    local maze = samples.maze()
    local live, snapshot =
      maze:distances(0, 0, { live = true, diagonal = true }), maze:distances(0, 0)
    local asked, flight =
      { solid = {}, from = {} }, maze:flee_from({ { row = 0, col = 0 } }, { live = true })
    expect.error(
      "bad into: expected a field that is not live",
      maze.distances,
      maze,
      0,
      0,
      { into = live }
    )
    expect.error(
      "would_block needs a field found with live = true",
      snapshot.would_block,
      snapshot,
      asked
    )
    expect.error("this one flees", flight.would_block, flight, asked)
  end)
end)
