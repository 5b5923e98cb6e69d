-- Many queries on one maze, against the textbook search that stops at its goal.
local corpus = require "spec.support.corpus"
local harness = require "harness"
local mazekit = require "mazekit"
local workloads = require "workloads"

local SIDE, SEARCHED = 1024, 30

local CASES = {
  { "perfect", braid = 0, queries = 100000, textbook = 10000, build = 3 },
  { "5% braided", braid = 0.05, queries = 2000, textbook = 100 },
  { "50% braided", braid = 0.5, queries = 2000, textbook = 200 },
  { "scattered", queries = 100, path = 1 },
  { "open", queries = 2000, path = 1 },
}

local function ask(object, method, ends, count)
  for at = 1, 4 * count, 4 do
    method(object, ends[at], ends[at + 1], ends[at + 2], ends[at + 3])
  end
end

local function check_answers(maze, index, plain, ends)
  for at = 1, 4 * SEARCHED, 4 do
    local steps = plain:steps(table.unpack(ends, at, at + 3))
    local path = maze:path(table.unpack(ends, at, at + 3))
    assert(steps == (index:steps(table.unpack(ends, at, at + 3)) or -1), "the answers differ")
    assert(steps == (path and path.steps or -1), "the answers differ")
  end
end

local function random_ends()
  local rng, ends = mazekit.rng(1), {}
  for index = 1, 400000 do
    ends[index] = rng:integer(0, SIDE - 1)
  end
  return ends
end

local function random_pairs()
  local ends = random_ends()
  -- stylua: ignore
  harness.heading("Random pairs of rooms, 1024 x 1024, µs a query",
    "maze", "index:steps", "maze:path", "textbook", "index vs textbook", "index vs maze:path",
    "build, in full searches")
  for _, case in ipairs(CASES) do
    local maze = case.braid
        and mazekit.generate { rows = SIDE, cols = SIDE, seed = 1, braid = case.braid }
      or workloads.maze(case[1], SIDE)
    local plain, index = workloads.plain(maze), maze:index()
    check_answers(maze, index, plain, ends)
    -- stylua: ignore
    local ours, path, textbook, build, search = harness.race(5, {
      function() ask(index, index.steps, ends, case.queries) end,
      function() ask(maze, maze.path, ends, SEARCHED) end,
      function() ask(plain, plain.steps, ends, SEARCHED) end,
      function() maze:index() end,
      function() plain:textbook(SIDE // 2, SIDE // 2) end,
    })
    ours, path, textbook = ours / case.queries, path / SEARCHED, textbook / SEARCHED
    -- stylua: ignore
    harness.row(case[1], ours * 1e6, path * 1e6, textbook * 1e6,
      harness.at_least(case.textbook, textbook / ours), harness.at_least(case.path, path / ours),
      harness.at_most(case.build, build / search))
  end
end

local function by_cost()
  -- stylua: ignore
  harness.heading("Random pairs of rooms by cost, 1024 x 1024, µs a query",
    "maze", "index:cost", "maze:path", "index vs maze:path", "build, ms")
  local function with_one_ways(maze)
    local rng = mazekit.rng(2)
    for _ = 1, 1000 do
      maze:set_one_way(
        rng:integer(1, SIDE - 2),
        rng:integer(1, SIDE - 2),
        rng:pick { "east", "north" }
      )
    end
    return maze
  end
  for _, case in ipairs {
    { "5% braided, with costs 1 to 9", workloads.add_costs(workloads.maze("5% braided", SIDE)) },
    { "5% braided, with one-way passages", with_one_ways(workloads.maze("5% braided", SIDE)) },
    {
      "50% braided, cutting corners",
      workloads.maze("braided", SIDE),
      { diagonal = true, cut_corners = true },
    },
  } do
    local maze, options, ends, index = case[2], case[3], random_ends(), nil
    local function search(_, ...)
      local row, col, to_row, to_col = ...
      local path = maze:path(row, col, to_row, to_col, options)
      assert((path and path.cost) == index:cost(...), "the answers differ")
    end
    -- stylua: ignore
    local build = harness.time(function() index = maze:index(options) end)
    -- stylua: ignore
    local ours, path = harness.race(3, {
      function() ask(index, index.cost, ends, 2000) end,
      function() ask(maze, search, ends, 10) end,
    })
    ours, path = ours / 2000, path / 10
    harness.row(case[1], ours * 1e6, path * 1e6, harness.at_least(20, path / ours), build * 1e3)
  end
end

local function moving_ai()
  local map = "movingai/mazes/maze512-1-0.map"
  if not corpus.present then
    return print("\nSkipped: MAZEKIT_CORPUS names no folder with " .. map)
  end
  local plain, count = workloads.plain(assert(mazekit.load(corpus.path(map)))), 0
  local function load_and_solve()
    local index = assert(mazekit.load(corpus.path(map))):index()
    local problems = corpus.scenarios(map .. ".scen")
    for _, problem in ipairs(problems) do
      assert(index:steps(table.unpack(problem)) == problem.steps, "a wrong answer")
    end
    count = #problems
  end
  -- stylua: ignore
  local ours, search = harness.race(9, { load_and_solve, function() plain:textbook(1, 1) end })
  -- stylua: ignore
  harness.heading("Moving AI's maze512-1-0, with loading the map and the problems",
    "problems", "ms", "textbook search, ms", "time vs search")
  harness.row(count, ours * 1e3, search * 1e3, harness.at_most(100, ours / search))
end

return function()
  random_pairs()
  by_cost()
  moving_ai()
end
