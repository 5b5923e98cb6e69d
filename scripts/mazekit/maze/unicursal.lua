-- Turns a perfect maze into a labyrinth: one path, with no choices, through every room.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local grid = require "mazekit.maze.grid"
local links = require "mazekit.maze.links"
local terrain = require "mazekit.maze.terrain"

-- For each side of a room, the two quarters along it, and the side of the first that faces the second.
-- stylua: ignore
local QUARTERS = {
  north = { { 0, 0 }, { 0, 1 }, "east" }, south = { { 1, 0 }, { 1, 1 }, "east" },
  west = { { 0, 0 }, { 1, 0 }, "south" }, east = { { 0, 1 }, { 1, 1 }, "south" },
}

---@param maze mazekit.Maze
local function check_source(maze)
  local flaw = maze.shape ~= "square" and "one of the shape " .. maze.shape
    or maze.tiles and "a tile maze"
    or links.feature_of(maze) and "one with " .. links.feature_of(maze)
    or terrain.of(maze) and "one with " .. terrain.of(maze)
    or not core.census(maze).perfect and "one with loops or several parts"
  if flaw then
    check.fail("bad maze: expected a perfect maze of square rooms, got " .. flaw)
  end
end

---@class mazekit.Maze
local Maze = {}

---A labyrinth twice as high and as wide as this perfect square maze, with one path through every room.
---A wall runs down the middle of each corridor, and the path follows it out and back. The start and the
---goal lie side by side, in the first row. Marks and seals are left behind.
---
---Example: `print(mazekit.generate({ rows = 3, cols = 5, seed = 1 }):unicursal())`
---@return mazekit.Maze
function Maze:unicursal()
  check_source(check.object(self, "self", "maze"))
  local made = check.forward(core.new_maze, 2 * self.rows, 2 * self.cols)
  local lines = grid.lines(core.room_plane(self), self.cols)
  for row, line in ipairs(lines) do
    lines[row] = core.interleave(line, line):rep(2)
  end
  core.apply_room_plane(made, table.concat(lines))
  for row, col in self:rooms() do
    for side, quarters in pairs(QUARTERS) do
      local one, other = quarters[1], quarters[2]
      if self:has_wall(row, col, side) then
        made:set_wall(2 * row + one[1], 2 * col + one[2], quarters[3], false)
      else
        made:set_wall(2 * row + one[1], 2 * col + one[2], side, false)
        made:set_wall(2 * row + other[1], 2 * col + other[2], side, false)
      end
    end
  end
  -- So far the path is a ring. One wall cuts it open.
  local start = assert(ends.corners(made))
  made:set_wall(start.row, start.col, "east", true)
  made.start, made.goals = start, { { row = start.row, col = start.col + 1 } }
  core.notes(made).seed = self.seed
  return made
end

return Maze
