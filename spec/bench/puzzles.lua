-- How long large puzzles take to make and prove.
local harness = require "harness"
local puzzles = require("mazekit").puzzles

local SEEDS = 20

local REQUESTS = {
  { "escape", "50 x 50, 5 powers", { rows = 50, cols = 50, powers = 5 } },
  { "shortcut", "50 x 50, 5 powers", { rows = 50, cols = 50, powers = 5 } },
  { "pick", "20 x 200, 1 winner", { rows = 20, cols = 200 } },
  { "repair", "20 x 200, 5 powers", { rows = 20, cols = 200, powers = 5 } },
}

local function slowest(kind, options, difficulty)
  local most = 0
  for seed = 1, SEEDS do
    options.seed, options.difficulty = seed, difficulty
    most = math.max(
      most,
      harness.time(function()
        assert(puzzles[kind](options))
      end)
    )
  end
  return most
end

return function()
  harness.heading(
    "Puzzles, ms for the slowest of 20 seeds",
    "kind",
    "size",
    "ungraded",
    "hard",
    "hard vs a second"
  )
  for _, request in ipairs(REQUESTS) do
    local plain, hard = slowest(request[1], request[3]), slowest(request[1], request[3], "hard")
    harness.row(request[1], request[2], plain * 1e3, hard * 1e3, harness.at_most(1, hard))
  end
end
