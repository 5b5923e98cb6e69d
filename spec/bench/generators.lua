-- The generators against plain C, and how their time grows.
local baselines = require "baselines"
local harness = require "harness"
local mazekit = require "mazekit"

local SIDE, TEN_TIMES, SEEDS = 1024, 3238, 6
local RIVALS = { "backtracker", "wilson", "prim", "kruskal" }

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
  for _, algorithm in ipairs(RIVALS) do
    local ours, plain = harness.race(3, {
      generating(algorithm, SIDE, SEEDS),
      function()
        for seed = 1, SEEDS do
          assert(baselines.generate(algorithm, SIDE, seed) == SIDE ^ 2 - 1)
        end
      end,
    })
    local ns = 1e9 / SIDE ^ 2 / SEEDS
    harness.row(algorithm, ours * ns, plain * ns, harness.at_most(1.5, ours / plain))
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

-- The median seed, since for a few the ends are found late, and then take far longer.
local function farthest_on_rings()
  -- stylua: ignore
  harness.heading('Braided rings with `place = "farthest"`, ms for the median of five seeds',
    "rings", "ms", "at ten times the rooms", "time vs the smaller")
  local function median(rings)
    local seconds = {}
    for seed = 1, 5 do
      seconds[seed] = harness.time(function()
        mazekit.generate {
          shape = "polar",
          rows = rings,
          seed = seed,
          braid = 0.5,
          place = "farthest",
        }
      end)
    end
    table.sort(seconds)
    return seconds[3]
  end
  for _, rings in ipairs { { 50, 158 }, { 100, 316 } } do
    local small, large = median(rings[1]), median(rings[2])
    harness.row(rings[1], small * 1e3, large * 1e3, harness.at_most(15, large / small))
  end
end

return function()
  against_c()
  growth()
  farthest_on_rings()
end
