-- The lattice is a square maze drawn with one character for each room, wall and corner. It is the
-- `#` text, and the other drawings of a room maze are made from it.
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local markers = require "mazekit.formats.markers"

local EAST, SOUTH = 1, 2
local MOVES = { north = { -1, 0 }, east = { 0, 1 }, south = { 1, 0 }, west = { 0, -1 } }

---@param maze mazekit.Maze
---@return string[]
local function draw_walls(maze)
  local cols = maze.cols
  local rooms, solid = core.room_plane(maze), {}
  local east = core.translate(core.wall_plane(maze, EAST), "X", "#")
  local south = core.translate(core.wall_plane(maze, SOUTH), "X", "#")
  if maze.tiles then -- a solid room is walled off, from inside too
    for room in markers.places(rooms, "#") do
      solid[room] = "#"
    end
    east, south = core.patch(east, solid), core.patch(south, solid)
  end
  local corners = ("#"):rep(cols + 1)
  local lines = { ("#"):rep(2 * cols + 1) }
  for first = 1, #rooms, cols do
    local last = first + cols - 1
    lines[#lines + 1] = core.interleave("#" .. east:sub(first, last), rooms:sub(first, last))
    lines[#lines + 1] = core.interleave(corners, south:sub(first, last))
  end
  return lines
end

---Fills with "~" the rooms cut away, and the walls and corners that touch no other kind.
---@param lines string[]
---@return string[]
local function fill_cut_rooms(lines)
  local function is_gone(y, x)
    local character = x > 0 and lines[y] and lines[y]:sub(x, x) or ""
    return character == "" or character == "~"
  end
  local filled = {}
  for y, line in ipairs(lines) do
    local above, below = y - y % 2, y + y % 2
    local changes = {}
    for x = 1, ((lines[above] or "") .. (lines[below] or "")):find("~", 1, true) and #line or 0 do
      local left, right = x - x % 2, x + x % 2
      if
        is_gone(above, left)
        and is_gone(above, right)
        and is_gone(below, left)
        and is_gone(below, right)
      then
        changes[x] = "~"
      end
    end
    filled[y] = next(changes) and core.patch(line, changes) or line
  end
  return filled
end

---@param maze mazekit.Maze
---@param path? mazekit.Path
---@return table<integer, table<integer, string>> changes by line and column
local function overlay(maze, path)
  local changes = {}
  local function put(row, col, character, side)
    local move = MOVES[side] or { 0, 0 }
    local y = 2 * row + 2 + move[1]
    changes[y] = changes[y] or {}
    changes[y][2 * col + 2 + move[2]] = character
  end
  for _, gap in ipairs(maze.entrances or {}) do
    put(gap.row, gap.col, " ", gap.side)
  end
  if path then
    local last_row, last_col
    for row, col in path:rooms() do
      put(row, col, "P")
      put((row + (last_row or row)) / 2, (col + (last_col or col)) / 2, "P")
      last_row, last_col = row, col
    end
    for _, wall in ipairs(path.breaks) do
      put(wall.row, wall.col, "*", wall.side)
    end
  end
  local start, goals = maze.start, maze.goals
  if maze.tiles then -- read back as rooms, its first and last would be the solid ones
    local first, last = ends.of(maze)
    start, goals = first, goals[1] and goals or { last }
  end
  for _, goal in ipairs(goals) do
    put(goal.row, goal.col, "G")
  end
  if start then
    put(start.row, start.col, "S")
  end
  return changes
end

---@class mazekit.lattice
local lattice = { MOVES = MOVES }

---@param maze mazekit.Maze
---@return string[] lines with nothing but its rooms and walls
function lattice.walls(maze)
  return fill_cut_rooms(draw_walls(maze))
end

---@param maze mazekit.Maze
---@param path? mazekit.Path drawn with P, and * where it breaks a wall
---@return string[] lines
function lattice.draw(maze, path)
  local lines = lattice.walls(maze)
  for y, changes in pairs(overlay(maze, path)) do
    lines[y] = core.patch(lines[y], changes)
  end
  return lines
end

return lattice
