-- A maze's floors, and its passages between rooms that do not touch on the page.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local tables = require "mazekit.base.tables"

local NORTH, EAST = 0, 1
local SIGNS = { up = "<", down = ">", link = "O" }

---One end of such a passage, and the other. Like any passage it may be shut, or lead one way.
---@class mazekit.Link: mazekit.Wall
---@field to mazekit.Wall
---@field kind "link"|"stairs"|"wrap"|"tunnel"

---@class mazekit.links
local links = {}

---@param maze mazekit.Maze
---@return boolean
function links.has_tunnels(maze)
  for _, _, _, _, _, _, kind in core.far_passages(maze) do
    if kind == "tunnel" then
      return true
    end
  end
  return false
end

---Names what keeps a maze from being flat, for the errors of functions that need a flat one.
---@param maze mazekit.Maze
---@return string? feature "floors", "a wrap", "a weave" or "links", if it has any
function links.feature_of(maze)
  return maze.floors > 1 and "floors"
    or maze.wrap and "a wrap"
    or links.has_tunnels(maze) and "a weave"
    or core.far_passages(maze)() and "links"
    or nil
end

---@param maze mazekit.Maze
---@return boolean
function links.is_flat_square(maze)
  return maze.shape == "square" and core.is_flat(maze)
end

---@param tunnel mazekit.Link
---@return mazekit.Position room that it passes under
function links.bridge_over(tunnel)
  return {
    row = math.floor((tunnel.row + tunnel.to.row) / 2),
    col = math.floor((tunnel.col + tunnel.to.col) / 2),
  }
end

---@param maze mazekit.Maze
---@return mazekit.Position[] rooms that its tunnels pass under
function links.bridges(maze)
  local bridges = {}
  for _, link in ipairs(maze:links()) do
    bridges[#bridges + 1] = link.kind == "tunnel" and links.bridge_over(link) or nil
  end
  return bridges
end

---@param maze mazekit.Maze
---@param link mazekit.Link
---@return boolean there whether it can be entered at its first end, with no power
---@return boolean back
function links.is_open(maze, link)
  return not maze:has_wall(link.row, link.col, link.side),
    not maze:has_wall(link.to.row, link.to.col, link.to.side)
end

---What text shows in a room: + on a bridge, < and > where stairs lead up and down, and O for a link.
---@param maze mazekit.Maze
---@return { row: integer, col: integer, character: string }[]
function links.signs(maze)
  local signs = {}
  local function add(at, character)
    local shows = maze:has_room(at.row, at.col) and not maze:is_solid(at.row, at.col)
    signs[#signs + 1] = shows and { row = at.row, col = at.col, character = character } or nil
  end
  for _, link in ipairs(maze:links()) do
    local there, back = links.is_open(maze, link)
    if link.kind == "tunnel" and (there or back) then
      add(links.bridge_over(link), "+")
    elseif link.kind ~= "wrap" and link.kind ~= "tunnel" then
      for _, at in ipairs(tables.join({ there and link or nil }, { back and link.to or nil })) do
        add(at, SIGNS[at.side:match "^%a+"])
      end
    end
  end
  return signs
end

---@class mazekit.Maze
local Maze = {}

---Lists the passages whose ends lie apart on the page: links, stairs, tunnels and ways round a wrap.
---
---Example: `for _, link in ipairs(maze:links()) do print(link.kind, link.side, link.to.row) end`
---@return mazekit.Link[] links each once, from its earlier room, row by row
function Maze:links()
  local list = {}
  for row, col, _, to_row, to_col, _, kind in core.far_passages(check.object(self, "self", "maze")) do
    if self:has_room(row, col) and self:has_room(to_row, to_col) then
      local to = { row = to_row, col = to_col, side = self:side_toward(to_row, to_col, row, col) }
      local side = self:side_toward(row, col, to_row, to_col)
      list[#list + 1] = { row = row, col = col, side = side, to = to, kind = kind }
    end
  end
  return list
end

---Opens a tunnel under a square room, between the two rooms beside it. Those become neighbors, one step
---apart, and the room keeps its other two sides.
---
---Example: `maze:tunnel(2, 2, "horizontal")`
---@param row integer
---@param col integer
---@param direction "horizontal"|"vertical" of the tunnel
---@return mazekit.Maze self
function Maze:tunnel(row, col, direction)
  check.forward(core.room_id, check.object(self, "self", "maze"), row, col)
  check.choice(direction, "direction", { "horizontal", "vertical" })
  local side = direction == "horizontal" and EAST or NORTH
  if self.shape ~= "square" or self.tiles then
    check.fail "bad maze: a tunnel needs square rooms with walls"
  elseif not check.forward(core.tunnel, self, row, col, side) then
    local cause = "bad tunnel: (%d, %d) needs no tunnel yet, and on each side a room that is not "
      .. "the other's neighbor, behind a wall with no mark"
    check.fail(cause:format(row, col))
  end
  return self
end

---The floor that a position is on, and where it lies on that floor.
---
---Example: `local floor, row, col = maze:floor_of(2, 3)`
---@param row integer
---@param col integer
---@return integer floor from 1
---@return integer row
---@return integer col
function Maze:floor_of(row, col)
  check.forward(check.object(self, "self", "maze").center, self, row, col)
  local width = math.floor(self:row_length(row) / self.floors)
  return math.floor(col / width) + 1, math.floor(row), math.floor(col % width)
end

---The position of a room of a floor.
---
---Example: `local row, col = maze:on_floor(1, 2, 3)`
---@param floor integer from 1
---@param row integer
---@param col integer
---@return integer row
---@return integer col
function Maze:on_floor(floor, row, col)
  floor = check.integer(floor, "floor", 1, check.object(self, "self", "maze").floors)
  row = check.integer(row, "row", 0, self.rows - 1)
  local width = math.floor(self:row_length(row) / self.floors)
  return row, (floor - 1) * width + check.integer(col, "col", 0, width - 1)
end

links.methods = Maze

return links
