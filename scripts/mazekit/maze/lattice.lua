-- The lattice is a square maze drawn with one character for each room, wall and corner. It is the
-- `#` text, and the other drawings of a room maze are made from it.
local core = require "mazekit.core"
local places = require "mazekit.base.text.places"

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
    for room in places(rooms, "#") do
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

---@class mazekit.lattice
local lattice = { MOVES = MOVES }

---@param maze mazekit.Maze
---@return string[] lines with nothing but its rooms and walls
function lattice.walls(maze)
  return fill_cut_rooms(draw_walls(maze))
end

---Changes the character of a room, or of one of its walls.
---@param changes table<integer, table<integer, string>> by line and column
---@param at mazekit.Position|mazekit.Wall a position may lie halfway between two rooms
---@param character string
function lattice.put(changes, at, character)
  local move = MOVES[at.side] or { 0, 0 }
  local y = 2 * at.row + 2 + move[1]
  changes[y] = changes[y] or {}
  changes[y][2 * at.col + 2 + move[2]] = character
end

---@param maze mazekit.Maze
---@param changes? table<integer, table<integer, string>> from `put`
---@return string[] lines with the entrances open, and those changes
function lattice.draw(maze, changes)
  local lines, gaps = lattice.walls(maze), {}
  for _, gap in ipairs(maze.entrances or {}) do
    lattice.put(gaps, gap, " ")
  end
  for _, layer in ipairs { gaps, changes } do
    for y, characters in pairs(layer) do
      lines[y] = core.patch(lines[y], characters)
    end
  end
  return lines
end

return lattice
