-- The lattice is a square maze drawn with one character for each room, wall and corner. It is the
-- `#` text, and the other drawings of a room maze are made from it.
local core = require "mazekit.core"
local links = require "mazekit.maze.links"
local places = require "mazekit.base.text.places"

local EAST, SOUTH = 1, 2
local SIDES = { "north", "east", "south", "west" }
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

---Fills with "~" the rooms cut away, and the walls and corners that touch only such rooms.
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

---Gives each floor a border of its own, with a column of "~" between them.
---@param lines string[]
---@param maze mazekit.Maze
---@return string[] lines
local function separate_floors(lines, maze)
  local span = math.floor(2 * maze.cols / maze.floors)
  for y = 1, #lines do
    local parts = {}
    for floor = 1, maze.floors do
      parts[floor] = "#" .. lines[y]:sub((floor - 1) * span + 2, floor * span + 1)
    end
    lines[y] = table.concat(parts, "~")
  end
  return lines
end

---@class mazekit.lattice
local lattice = { MOVES = MOVES }

---@param maze mazekit.Maze
---@return string[] lines with nothing but its rooms and walls
function lattice.walls(maze)
  if maze.floors == 1 then
    return fill_cut_rooms(draw_walls(maze))
  end
  local lines = fill_cut_rooms(separate_floors(draw_walls(maze), maze))
  local gaps, pitch = {}, 2 * maze.cols / maze.floors + 2
  for floor = 1, maze.floors - 1 do
    gaps[math.floor(floor * pitch)] = " "
  end
  for y = 1, #lines do
    lines[y] = core.patch(lines[y], gaps)
  end
  return lines
end

---Characters to put on a maze's lattice.
---@class mazekit.Changes
---@field lines table<integer, table<integer, string>> by line and column
---@field package width number of a floor, in rooms
local Changes = {}
Changes.__index = Changes

---@param maze mazekit.Maze
---@return mazekit.Changes
function lattice.changes(maze)
  return setmetatable({ lines = {}, width = maze.cols / maze.floors }, Changes)
end

---@param at mazekit.Position|mazekit.Wall a position may lie halfway between two rooms
---@return integer y, integer x of a room, or of one of its walls
function Changes:place_of(at)
  local move = MOVES[at.side] or { 0, 0 }
  return 2 * at.row + 2 + move[1], 2 * (at.col + math.floor(at.col / self.width)) + 2 + move[2]
end

---@param at mazekit.Position|mazekit.Wall
---@param character string
function Changes:put(at, character)
  local y, x = self:place_of(at)
  self.lines[y] = self.lines[y] or {}
  self.lines[y][x] = character
end

---Opens both ends of each wrap and tunnel, and puts back a wall that was given up for a link.
---@param changes mazekit.Changes
---@param maze mazekit.Maze
local function put_far_walls(changes, maze)
  for _, link in ipairs(maze:links()) do
    local there, back = links.is_open(maze, link)
    for _, at in ipairs { link, link.to } do
      if MOVES[at.side] then
        changes:put(at, (there or back) and " " or "#")
      end
      for index, edge in ipairs(maze:edges(at.row, at.col)) do
        if not edge.side then
          changes:put({ row = at.row, col = at.col, side = SIDES[index] }, "#")
        end
      end
    end
  end
end

---@param maze mazekit.Maze
---@param changes? mazekit.Changes
---@return string[] lines with the entrances open, and those changes
function lattice.draw(maze, changes)
  local lines, gaps = lattice.walls(maze), lattice.changes(maze)
  put_far_walls(gaps, maze)
  for _, gap in ipairs(maze.entrances or {}) do
    gaps:put(gap, " ")
  end
  for _, layer in ipairs { gaps, changes } do
    for y, characters in pairs(layer.lines) do
      lines[y] = core.patch(lines[y], characters)
    end
  end
  return lines
end

return lattice
