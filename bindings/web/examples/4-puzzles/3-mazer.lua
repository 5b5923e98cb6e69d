-- Mend a Mazer board
local mazekit = require "mazekit"

return mazekit.puzzles.repair {
  rows = 7,
  cols = 12,
  powers = 2,
  seed = seed,
}
