-- Where two options of a search meet.
local by_cost = require "spec.support.by_cost"
local expect = require "spec.support.expect"
local json = require "dkjson"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"
local tables = require "mazekit.base.tables"

local function open_floor(rows, cols)
  return mazekit.new(rows, cols, { tiles = true })
end

describe("a source that is to be avoided", function()
  it("starts from its own cost, and is not passed through", function()
    local sources = { { row = 0, col = 0 }, { row = 0, col = 1 } }
    local function distances(more)
      local field = open_floor(1, 3):distances_from(
        sources,
        tables.merge({ start_costs = { 0, 50 }, avoid = { sources[2] } }, more)
      )
      return { field:at(0, 0), field:at(0, 1) or "none", field:at(0, 2) or "none" }
    end
    assert.same({ 0, 50, 51 }, distances())
    assert.same({ 0, 50, 51 }, distances { powers = 1 })
    assert.same({ 0, "none", "none" }, distances { max_steps = 49 })
    assert.same({ 0, 1, 51 }, distances { toward = true })
  end)
end)

describe("next_step", function()
  local function walk(maze, field, at, travel)
    local rooms = { at }
    while field:next_step(rooms[#rooms].row, rooms[#rooms].col) do
      local row, col = field:next_step(rooms[#rooms].row, rooms[#rooms].col)
      rooms[#rooms + 1] = { row = row, col = col }
    end
    return (by_cost.walk(maze, rooms, travel)), rooms[#rooms]
  end

  it("takes the cheapest way to a source, with costs, diagonals and several sources", function()
    local rng = mazekit.rng(1)
    for round = 1, 60 do
      local maze = open_floor(5, 6):set_costs(function()
        return rng:pick { 1, 1, 3, 20 }
      end)
      local travel =
        { diagonal = round % 3 > 0 or nil, diagonal_cost = ({ [4] = 1, [5] = 1.25 })[round % 6] }
      maze.goals =
        { samples.any_room(maze, rng), round % 4 < 2 and samples.any_room(maze, rng) or nil }
      local field = maze:distances_from(maze.goals, travel)
      for _, at in ipairs(samples.rooms(maze)) do
        assert.near(
          maze:path_to_goal(at.row, at.col, travel).cost,
          walk(maze, field, at, travel),
          1e-9
        )
      end
    end
  end)

  it(
    "leads home from just the rooms that a limited field reaches, though the way back costs more",
    function()
      local maze, travel = open_floor(5, 5), { diagonal = true }
      maze:set_cost(0, 0, 20)
      local field = maze:distances(0, 0, { diagonal = true, max_steps = 3 })
      for _, at in ipairs(samples.rooms(maze)) do
        assert.same(
          field:at(at.row, at.col) and { row = 0, col = 0 } or at,
          (select(2, walk(maze, field, at, travel)))
        )
      end
    end
  )
end)

describe("diagonal_cost", function()
  it("is exact for any short fraction", function()
    for _, fraction in ipairs { { 5, 4 }, { 4, 3 }, { 141, 100 }, { 707, 500 }, { 129, 128 } } do
      local total, steps = fraction[1], fraction[2]
      local maze, travel =
        open_floor(steps + 1, steps + 1), { diagonal = true, diagonal_cost = total / steps }
      local field = maze:distances(0, 0, tables.merge(travel, { max_steps = total }))
      assert.same(
        { total, total },
        { maze:path(0, 0, steps, steps, travel).cost, field:at(steps, steps) }
      )
      assert.equal(total, maze:index(travel):cost(0, 0, steps, steps))
      assert.equal(total, maze:path(0, 0, steps, steps, tables.merge(travel, { powers = 1 })).cost)
    end
  end)
end)

describe("a function that cannot heed an option", function()
  it("refuses it by name", function()
    local maze = samples.maze()
    for method, arguments in pairs {
      best_break = { 0, 0, 4, 4 },
      fewest_powers = { 0, 0, 4, 4 },
      neighbors = { 0, 0 },
      parts = {},
      diameter = {},
      dead_ends = {},
      junctions = {},
      bottlenecks = {},
      analyze = {},
      index = {},
    } do
      for name, value in pairs { rules = mazekit.rules.ice, powers = 1, powres = 1 } do
        local all = tables.join({ maze }, arguments, { { [name] = value } })
        expect.error(name, maze[method], (table.unpack or rawget(_G, "unpack"))(all))
      end
    end
  end)
end)

describe("best_break", function()
  it("measures its saving with the same travel as its path", function()
    local maze = open_floor(3, 3)
    maze:set_solid(0, 1, true)
    maze:set_solid(1, 1, true)
    local _, saved =
      maze:best_break(0, 0, 0, 2, { diagonal = true, cut_corners = true, diagonal_cost = 1 })
    assert.same({ 2, 4 }, { saved, (select(2, maze:best_break(0, 0, 0, 2))) })
  end)
end)

describe("mazekit solve --flee", function()
  it("runs round its pursuer, even where the way through is shorter", function()
    local map =
      "#########################\n#...#####################\n#.......................#\n#########################"
    local arguments = "solve - --input-format tiles --json --from 2,1 --flee 2,2"
    local fled = json.decode((shell.mazekit(arguments, map)))
    assert.same({ { row = 2, col = 23 }, 24 }, { fled.to, fled.steps })
  end)
end)
