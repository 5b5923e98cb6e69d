-- Break two walls
local mazekit = require "mazekit"

-- Hold Shift, or press Power, to break a wall.
return mazekit.puzzles.shortcut {
  rows = 12,
  cols = 12,
  powers = 2,
  winding = true,
  seed = seed,
}
