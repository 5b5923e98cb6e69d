-- Floors on a torus
local mazekit = require "mazekit"

-- Enter, or a tap on your own room, takes the stairs.
return mazekit.generate {
  rows = 9,
  cols = 6,
  floors = 2,
  wrap = "both",
  place = "farthest",
  seed = seed,
}
