-- The lattice with what a drawing shows on it: S and G, a path as P, * where that breaks a wall,
-- costs as digits, one-way passages as arrows, a dot in each room of a view, and the ends of links.
local ends = require "mazekit.maze.ends"
local lattice = require "mazekit.maze.lattice"
local links = require "mazekit.maze.links"
local terrain = require "mazekit.maze.terrain"

---@param changes mazekit.Changes
---@param maze mazekit.Maze
---@param path mazekit.Path
local function put_path(changes, maze, path)
  local last, is_flat = nil, links.is_flat_square(maze)
  for row, col in path:rooms() do
    local at = { row = row, col = col }
    changes:put(at, "P")
    if last and is_flat then
      changes:put({ row = (row + last.row) / 2, col = (col + last.col) / 2 }, "P")
    elseif last then
      for _, step in ipairs { { last, at }, { at, last } } do
        local from, to = step[1], step[2]
        local side = maze:side_toward(from.row, from.col, to.row, to.col) --[[@as string]]
        changes:put({ row = from.row, col = from.col, side = side }, "P")
      end
    end
    last = at
  end
  for _, wall in ipairs(path.breaks) do
    changes:put(wall, "*")
  end
end

---@param maze mazekit.Maze
---@param options mazekit.RenderOptions
---@return string[] lines
return function(maze, options)
  local changes, start, goals = lattice.changes(maze), maze.start, maze.goals
  for row, col, cost in terrain.costly_rooms(maze) do
    if not maze:is_solid(row, col) then
      changes:put({ row = row, col = col }, terrain.digit(cost))
    end
  end
  if options.view then
    for row, col in options.view:rooms() do
      changes:put({ row = row, col = col }, not maze:is_solid(row, col) and "." or "#")
    end
  end
  if options.path then
    put_path(changes, maze, options.path)
  end
  for _, sign in ipairs(links.signs(maze)) do
    changes:put(sign, sign.character)
  end
  for _, passage in ipairs(maze:one_ways()) do
    if terrain.ARROWS[passage.side] then
      changes:put(passage, terrain.ARROWS[passage.side])
    end
  end
  if maze.tiles then -- read back as rooms, its first and last would be the solid ones
    local first, last = ends.of(maze)
    start, goals = first, goals[1] and goals or { last }
  end
  for _, goal in ipairs(goals) do
    changes:put(goal, "G")
  end
  if start then
    changes:put(start, "S")
  end
  return lattice.draw(maze, changes)
end
