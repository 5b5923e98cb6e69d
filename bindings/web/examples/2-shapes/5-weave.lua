-- A weave
local mazekit = require "mazekit"

local maze = mazekit.generate {
  rows = 14,
  cols = 14,
  weave = 0.7,
  place = "corners",
  seed = seed,
}
return maze, { theme = "night" }
