-- The lattice with what a drawing shows on it: S and G, a path as P, and * where that breaks a wall.
local ends = require "mazekit.maze.ends"
local lattice = require "mazekit.maze.lattice"

---@param changes table
---@param path mazekit.Path
local function put_path(changes, path)
  local last
  for row, col in path:rooms() do
    local at = { row = row, col = col }
    lattice.put(changes, at, "P")
    if last then
      lattice.put(changes, { row = (row + last.row) / 2, col = (col + last.col) / 2 }, "P")
    end
    last = at
  end
  for _, wall in ipairs(path.breaks) do
    lattice.put(changes, wall, "*")
  end
end

---@param maze mazekit.Maze
---@param path? mazekit.Path
---@return string[] lines
return function(maze, path)
  local changes, start, goals = {}, maze.start, maze.goals
  if path then
    put_path(changes, path)
  end
  if maze.tiles then -- read back as rooms, its first and last would be the solid ones
    local first, last = ends.of(maze)
    start, goals = first, goals[1] and goals or { last }
  end
  for _, goal in ipairs(goals) do
    lattice.put(changes, goal, "G")
  end
  if start then
    lattice.put(changes, start, "S")
  end
  return lattice.draw(maze, changes)
end
