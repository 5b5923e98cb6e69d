-- A maze's walls as lines on the page, with each run of walls merged into one.
local check = require "mazekit.base.check"
local core = require "mazekit.core"

---@class mazekit.Segment
---@field x1 number
---@field y1 number
---@field x2 number
---@field y2 number
---@field radius number 0 if straight; else of an arc, clockwise if positive
---@field sealed? boolean in `segments`
---@field side? string in `edges`, unless it is a wall for good

local EPSILON = 1e-6

---Rooms come row by row, so runs grow down, to the right, and clockwise.
---@param segment mazekit.Segment
---@param outward boolean rows are rings, and a run of straight walls grows away from this center
---@param middle number
local function orient(segment, outward, middle)
  local dx, dy = segment.x2 - segment.x1, segment.y2 - segment.y1
  local backward = dy < -EPSILON or (dy < EPSILON and dx < 0)
  if segment.radius ~= 0 then
    backward = segment.radius < 0
  elseif outward then
    backward = dx * (segment.x1 - middle) + dy * (segment.y1 - middle) < 0
  end
  if backward then
    segment.x1, segment.y1, segment.x2, segment.y2 = segment.x2, segment.y2, segment.x1, segment.y1
    segment.radius = math.abs(segment.radius)
  end
end

---Equal for segments that could continue each other at this point.
---@param segment mazekit.Segment
---@param x number
---@param y number
---@return number
local function joint(segment, x, y)
  local dx, dy = segment.x2 - segment.x1, segment.y2 - segment.y1
  local heading = segment.radius > 0 and 15
    or math.floor(6 * dx / (math.abs(dx) + math.abs(dy)) + 6.3)
  -- Powers of two here would pile the keys up in a few of a table's slots.
  return (math.floor(x * 16 + 0.3) * 1000003 + math.floor(y * 16 + 0.3)) * 17 + heading
end

---@param run mazekit.Segment
---@param next mazekit.Segment
---@return boolean
local function continues(run, next)
  local dx, dy = next.x2 - run.x1, next.y2 - run.y1
  if
    run.sealed ~= next.sealed or math.abs(run.x2 - next.x1) + math.abs(run.y2 - next.y1) > EPSILON
  then
    return false
  elseif run.radius > 0 then -- at most a quarter turn, so that the ends and the radius define it
    return dx * dx + dy * dy <= 2 * run.radius ^ 2 + EPSILON
  end
  return math.abs(dx * (next.y2 - next.y1) - dy * (next.x2 - next.x1)) < EPSILON
end

---@class mazekit.Maze
local Maze = {}

---The standing walls as lines on the page, each run merged into one, for drawing and collision. In
---a tile maze they are the outlines of the floor.
---
---Example: `for _, line in ipairs(maze:segments()) do print(line.x1, line.y1, line.x2, line.y2) end`
---@param options? { entrances: mazekit.Wall[]? } walls of the border to leave out
---@return mazekit.Segment[]
function Maze:segments(options)
  check.object(self, "self", "maze")
  local gaps, entrances = {}, check.options(options, { "entrances" }).entrances
  for _, gap in ipairs(check.optional(entrances, "entrances", "table") or {}) do
    check.forward(self.has_wall, self, check.type(gap, "entrance", "table").row, gap.col, gap.side)
    local room = core.room_id(self, gap.row, gap.col)
    gaps[room] = gaps[room] or {}
    gaps[room][gap.side] = true
  end
  local segments, open_ends, outward, middle = {}, {}, not self.cols, self:extent() / 2
  local older_ends, row, row_end = {}, -1, 0
  for x1, y1, x2, y2, radius, room, side, kind in core.standing_walls(self) do
    while room >= row_end do -- a run goes on in the next row or not at all
      row, older_ends, open_ends = row + 1, open_ends, {}
      row_end = row_end + self:row_length(row)
    end
    if not (side and gaps[room] and gaps[room][side]) then
      local segment =
        { x1 = x1, y1 = y1, x2 = x2, y2 = y2, radius = radius, sealed = kind == "seal" }
      orient(segment, outward, middle)
      local start = joint(segment, segment.x1, segment.y1)
      local run = open_ends[start] or older_ends[start]
      if run and continues(run, segment) then
        run.x2, run.y2 = segment.x2, segment.y2
      else
        run, segments[#segments + 1] = segment, segment
      end
      open_ends[joint(run, run.x2, run.y2)] = run
    end
  end
  return segments
end

return Maze
