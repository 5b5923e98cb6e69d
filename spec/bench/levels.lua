-- Whole levels, with their proofs.
local harness = require "harness"
local mazekit = require "mazekit"

local CASES = {
  { "a perfect maze", mazekit.generate },
  { "a braided maze", mazekit.generate, braid = 0.5 },
  { "a dungeon", mazekit.dungeon },
  { "a cave", mazekit.cave },
}

return function()
  -- stylua: ignore
  harness.heading("Levels with 8 locks, 200 x 200, over 5 seeds",
    "level", "slowest, ms", "slowest vs a second")
  for _, case in ipairs(CASES) do
    local most = 0
    for seed = 1, 5 do
      local seconds = harness.time(function()
        assert(case[2] { rows = 200, cols = 200, seed = seed, braid = case.braid, locks = 8 })
      end)
      most = math.max(most, seconds)
    end
    harness.row(case[1], most * 1e3, harness.at_most(1, most))
  end
end
