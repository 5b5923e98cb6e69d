-- Finds the rectangle of a drawn maze in a picture, past its margins, titles and arrows.
local raster = require "mazekit.formats.pictures.raster"

local LONG, CLOSED = 0.25, 0.5 -- shares of a side

---The first and the last pixel along each axis, counted from 0.
---@alias mazekit.Frame { row: integer[], col: integer[] }

---@param ink mazekit.Raster
---@param axis "row"|"col"
---@param run string
---@return integer[]? span of the lines that have such a run
local function span_with(ink, axis, run)
  local first, last = 0, ink[axis .. "s"] - 1
  while first <= last and not raster.line(ink, axis, first):find(run, 1, true) do
    first = first + 1
  end
  while last > first and not raster.line(ink, axis, last):find(run, 1, true) do
    last = last - 1
  end
  return first <= last and { first, last } or nil
end

---@param ink mazekit.Raster
---@return mazekit.Frame? frame if it is mostly wall all round
return function(ink)
  local all = { row = span_with(ink, "row", "#"), col = span_with(ink, "col", "#") }
  local frame, runs, closed = {}, {}, 0
  for axis, other in pairs(all.row and raster.OTHER_AXIS or {}) do
    local width = all[other][2] - all[other][1]
    runs[axis] = ("#"):rep(math.max(2, math.floor(LONG * width)))
    frame[axis] = span_with(ink, axis, runs[axis])
  end
  if not (frame.row and frame.col) then
    return nil
  end
  for _, axis in ipairs { "row", "col" } do -- a short side with a gap in it is found by the long ones' ends
    local span = frame[raster.OTHER_AXIS[axis]]
    for _, index in ipairs(frame[axis]) do
      local line = raster.line(ink, axis, index)
      local first, last = line:find(runs[axis], 1, true), line:reverse():find(runs[axis], 1, true)
      span[1], span[2] =
        math.min(span[1], (first or #line) - 1), math.max(span[2], #line - (last or #line))
    end
  end
  for axis, other in pairs(raster.OTHER_AXIS) do
    local length = frame[other][2] - frame[other][1] + 1
    for side, inward in ipairs { 1, -1 } do
      local most = 0
      for depth = 0, math.min(2, frame[axis][2] - frame[axis][1]) do -- the outermost line may be ragged
        local line = raster.line(ink, axis, frame[axis][side] + inward * depth)
        most = math.max(most, raster.count_ink(line:sub(frame[other][1] + 1, frame[other][2] + 1)))
      end
      closed = closed + (most >= CLOSED * length and 1 or 0)
    end
  end
  return closed == 4 and frame or nil
end
