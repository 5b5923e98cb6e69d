-- Micromouse mazes, whose files give each cell's four walls, with x to the right and y upward.
local core = require "mazekit.core"
local source = require "mazekit.base.input.source"

-- A cell's walls add up to a number, in which these are the bits.
local SIDES = { "north", "east", "south", "west" }

---@class mazekit.mouse
local mouse = {}

---The mouse starts at the bottom left, and makes for the center.
---@param maze mazekit.Maze
function mouse.place_ends(maze)
  local goals = {}
  for row = math.floor((maze.rows - 1) / 2), math.floor(maze.rows / 2) do
    for col = math.floor((maze.cols - 1) / 2), math.floor(maze.cols / 2) do
      goals[#goals + 1] = maze:has_room(row, col) and { row = row, col = col } or nil
    end
  end
  maze.start = maze:has_room(maze.rows - 1, 0) and { row = maze.rows - 1, col = 0 } or nil
  maze.goals = goals
end

---@param width integer
---@param height integer
---@param cell fun(x: integer, y: integer): walls: integer, line: integer?
---@return mazekit.Maze
function mouse.assemble(width, height, cell)
  local maze = core.new_maze(height, width)
  local function each_wall(action)
    for row, col in maze:rooms() do
      local walls, line = cell(col, height - 1 - row)
      for index, side in ipairs(SIDES) do
        action(row, col, side, walls % 2 ^ index >= 2 ^ (index - 1), line)
      end
    end
  end
  each_wall(function(row, col, side, stands)
    if not stands and not maze:is_sealed(row, col, side) then
      maze:set_wall(row, col, side, false)
    end
  end)
  each_wall(function(row, col, side, stands, line)
    if stands ~= maze:has_wall(row, col, side) then
      local cause = stands and "has a %s wall that its neighbor lacks"
        or "has no wall on the %s border"
      source.refuse(line, "the cell x = %d, y = %d " .. cause, col, height - 1 - row, side)
    end
  end)
  mouse.place_ends(maze)
  return maze
end

return mouse
