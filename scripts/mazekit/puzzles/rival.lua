-- Finds a puzzle's rival solution, which a unique puzzle must not have.

---A second way from the start to the goal that is as short as the best, if there is one.
---@param maze mazekit.Maze
---@param powers integer
---@return mazekit.Path?
return function(maze, powers)
  local start, goal = assert(maze.start), maze.goals[1]
  return maze:rival_path(start.row, start.col, goal.row, goal.col, { powers = powers })
end
