-- Hexagons
local mazekit = require "mazekit"

return mazekit.generate {
  shape = "hex",
  outline = "hexagon",
  rows = 13,
  place = "border",
  seed = seed,
}
