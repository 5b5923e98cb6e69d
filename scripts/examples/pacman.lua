-- A Pac-Man level: mirrored, with no dead ends, a house for the ghosts and a tunnel round the edge.
local mazekit = require "mazekit"

local house = { row = 4, col = 3, rows = 1, cols = 4 }
local plan = { rows = 10, cols = 10, seed = 3, symmetry = "mirror", halls = { house }, braid = 1 }
local level = assert(mazekit.generate(plan)):to_tiles { posts = true }
level:set_solid(9, 0, false)
level:set_solid(9, 20, false)
level:link(9, 0, 9, 20)
level.start = { row = 19, col = 1 }
for row, col in level:rooms() do
  if not level:is_solid(row, col) and row ~= 9 then
    level:mark("dot", row, col)
  end
end

local to_pacman = level:distances(level.start.row, level.start.col)
print(level)
print(("the tunnel's mouths are %d step apart"):format(level:path(9, 0, 9, 20).steps))
print("a ghost at the east mouth takes the " .. select(3, to_pacman:next_step(9, 20)))
