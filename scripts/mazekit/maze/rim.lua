-- The outside of a maze: where a way in or out can be opened.
local core = require "mazekit.core"

---A side of the rim, with its middle and the way that it faces. All are in 256ths, which are the same on
---every platform.
---@class mazekit.RimSide: mazekit.Wall
---@field x number
---@field y number
---@field out_x number
---@field out_y number

---@class mazekit.rim
local rim = {}

---@param value number
---@return number
local function rounded(value)
  return math.floor(value * 256 + 0.3)
end

---A side with no neighbor may still have a room behind it, as beside a tunnel.
---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@param side string
---@return mazekit.RimSide?
local function facing_out(maze, row, col, side)
  local x1, y1, x2, y2, radius = maze:edge(row, col, side)
  local x, y = (x1 + x2) / 2, (y1 + y2) / 2
  local length = math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1))
  local out_x, out_y = (y2 - y1) / length, (x1 - x2) / length
  local behind = maze.wrap and core.room_across(maze, row, col, side)
  local behind_x, behind_y = maze:center(core.position(maze, behind or 0))
  if behind and (behind_x - x) * out_x + (behind_y - y) * out_y < 0 then
    return nil -- it leads round the wrap, if only to a room that is cut away
  elseif radius ~= 0 or not maze:room_at(x + out_x / 50, y + out_y / 50) then
    return {
      row = row,
      col = col,
      side = side,
      x = rounded(x),
      y = rounded(y),
      out_x = rounded(out_x),
      out_y = rounded(out_y),
    }
  end
end

---The side of a room, if any, that faces most squarely out of the maze.
---@param maze mazekit.Maze
---@param at mazekit.Position
---@return mazekit.Wall?
function rim.outer_side(maze, at)
  local inner, best, farthest = {}, nil, 0
  for _, _, _, side in maze:neighbors(at.row, at.col) do
    inner[side] = true
  end
  local width, height = maze:extent()
  for _, edge in ipairs(maze:edges(at.row, at.col)) do
    local side = edge.side and not inner[edge.side] and facing_out(maze, at.row, at.col, edge.side)
    local distance = side and (side.x / 256 / width - 0.5) ^ 2 + (side.y / 256 / height - 0.5) ^ 2
      or 0
    if side and distance > farthest + 1e-9 then
      best, farthest = { row = at.row, col = at.col, side = edge.side }, distance
    end
  end
  return best
end

---@param maze mazekit.Maze
---@return table<integer, true> outside the rooms cut away, but for those in a hole
local function rooms_outside(maze)
  local outside, queue, plane = {}, {}, core.room_plane(maze)
  local function reach(room)
    if room and not outside[room] and plane:byte(room + 1) == ("~"):byte() then
      outside[room], queue[#queue + 1] = true, room
    end
  end
  local whole = plane:find("~", 1, true) and core.new_maze_like(maze) or maze
  for row, col in core.border_sides(whole) do
    reach(core.room_id(whole, row, col))
  end
  for _, room in ipairs(queue) do
    local row, col = core.position(maze, room)
    for _, side in ipairs(maze:sides(row, col)) do
      reach(core.room_across(maze, row, col, side))
    end
  end
  return outside
end

---@param maze mazekit.Maze
---@return mazekit.RimSide[] sides row by row; not those round a hole
function rim.sides(maze)
  local sides, outside = {}, rooms_outside(maze)
  for row, col, side in core.border_sides(maze) do
    local behind = core.room_across(maze, row, col, side)
    sides[#sides + 1] = (not behind or outside[behind]) and facing_out(maze, row, col, side) or nil
  end
  return sides
end

return rim
