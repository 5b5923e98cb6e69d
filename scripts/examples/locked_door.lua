-- Powers break walls, but never a sealed one: the makings of a locked door.
local mazekit = require "mazekit"

local maze = assert(mazekit.generate { rows = 6, cols = 12, seed = 3 })
local vault = { row = 2, col = 8 }
maze.start, maze.goals = { row = 0, col = 0 }, { vault }

for _, _, _, side in maze:neighbors(vault.row, vault.col) do
  maze:set_sealed(vault.row, vault.col, side, true)
end
print(select(2, maze:solve { powers = 100 }))

maze:set_wall(vault.row, vault.col, "south", false) -- the key turns
local path = assert(maze:solve { powers = 2 })
print(maze:render { format = "box", path = path })
print(("%d steps, through %d walls"):format(path.steps, #path.breaks))
