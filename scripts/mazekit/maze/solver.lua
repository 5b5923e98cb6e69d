-- mazekit.solver: path and distance searches behind one object that remembers the last.
local check = require "mazekit.base.check"

---@class mazekit.LastSearch: mazekit.Position
---@field maze mazekit.Maze
---@field powers? integer
---@field field? mazekit.Field

---@class mazekit.Solver
---@field maze mazekit.Maze
---@field package path? mazekit.Path
---@field package last? mazekit.LastSearch
local Solver = {}
Solver.__index = Solver

---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param powers? integer
---@return integer? steps
function Solver:path_search(from_row, from_col, to_row, to_col, powers)
  check.self(self, Solver, "solver")
  local maze = self.maze
  local path =
    check.forward(maze.path, maze, from_row, from_col, to_row, to_col, { powers = powers })
  -- Counting waits until it is asked for, on a copy that later edits cannot reach.
  self.last = { maze = maze:copy(), row = from_row, col = from_col, powers = powers }
  self.path = path
  return path and path.steps
end

---@param steps integer
---@return integer rooms at exactly that distance from the last search's start, with its powers
function Solver:num_reachable(steps)
  check.self(self, Solver, "solver")
  local last = self.last
  if not last then
    check.fail "num_reachable needs a search first: call path_search"
  end
  ---@cast last -nil
  last.field = last.field or last.maze:distances(last.row, last.col, { powers = last.powers })
  return last.field:count(check.count(steps, "steps"))
end

---@param row integer
---@param col integer
---@return boolean
function Solver:on_path(row, col)
  check.self(self, Solver, "solver")
  check.forward(self.maze.neighbors, self.maze, row, col)
  return self.path ~= nil and self.path:contains(row, col)
end

---@return string
function Solver:__tostring()
  return self.maze:render { path = self.path }
end

---@param maze mazekit.Maze
---@return mazekit.Solver
return function(maze)
  return setmetatable({ maze = check.object(maze, "maze", "maze") }, Solver)
end
