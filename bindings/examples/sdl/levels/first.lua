-- A level returns its maze, the player's powers, and where the chasers begin.
local mazekit = require "mazekit"

local maze = mazekit.generate { rows = 9, cols = 14, seed = 6, braid = 0.6, place = "corners" }
return maze, 2, { { row = 0, col = 13 }, { row = 8, col = 0 } }
