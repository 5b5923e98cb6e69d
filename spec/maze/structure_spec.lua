local by_cost = require "spec.support.by_cost"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"

local key = reference.key

local function each_maze(name, count, action)
  local rng = mazekit.rng(1, name)
  for _ = 1, count do
    action(samples.roughen(samples.any_maze(rng, 7), rng), rng)
  end
end

local function reaches_a_goal(maze, avoid)
  local best = by_cost.search(maze, { maze.start }, { avoid = avoid })
  for _, goal in ipairs(maze.goals) do
    if best[key(goal.row, goal.col)] then
      return true
    end
  end
  return false
end

describe("maze:bottlenecks", function()
  it("lists exactly the rooms and passages without which no goal is reached", function()
    local found = 0
    each_maze("bottlenecks", 400, function(maze, rng)
      maze.start = samples.any_room(maze, rng)
      maze.goals =
        { samples.any_room(maze, rng), rng:float() < 0.3 and samples.any_room(maze, rng) or nil }
      local path, expected = maze:solve(), { rooms = {}, passages = {} }
      local rooms = path and samples.rooms(path) or {}
      for index = 1, #rooms - 1 do
        local at, without = rooms[index], maze:copy()
        local side = maze:side_toward(at.row, at.col, rooms[index + 1].row, rooms[index + 1].col)
        without:set_sealed(at.row, at.col, side, true)
        table.insert(index > 1 and not reaches_a_goal(maze, { at }) and expected.rooms or {}, at)
        table.insert(
          reaches_a_goal(without) and {} or expected.passages,
          { row = at.row, col = at.col, side = side }
        )
      end
      assert.same(path and expected, (maze:bottlenecks()))
      found = found + #expected.rooms
    end)
    assert.is_true(found > 100)
  end)

  it("takes other ends, and says why there is no route", function()
    local maze = samples.maze()
    local needed = maze:bottlenecks { from = { row = 0, col = 2 }, to = { row = 0, col = 0 } }
    assert.same({ { row = 0, col = 1 } }, needed.rooms)
    expect.refusal("no path from (0, 0) to (1, 1)", mazekit.new(2, 2):bottlenecks())
    expect.error(
      "bad to: expected a room of the maze",
      maze.bottlenecks,
      maze,
      { to = { row = 9, col = 0 } }
    )
  end)
end)

describe("maze:parts", function()
  it("puts two rooms together exactly when each reaches the other", function()
    each_maze("parts", 150, function(maze)
      local parts, reach, firsts, members = maze:parts(), {}, {}, {}
      for _, at in ipairs(samples.rooms(maze)) do
        local room, part = key(at.row, at.col), nil
        reach[room] = not maze:is_solid(at.row, at.col) and by_cost.search(maze, { at }, {})
        for number, first in ipairs(reach[room] and firsts or {}) do
          part = reach[first][room] and reach[room][first] and number or part
        end
        if reach[room] and not part then
          part, firsts[#firsts + 1], members[#firsts + 1] = #firsts + 1, room, {}
        end
        table.insert(part and members[part] or {}, at)
        assert.equal(part, parts:at(at.row, at.col))
      end
      assert.same({ #firsts, #firsts }, { parts.count, maze:analyze().parts })
      for part, rooms in ipairs(members) do
        assert.same({ rooms, #rooms }, { parts:rooms(part), parts:size(part) })
      end
    end)
  end)
end)

describe("maze:analyze", function()
  it("counts the cheapest routes", function()
    local maze = mazekit.new(3, 3, { tiles = true })
    maze:set_cost(1, 1, 2)
    local analysis = maze:analyze()
    assert.same({ 4, 4, 2 }, { analysis.solution, analysis.cost, analysis.routes })
    maze:set_one_way(0, 1, "west")
    assert.equal(1, maze:analyze().routes)
  end)

  it("takes a one-way passage for an opening of both its rooms", function()
    local maze = mazekit.new(1, 3)
    maze:set_one_way(0, 0, "east")
    maze:set_wall(0, 1, "east", false)
    local analysis = maze:analyze()
    assert.same(
      { 2, 0, 2, false },
      { analysis.dead_ends, analysis.loops, analysis.parts, analysis.perfect }
    )
  end)
end)
