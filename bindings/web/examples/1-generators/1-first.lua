-- A first maze
local mazekit = require "mazekit"

-- Return a maze to see it. Try "wilson", "kruskal", "prim" or
-- "division". `seed` is the number in the seed control.
return mazekit.generate {
  rows = 16,
  cols = 16,
  algorithm = "backtracker",
  place = "border",
  seed = seed,
}
