-- A level returns its maze, marked where the chasers begin, and the player's powers.
local mazekit = require "mazekit"

local maze = mazekit.generate { rows = 9, cols = 14, seed = 6, braid = 0.6, place = "corners" }
assert(maze):mark("chaser", 0, 13):mark("chaser", 8, 0)
return maze, 2
