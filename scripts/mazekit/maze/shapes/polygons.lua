-- Makes a designer's polygons fit each other exactly, which is how the engine tells neighbors.
--
-- They are scaled to an average area of 1 and turned clockwise. Corners that nearly meet become one,
-- and an edge is split where another room's corner lies on it, as in a brick wall.
local check = require "mazekit.base.check"

local UNIT = 1024 -- a room's width, in the engine's whole-number coordinates
local NEAR = UNIT / 64
local WIDEST = 1048576

local floor, abs, min, max = math.floor, math.abs, math.min, math.max

---@param polygon any
---@param index integer
---@return number area positive if it goes clockwise
local function check_polygon(polygon, index)
  local is_list = type(polygon) == "table" and #polygon >= 6 and #polygon % 2 == 0
  for place = 1, is_list and #polygon or 0 do
    is_list = is_list and type(polygon[place]) == "number" and abs(polygon[place]) < 1e100
  end
  if not is_list then
    check.bad(polygon, "polygon " .. index, "a list with x and y of three corners or more")
  end
  local area, x, y = 0, polygon[1] * 1.0, polygon[2] * 1.0
  for at = 3, #polygon - 3, 2 do
    area = area
      + (polygon[at] - x) * (polygon[at + 3] - y)
      - (polygon[at + 1] - y) * (polygon[at + 2] - x)
  end
  if area == 0 then
    check.fail(("bad polygon %d: it has no area"):format(index))
  end
  return area / 2
end

---@param polygons any
---@return number[] areas
---@return fun(x: number, y: number): integer, integer to_units
local function measure(polygons)
  if type(polygons) ~= "table" or polygons[1] == nil then
    check.bad(polygons, "polygons", "a list of one or more")
  end
  local areas, total, left, top, right, bottom = {}, 0, math.huge, math.huge, -math.huge, -math.huge
  local count = 0
  for key in pairs(polygons) do -- so that a nil in the list is noticed
    count = type(key) == "number" and max(count, key) or count
  end
  for index = 1, count do
    local polygon = polygons[index]
    areas[index] = check_polygon(polygon, index)
    total = total + abs(areas[index])
    for at = 1, #polygon, 2 do
      left, right = min(left, polygon[at]), max(right, polygon[at])
      top, bottom = min(top, polygon[at + 1]), max(bottom, polygon[at + 1])
    end
  end
  local scale = math.sqrt(#areas / total)
  if max(right * 1.0 - left, bottom * 1.0 - top) * scale >= WIDEST then
    check.fail "bad polygons: they lie more than 2^20 times their size apart"
  end
  return areas,
    function(x, y)
      return floor((x * 1.0 - left) * scale * UNIT + 0.5),
        floor((y * 1.0 - top) * scale * UNIT + 0.5)
    end
end

---All the corners, by number, and their numbers by the square of the page that they lie in.
---@class mazekit.Corners
---@field x integer[]
---@field y integer[]
---@field cells table<integer, table<integer, integer[]>>

local NONE = {}

---Finds the corner near a point, or adds one. It takes the oldest, so a point always gets the same.
---@param corners mazekit.Corners
---@param x integer
---@param y integer
---@return integer corner
local function corner_at(corners, x, y)
  local xs, ys, cells, found = corners.x, corners.y, corners.cells, #corners.x + 1
  for row = floor((y - NEAR) / UNIT), floor((y + NEAR) / UNIT) do
    for col = floor((x - NEAR) / UNIT), floor((x + NEAR) / UNIT) do
      for _, corner in ipairs((cells[row] or NONE)[col] or NONE) do
        if corner < found and abs(xs[corner] - x) <= NEAR and abs(ys[corner] - y) <= NEAR then
          found = corner
        end
      end
    end
  end
  if not xs[found] then
    local row, col = floor(y / UNIT), floor(x / UNIT)
    cells[row] = cells[row] or {}
    cells[row][col] = cells[row][col] or {}
    xs[found], ys[found] = x, y
    table.insert(cells[row][col], found)
  end
  return found
end

---@param corners mazekit.Corners
---@param from integer
---@param to integer
---@return integer? corner the first that lies on the line between them
local function first_between(corners, from, to)
  local xs, ys, cells = corners.x, corners.y, corners.cells
  local x, y, dx, dy = xs[from], ys[from], xs[to] * 1.0 - xs[from], ys[to] * 1.0 - ys[from]
  local nearest, found = dx * dx + dy * dy, nil
  local slack = math.sqrt(nearest) * NEAR / 4
  for row = floor((min(y, y + dy) - NEAR) / UNIT), floor((max(y, y + dy) + NEAR) / UNIT) do
    local line = cells[row]
    for col = floor((min(x, x + dx) - NEAR) / UNIT), line and floor((max(x, x + dx) + NEAR) / UNIT) or -2 do
      for _, corner in ipairs(line[col] or NONE) do
        local right, down = xs[corner] - x, ys[corner] - y
        local along = right * dx + down * dy
        if along > 0 and along < nearest and abs(right * dy - down * dx) <= slack then
          nearest, found = along, corner
        end
      end
    end
  end
  return found
end

---A point is inside if a ray to the right crosses the outline an odd number of times. Corners are outside.
---@param polygon integer[]
---@param x integer
---@param y integer
---@return boolean
local function is_inside(polygon, x, y)
  local inside, last_x, last_y = false, polygon[#polygon - 1], polygon[#polygon]
  for at = 1, #polygon, 2 do
    local next_x, next_y = polygon[at], polygon[at + 1]
    if next_x == x and next_y == y then
      return false
    elseif
      (last_y <= y) ~= (next_y <= y)
      and x < last_x + (y - last_y) * 1.0 * (next_x - last_x) / (next_y - last_y)
    then
      inside = not inside
    end
    last_x, last_y = next_x, next_y
  end
  return inside
end

---@param corners mazekit.Corners
---@param polygon integer[]
---@return boolean
local function holds_a_corner(corners, polygon)
  local left, top, right, bottom = math.huge, math.huge, 0, 0
  for at = 1, #polygon, 2 do
    left, right = min(left, polygon[at]), max(right, polygon[at])
    top, bottom = min(top, polygon[at + 1]), max(bottom, polygon[at + 1])
  end
  for row = floor(top / UNIT), floor(bottom / UNIT) do
    for col = floor(left / UNIT), corners.cells[row] and floor(right / UNIT) or -1 do
      for _, corner in ipairs(corners.cells[row][col] or NONE) do
        local x, y = corners.x[corner], corners.y[corner]
        if x > left and x < right and y > top and y < bottom and is_inside(polygon, x, y) then
          return true
        end
      end
    end
  end
  return false
end

---@param polygons any
---@return integer[][] polygons
return function(polygons)
  local areas, to_units = measure(polygons)
  local corners, rings, tidied = { x = {}, y = {}, cells = {} }, {}, {}
  for index, area in ipairs(areas) do
    local polygon, ring = polygons[index], {}
    for step = 1, #polygon, 2 do
      local at = area > 0 and step or #polygon - step
      ring[#ring + 1] = corner_at(corners, to_units(polygon[at], polygon[at + 1]))
    end
    rings[index] = ring
  end
  for index, ring in ipairs(rings) do
    local polygon = {}
    for place, from in ipairs(ring) do
      local corner, to = from, ring[place + 1] or ring[1]
      while corner ~= to do
        polygon[#polygon + 1] = corners.x[corner]
        polygon[#polygon + 1] = corners.y[corner]
        corner = first_between(corners, corner, to) or to
      end
    end
    if #polygon < 6 then
      check.fail(("bad polygon %d: it is too small beside the others"):format(index))
    elseif holds_a_corner(corners, polygon) then
      check.fail(("bad polygon %d: another overlaps it"):format(index))
    end
    tidied[index] = polygon
  end
  return tidied
end
