-- The lattice with what a drawing shows on it: S and G, a path as P, * where that breaks a wall,
-- costs as digits, one-way passages as arrows, and a dot in each room of a view.
local ends = require "mazekit.maze.ends"
local lattice = require "mazekit.maze.lattice"
local terrain = require "mazekit.maze.terrain"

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
---@param options mazekit.RenderOptions
---@return string[] lines
return function(maze, options)
  local changes, start, goals = {}, maze.start, maze.goals
  for row, col, cost in terrain.costly_rooms(maze) do
    if not maze:is_solid(row, col) then
      lattice.put(changes, { row = row, col = col }, terrain.digit(cost))
    end
  end
  if options.view then
    for row, col in options.view:rooms() do
      lattice.put(changes, { row = row, col = col }, not maze:is_solid(row, col) and "." or "#")
    end
  end
  if options.path then
    put_path(changes, options.path)
  end
  for _, passage in ipairs(maze:one_ways()) do
    lattice.put(changes, passage, terrain.ARROWS[passage.side])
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
