-- Irregular cells
local mazekit = require "mazekit"

return mazekit.generate {
  shape = "voronoi",
  rows = 14,
  cols = 14,
  place = "corners",
  seed = seed,
}
