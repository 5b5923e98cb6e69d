-- A level returns its maze, marked where the chasers begin, and the player's powers.
local mazekit = require "mazekit"

local maze = mazekit.generate { rows = 9, cols = 14, seed = 6, braid = 0.6, place = "corners" }
maze = assert(assert(maze):halls { { row = 2, col = 4, rows = 5, cols = 6 } })
maze:set_costs(function(row, col)
  return (row - 4) ^ 2 + (col - 6.5) ^ 2 < 3 and 3 or 1 -- a patch of mud
end)
maze:mark("chaser", 2, 9):mark("chaser", 8, 0):mark("chaser", 6, 12)
return maze, 2
