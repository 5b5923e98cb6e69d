-- The generators against plain C, and how their time grows.
local baselines = require "baselines"
local harness = require "harness"
local mazekit = require "mazekit"

local SIDE, TEN_TIMES, SEEDS = 1024, 3238, 6
local TARGETS = { { "backtracker", 2 }, { "wilson", 2 }, { "prim", 3 }, { "kruskal", 4 } }

-- Over several seeds, since a random walk's time varies widely.
local function generating(algorithm, side, seeds)
  return function()
    for seed = 1, seeds do
      mazekit.generate { rows = side, cols = side, algorithm = algorithm, seed = seed }
    end
  end
end

local function against_c()
  harness.heading(
    "Generating, 1024 x 1024, ns a room",
    "algorithm",
    "mazekit",
    "plain C",
    "time vs C"
  )
  for _, target in ipairs(TARGETS) do
    local ours, plain = harness.race(3, {
      generating(target[1], SIDE, SEEDS),
      function()
        for seed = 1, SEEDS do
          assert(baselines.generate(target[1], SIDE, seed) == SIDE ^ 2 - 1)
        end
      end,
    })
    local ns = 1e9 / SIDE ^ 2 / SEEDS
    harness.row(target[1], ours * ns, plain * ns, harness.at_most(target[2], ours / plain))
  end
end

local function growth()
  harness.heading(
    "Generating, ms",
    "algorithm",
    "a million rooms",
    "ten million",
    "time a room, ten vs one"
  )
  for _, algorithm in ipairs(mazekit.algorithms) do
    local small = harness.time(generating(algorithm, SIDE, 3)) / 3
    local large = algorithm ~= "aldous_broder" and harness.time(generating(algorithm, TEN_TIMES, 1))
    harness.row(
      algorithm,
      small * 1e3,
      large and large * 1e3 or "",
      large and harness.at_most(2.5, large / small / 10) or ""
    )
  end
end

return function()
  against_c()
  growth()
end
