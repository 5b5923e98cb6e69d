-- Rings
local mazekit = require "mazekit"

local maze = mazekit.generate {
  shape = "polar",
  rows = 9,
  place = "farthest",
  seed = seed,
}
return maze, { theme = "blueprint" }
