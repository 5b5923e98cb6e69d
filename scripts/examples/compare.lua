-- Measures each algorithm's texture: means over 20 mazes of 100 x 100, solved corner to corner.
local mazekit = require "mazekit"

local SEEDS = 20

print "| algorithm | dead ends | solution | turns on it | decisions on it |\n|---|---|---|---|---|"
for _, algorithm in ipairs(mazekit.algorithms) do
  local total = { dead_ends = 0, solution = 0, turns = 0, decisions = 0 }
  for seed = 1, SEEDS do
    local maze =
      assert(mazekit.generate { rows = 100, cols = 100, algorithm = algorithm, seed = seed })
    local analysis = maze:analyze()
    for name, sum in pairs(total) do
      total[name] = sum + analysis[name] / SEEDS
    end
  end
  local turns, decisions = total.turns / total.solution, total.decisions / total.solution
  local line = "| %s | %.1f%% | %.0f steps | %.0f%% | %.0f%% |"
  print(line:format(algorithm, total.dead_ends / 100, total.solution, turns * 100, decisions * 100))
end
