-- Keys and doors, on hexagons
local mazekit = require "mazekit"

local maze = mazekit.generate {
  shape = "hex",
  rows = 10,
  cols = 10,
  locks = 3,
  seed = seed,
}
return maze, { rules = mazekit.rules.keys }
