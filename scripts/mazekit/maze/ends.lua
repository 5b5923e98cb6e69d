-- Where a walk through a maze begins and ends, when the maze does not say.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local grid = require "mazekit.maze.grid"

---@class mazekit.ends
local ends = {}

---@param maze mazekit.Maze
---@return mazekit.Position? first
---@return mazekit.Position? last
function ends.corners(maze)
  local plane = core.room_plane(maze)
  local first = plane:find(" ", 1, true)
  if not first then
    return nil, nil
  end
  local last = plane:sub(-1) == " " and #plane or #plane + 1 - plane:reverse():find(" ", 1, true)
  return grid.position(maze, first - 1), grid.position(maze, last - 1)
end

---@param a mazekit.Position?
---@param b mazekit.Position?
---@return boolean
local function same(a, b)
  return a ~= nil and b ~= nil and a.row == b.row and a.col == b.col
end

---The maze's own start and first goal, else its entrances, else its first and last room that is not solid.
---@param maze mazekit.Maze
---@return mazekit.Position? start nil only if every room is solid
---@return mazekit.Position? goal
function ends.of(maze)
  local start, goal = maze.start, maze.goals[1]
  if start and goal then
    return start, goal
  end
  local entrances = maze.entrances or {}
  ---@type mazekit.Position?, mazekit.Position?
  local first, last = entrances[1], entrances[#entrances]
  local use_entrances = #entrances >= 2
    or (#entrances == 1 and (start or goal) and not same(first, start or goal))
  if not use_entrances then
    first, last = ends.corners(maze)
  end
  if same(start, last) or same(goal, first) then
    first, last = last, first
  end
  return start or first, goal or last
end

---@param maze mazekit.Maze
---@param from mazekit.Position
---@param to? mazekit.Position the nearest goal, if left out
---@param options? mazekit.PathOptions
---@return mazekit.Path? path
---@return string? message
function ends.path(maze, from, to, options)
  local path, message
  if to then
    path, message = check.forward_all(maze.path, maze, from.row, from.col, to.row, to.col, options)
  else
    path, message = check.forward_all(maze.path_to_goal, maze, from.row, from.col, options)
  end
  return path, message
end

---@param maze mazekit.Maze
---@param options? mazekit.PathOptions
---@return mazekit.Path? path from the start to the nearest goal
---@return string? message
function ends.solve(maze, options)
  local start, goal = ends.of(maze)
  if not start or not goal then
    return nil, "no path: every room is solid"
  end
  return ends.path(maze, start, not maze.goals[1] and goal or nil, options)
end

return ends
