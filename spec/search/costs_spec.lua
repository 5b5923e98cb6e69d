local by_cost = require "spec.support.by_cost"
local core = require "mazekit.core"
local corpus = require "spec.support.corpus"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"
local tables = require "mazekit.base.tables"

local key = reference.key

local function assert_close(expected, got)
  if
    not (expected == got or expected and got and math.abs(expected - got) < 1e-6 * (1 + expected))
  then
    assert.equal(expected, got)
  end
end

local function any_travel(maze, rng)
  local travel = { avoid = rng:float() < 0.4 and samples.some_rooms(maze, rng, 4) or nil }
  if samples.is_flat_square(maze) and rng:float() < 0.6 then
    travel.diagonal, travel.cut_corners = true, rng:float() < 0.3
    travel.diagonal_cost = rng:pick { false, false, 1, 1.25, 4 / 3, 1.5, 2 } or nil
  end
  return travel
end

local function each_case(name, count, action)
  local rng = mazekit.rng(1, name)
  for _ = 1, count do
    local maze = samples.roughen(samples.any_maze(rng, 9), rng)
    action(maze, any_travel(maze, rng), rng)
  end
end

local function follow(field, at)
  local rooms = { at }
  for row, col in
    function()
      return field:next_step(rooms[#rooms].row, rooms[#rooms].col)
    end
  do
    rooms[#rooms + 1] = { row = row, col = col }
    assert(#rooms < 1000, "the steps go round")
  end
  return rooms
end

local function open_floor(rows, cols)
  return mazekit.new(rows, cols, { tiles = true })
end

describe("a path by cost", function()
  it("agrees with a plain search, whatever the shape, terrain, travel and powers #slow", function()
    local found = 0
    each_case("paths", 1500, function(maze, options, rng)
      local from = samples.any_room(maze, rng)
      options.powers, maze.goals =
        rng:pick { 0, 0, 0, 1, 3, 40 }, samples.some_rooms(maze, rng, rng:pick { 1, 3 })
      local best, wanted =
        by_cost.search(
          maze,
          { from },
          tables.merge(options, { powers = math.min(options.powers, 20) })
        ),
        nil
      for _, goal in ipairs(maze.goals) do
        local at = best[key(goal.row, goal.col)]
        local is_better = at
          and (not wanted or at.cost + at.breaks * 1e-8 < wanted.cost + wanted.breaks * 1e-8)
        wanted = is_better and at or wanted
      end
      local path = maze:path_to_goal(from.row, from.col, options)
      assert_close(wanted and wanted.cost, path and path.cost)
      if path then
        local rooms = samples.rooms(path)
        local cost, breaks = by_cost.walk(maze, rooms, options)
        assert_close(cost, path.cost)
        assert.same(
          { from, #rooms - 1, wanted.breaks, breaks },
          { rooms[1], path.steps, breaks, #path.breaks }
        )
        assert.is_true(by_cost.set_of(maze.goals)[key(path:at(path.steps))])
        found = found + 1
      end
    end)
    assert.is_true(found > 700)
  end)

  it("does not stop when it first sees the goal", function()
    local maze = open_floor(2, 2)
    maze:set_cost(1, 1, 9)
    local path = maze:path(0, 0, 1, 1, { diagonal = true })
    assert.same({ 10, 2 }, { path.cost, path.steps })
  end)

  it("keeps whole costs whole, and the root of 2 to twelve places", function()
    local maze = open_floor(101, 101)
    assert.equal("100", tostring(maze:path(0, 0, 0, 100, { diagonal = true }).cost))
    assert.near(100 * math.sqrt(2), maze:path(0, 0, 100, 100, { diagonal = true }).cost, 1e-10)
    assert.equal(100, maze:path(0, 0, 100, 60, { diagonal = true, diagonal_cost = 1 }).cost)
  end)

  it("follows every edit of a large tile map", function()
    local rng, maze = mazekit.rng(3), open_floor(70, 150)
    for round = 1, 300 do
      for _ = 1, 8 do
        maze:set_solid(rng:integer(0, 69), rng:integer(0, 149), rng:float() < 0.9)
      end
      if round % 100 == 50 then -- a new maze is assigned to it
        maze:paste(open_floor(9, 9), rng:integer(0, 60), rng:integer(0, 140))
      end
      local from, to =
        { row = 35, col = round % 150 }, { row = rng:integer(0, 69), col = rng:integer(0, 149) }
      local path = maze:path(from.row, from.col, to.row, to.col, { diagonal = true })
      assert.equal(
        maze:distances(from.row, from.col, { diagonal = true }):at(to.row, to.col),
        path and path.cost
      )
      assert_close(
        path and path.cost,
        path and by_cost.walk(maze, samples.rooms(path), { diagonal = true })
      )
    end
  end)

  it("says that rooms were avoided when there is none", function()
    local options = { avoid = { { row = 0, col = 1 } } }
    expect.refusal(
      "to (0, 2) that keeps out of the rooms to avoid",
      open_floor(1, 3):path(0, 0, 0, 2, options)
    )
  end)

  for _, name in ipairs {
    "16room_000",
    "Aftershock",
    "brc202d",
    "den520d",
    "maze512-4-0",
    "random512-30-0",
  } do
    local check = corpus.present and it or pending
    check("has the published length on Moving AI's " .. name, function()
      local file = corpus.path(("movingai/games/%s.map.scen"):format(name))
      local output, _, code = shell.mazekit("solve --scenarios " .. file)
      local _, lines = shell.read(file):gsub("\t[%d.]+%s*\n", "")
      assert.same({ lines .. " problems, all at the published length\n", 0 }, { output, code })
    end)
  end
end)

describe("a field by cost", function()
  it("agrees with a plain search, into any old field #slow", function()
    local field
    each_case("fields", 800, function(maze, options, rng)
      local sources = samples.some_rooms(maze, rng, 3)
      options.powers, options.max_steps =
        rng:pick { 0, 0, 0, 1, 3, 20 }, rng:pick { false, 0, 4, 30, 700 } or nil
      options.start_costs = rng:float() < 0.3 and {} or nil
      for index = 1, options.start_costs and #sources or 0 do
        options.start_costs[index] = rng:pick { 0, 1, 5, 5000 }
      end
      local best, counts, farthest = by_cost.search(maze, sources, options), {}, nil
      field = maze:distances_from(sources, tables.merge(options, { into = field }))
      for row, col in maze:rooms() do
        local cost = (best[key(row, col)] or {}).cost
        assert_close(cost, field:at(row, col))
        if cost then
          local whole = math.floor(cost + 1e-9)
          counts[whole], farthest = (counts[whole] or 0) + 1, math.max(farthest or 0, cost)
        end
      end
      assert_close(farthest, (select(3, field:farthest())))
      for whole, count in pairs(counts) do
        assert.same({ count, count }, { field:count(whole), #field:rooms_at(whole) })
      end
    end)
  end)

  it("measures the way to a source with `toward`, and its next steps take that way", function()
    local followed = 0
    each_case("toward", 200, function(maze, options, rng)
      local target = samples.any_room(maze, rng)
      if
        maze:is_solid(target.row, target.col)
        or by_cost.set_of(options.avoid)[key(target.row, target.col)]
      then
        return
      end
      local field = maze:distances(target.row, target.col, tables.merge(options, { toward = true }))
      for _, at in ipairs(samples.rooms(maze)) do
        local path = not maze:is_solid(at.row, at.col)
            and maze:path(at.row, at.col, target.row, target.col, options)
          or nil
        assert_close(path and path.cost, field:at(at.row, at.col))
        if path then
          local rooms = follow(field, at)
          assert.same(target, rooms[#rooms])
          assert_close(path.cost, by_cost.walk(maze, rooms, options))
          followed = followed + 1
        end
      end
    end)
    assert.is_true(followed > 1000)
  end)

  it("has next steps that a walker can take, from wherever it can get back", function()
    each_case("next", 300, function(maze, options, rng)
      local source = samples.any_room(maze, rng)
      options.avoid = nil
      maze:set_cost(source.row, source.col, 2)
      local field = maze:distances(source.row, source.col, options)
      for _, at in ipairs(maze:is_solid(source.row, source.col) and {} or samples.rooms(maze)) do
        local rooms = follow(field, at)
        local can = not maze:is_solid(at.row, at.col)
          and maze:path(at.row, at.col, source.row, source.col, options)
        assert.same(can and source or at, rooms[#rooms])
        assert.equal(0, select(2, by_cost.walk(maze, rooms, options)))
      end
    end)
  end)

  it("names a diagonal step", function()
    assert.same(
      { 1, 1, "northwest" },
      { open_floor(3, 3):distances(0, 0, { diagonal = true }):next_step(2, 2) }
    )
  end)

  it("allocates nothing into an old one, whatever changes", function()
    local rng, maze = mazekit.rng(1), open_floor(60, 60)
    local options = { diagonal = true, avoid = { { row = 1, col = 1 } } }
    maze:set_cost(0, 0, 2)
    options.into = maze:distances(0, 0, options)
    maze:distances(0, 0, options)
    collectgarbage()
    collectgarbage "stop"
    finally(function()
      collectgarbage "restart"
    end)
    local before = core.engine_bytes()
    for _ = 1, 200 do
      for _ = 1, 20 do
        maze:set_cost(rng:integer(0, 59), rng:integer(0, 59), rng:integer(1, 255))
      end
      maze:distances(rng:integer(0, 59), rng:integer(0, 59), options)
    end
    assert.equal(before, core.engine_bytes())
  end)
end)

describe("a field for fleeing", function()
  it("agrees with its definition: the least sum of a way and the danger at its end", function()
    local field
    each_case("flee", 150, function(maze, options, rng)
      local pursuers, daring = samples.some_rooms(maze, rng, 2), rng:pick { 1, 1.5, 4 }
      options.max_steps = rng:pick { false, 6, 300 } or nil
      local pursuit = tables.merge(options, { avoid = {} })
      local away, farthest = by_cost.search(maze, pursuers, pursuit), 0
      local shut = tables.join(pursuers, options.avoid or {})
      for _, at in ipairs(samples.rooms(maze)) do
        local reached = away[key(at.row, at.col)]
        farthest, shut[#shut + 1] =
          math.max(farthest, reached and reached.cost or 0), not reached and at or nil
      end
      field = maze:flee_from(pursuers, tables.merge(options, { daring = daring, into = field }))
      local is_shut, travel = by_cost.set_of(shut), tables.merge(options, { avoid = shut })
      travel.max_steps = nil
      for _, at in ipairs(samples.rooms(maze)) do
        if not is_shut[key(at.row, at.col)] then
          local least = math.huge
          for room, way in pairs(by_cost.search(maze, { at }, travel)) do
            least = math.min(least, way.cost + daring * (farthest - away[room].cost))
          end
          assert.near(least, field:at(at.row, at.col), 1e-4)
          local rooms = follow(field, at)
          local danger = daring * (farthest - away[key(rooms[#rooms].row, rooms[#rooms].col)].cost)
          assert.near(least, by_cost.walk(maze, rooms, travel) + danger, 1e-4)
        elseif not away[key(at.row, at.col)] then
          assert.is_nil(field:at(at.row, at.col))
        end
      end
    end)
  end)

  it("leads away in a corridor, though the monster's own room is one to avoid", function()
    local field = open_floor(1, 9):flee_from(
      { { row = 0, col = 0 } },
      { avoid = { { row = 0, col = 4 } } }
    )
    assert.same({ 0, 5, "east" }, { field:next_step(0, 4) })
  end)

  it("leads round the pursuer and out of the door, not into the corner", function()
    local maze = open_floor(5, 40)
    for col = 5, 39 do
      for _, row in ipairs { 0, 1, 3, 4 } do
        maze:set_solid(row, col, true)
      end
    end
    local pursuers = { { row = 2, col = 2 } }
    local rooms = follow(maze:flee_from(pursuers), { row = 1, col = 1 })
    assert.same({ row = 2, col = 39 }, rooms[#rooms])
    assert.is_nil(by_cost.set_of(rooms)[key(2, 2)])
    rooms = follow(maze:flee_from(pursuers, { daring = 1 }), { row = 0, col = 0 })
    assert.same({ row = 0, col = 0 }, rooms[#rooms])
  end)
end)

describe("searches that have kernels of their own", function()
  it("spend powers on rings with costs", function()
    local rings = mazekit.generate { shape = "polar", rows = 4, seed = 1 }
    rings:set_cost(1, 0, 3)
    assert.equal(5, rings:path(0, 0, 3, 5, { powers = 1 }).steps)
  end)

  it("leave a solid tile by a link", function()
    local floor = open_floor(6, 6)
    floor:link(5, 5, 2, 2)
    floor:set_solid(5, 5, true)
    assert.equal(2, floor:path(5, 5, 2, 1).steps)
  end)
end)

describe("an index", function()
  it("gives the cost of a search in larger mazes, thorough or not", function()
    local rng = mazekit.rng(1, "weighted index")
    for round = 1, 24 do
      local maze = round % 2 == 0 and samples.scattered(40, 50, rng:pick { 0.1, 0.3 }, rng)
        or mazekit.generate { rows = 50, cols = 60, seed = round, braid = rng:float() }
      local travel = any_travel(samples.roughen(maze, rng), rng)
      travel.avoid = nil
      local index = maze:index(tables.merge(travel, { thorough = round % 3 == 0 }))
      for _ = 1, 4 do
        local from = samples.any_room(maze, rng)
        local field = maze:distances(from.row, from.col, travel)
        for _ = 1, 60 do
          local to = samples.any_room(maze, rng)
          assert.equal(field:at(to.row, to.col), (index:cost(from.row, from.col, to.row, to.col)))
        end
      end
    end
  end)

  it("gives the cost that a path does, on any terrain", function()
    each_case("index", 300, function(maze, options, rng)
      options.avoid = nil
      local index, from, to =
        maze:index(options), samples.any_room(maze, rng), samples.any_room(maze, rng)
      local path = maze:path(from.row, from.col, to.row, to.col, options)
      assert.equal(path and path.cost, (index:cost(from.row, from.col, to.row, to.col)))
      assert.equal(path and path.steps, (index:steps(from.row, from.col, to.row, to.col)))
    end)
  end)

  it("is right in wide corridors and halls, with loops and without", function()
    local rng = mazekit.rng(1, "wide")
    for round = 1, 12 do
      local rooms = mazekit.generate { rows = 25, cols = 25, seed = round, braid = round % 3 / 2 }
      local maze = rooms:to_tiles { corridor = 2 + round % 4 }
      for _ = 1, round % 2 * 200 do
        maze:set_solid(
          rng:integer(0, maze.rows - 1),
          rng:integer(0, maze.cols - 1),
          rng:float() < 0.7
        )
      end
      local index = maze:index()
      for _ = 1, 5 do
        local row, col = rng:integer(0, maze.rows - 1), rng:integer(0, maze.cols - 1)
        local field = maze:distances(row, col)
        for _ = 1, 60 do
          local to_row, to_col = rng:integer(0, maze.rows - 1), rng:integer(0, maze.cols - 1)
          assert.equal(field:at(to_row, to_col), (index:steps(row, col, to_row, to_col)))
        end
      end
    end
  end)

  it("is stale once a cost has changed", function()
    local maze = open_floor(2, 2)
    local index = maze:index()
    maze:set_cost(0, 1, 3)
    expect.error("edited since its index was built", index.cost, index, 0, 0, 1, 1)
  end)
end)

describe("rules", function()
  local plain = mazekit.rules.new {
    move = function(_, step)
      return step.open
    end,
  }

  it("pay the maze's costs for `true`, and keep to one-way passages, with powers too", function()
    each_case("rules", 400, function(maze, _, rng)
      local from, to, powers =
        samples.any_room(maze, rng), samples.any_room(maze, rng), rng:integer(0, 2)
      local path = maze:path(from.row, from.col, to.row, to.col, { powers = powers })
      local ruled =
        maze:path(from.row, from.col, to.row, to.col, { powers = powers, rules = plain })
      assert.equal(path and path.cost, ruled and ruled.cost)
    end)
  end)

  it("read a room's cost, and pay exactly the number that they give", function()
    local maze = open_floor(1, 4):set_costs { "1235" }
    local squared = mazekit.rules.new {
      move = function(_, step)
        return step.open and step.to.cost * step.to.cost
      end,
    }
    assert.equal(4 + 9 + 25, maze:solve({ rules = squared }).cost)
  end)

  it("open no door the wrong way, though one that tells it from a seal may pass", function()
    local maze = mazekit.new(1, 3):mark("key", 0, 1):mark("door", 0, 1, "east")
    maze:set_wall(0, 0, "east", false)
    maze:set_one_way(0, 2, "west")
    assert.is_nil((maze:solve { rules = mazekit.rules.keys }))
    local salmon = mazekit.rules.new {
      move = function(_, step)
        return step.open or step.wrong_way and 7
      end,
    }
    assert.equal(8, maze:solve({ rules = salmon }).cost)
    maze:set_sealed(0, 1, "east", true)
    assert.is_nil((maze:solve { rules = salmon }))
  end)
end)
