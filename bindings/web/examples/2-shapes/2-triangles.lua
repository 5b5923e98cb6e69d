-- Triangles
local mazekit = require "mazekit"

return mazekit.generate {
  shape = "triangle",
  outline = "triangle",
  rows = 14,
  place = "border",
  seed = seed,
}
