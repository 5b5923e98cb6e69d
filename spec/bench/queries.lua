-- Many queries on one maze, against the textbook search that stops at its goal.
local harness = require "harness"
local mazekit = require "mazekit"
local workloads = require "workloads"

local SIDE, SEARCHED = 1024, 30

local CASES = {
  { "perfect", braid = 0, queries = 100000, target = 10000 },
  { "5% braided", braid = 0.05, queries = 2000, target = 100 },
  { "50% braided", braid = 0.5, queries = 500, target = 20 },
}

local function ask(object, method, ends, count)
  for at = 1, 4 * count, 4 do
    method(object, ends[at], ends[at + 1], ends[at + 2], ends[at + 3])
  end
end

return function()
  local rng, ends = mazekit.rng(1), {}
  for index = 1, 400000 do
    ends[index] = rng:integer(0, SIDE - 1)
  end
  harness.heading(
    "Random pairs of rooms, 1024 x 1024",
    "maze",
    "index:steps, µs",
    "textbook, µs",
    "vs textbook",
    "build, ms",
    "build vs a full search"
  )
  for _, case in ipairs(CASES) do
    local maze = mazekit.generate { rows = SIDE, cols = SIDE, seed = 1, braid = case.braid }
    local plain, index = workloads.plain(maze), maze:index()
    for at = 1, 4 * SEARCHED, 4 do
      assert(
        index:steps(table.unpack(ends, at, at + 3)) == plain:steps(table.unpack(ends, at, at + 3))
      )
    end
    -- stylua: ignore
    local ours, textbook, build, search = harness.race(5, {
      function() ask(index, index.steps, ends, case.queries) end,
      function() ask(plain, plain.steps, ends, SEARCHED) end,
      function() maze:index() end,
      function() plain:textbook(0, 0) end,
    })
    ours, textbook = ours / case.queries, textbook / SEARCHED
    harness.row(
      case[1],
      ours * 1e6,
      textbook * 1e6,
      harness.at_least(case.target, textbook / ours),
      build * 1e3,
      case.braid == 0 and harness.at_most(3, build / search)
        or harness.at_least(nil, build / search)
    )
  end
end
