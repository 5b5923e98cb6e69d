-- A dungeon: halls, a few loops, sparse corridors, and a key in the dead end farthest from the goal.
local mazekit = require "mazekit"

local maze = assert(mazekit.generate {
  rows = 10,
  cols = 19,
  algorithm = "growing_tree",
  seed = 12,
  halls = { { row = 1, col = 2, rows = 3, cols = 4 }, { row = 6, col = 11, rows = 3, cols = 5 } },
  loops = 2,
  place = "corners",
  trim = 2,
})

local field = maze:distances(maze.goals[1].row, maze.goals[1].col)
local key, farthest = nil, 0
for _, room in ipairs(maze:dead_ends()) do
  local steps = field:at(room.row, room.col) or 0
  if steps > farthest and room.row + room.col > 0 then
    key, farthest = room, steps
  end
end
assert(key, "no dead end is left")
maze:mark("key", key.row, key.col)
print(maze:render { format = "box" })
