-- Voronoi cells: each room is the part of the page that is nearest to its site. Sites are shaken out
-- of a brick pattern, so rooms are irregular and alike in size, and (row, col) still says where one is.

local SHAKE = 0.7
local REACH = 3 -- in rows and columns: no site farther away can touch a room

---The part of a polygon that is nearer to one site than to another.
---@param polygon mazekit.Polygon
---@param site { x: number, y: number }
---@param other { x: number, y: number }
---@return mazekit.Polygon
local function clip(polygon, site, other)
  local dx, dy, kept = other.x - site.x, other.y - site.y, {}
  local middle = (dx * (site.x + other.x) + dy * (site.y + other.y)) / 2
  local last_x, last_y = polygon[#polygon - 1], polygon[#polygon]
  for at = 1, #polygon, 2 do
    local x, y = polygon[at], polygon[at + 1]
    local before, now = last_x * dx + last_y * dy - middle, x * dx + y * dy - middle
    if (before > 0) ~= (now > 0) then
      local share = before / (before - now)
      kept[#kept + 1], kept[#kept + 2] =
        last_x + (x - last_x) * share, last_y + (y - last_y) * share
    end
    if now <= 0 then
      kept[#kept + 1], kept[#kept + 2] = x, y
    end
    last_x, last_y = x, y
  end
  return kept
end

---@param polygon mazekit.Polygon
---@param site { x: number, y: number }
---@return number squared distance beyond which no other site cuts it
local function reach_of(polygon, site)
  local most = 0
  for at = 1, #polygon, 2 do
    local dx, dy = polygon[at] - site.x, polygon[at + 1] - site.y
    most = math.max(most, dx * dx + dy * dy)
  end
  return 4 * most
end

-- Nearest first, so that most of the others need not be tried.
local AROUND = {}
for ring = 1, REACH do
  for down = -ring, ring do
    for across = -ring, ring, math.abs(down) == ring and 1 or 2 * ring do
      AROUND[#AROUND + 1] = { down, across }
    end
  end
end

---@param rows integer
---@param cols integer
---@param rng mazekit.Rng
---@return mazekit.Polygon[]
local function polygons(rows, cols, rng)
  local sites, cells = {}, {}
  for row = 1, rows do
    sites[row] = {}
    for col = 1, cols do
      local x = col - 0.25 - row % 2 / 2 + SHAKE * (rng:float() - 0.5)
      sites[row][col] = { x = x, y = row - 0.5 + SHAKE * (rng:float() - 0.5) }
    end
  end
  for row = 1, rows do
    for col, site in ipairs(sites[row]) do
      local cell, reach = { -0.25, 0, cols + 0.25, 0, cols + 0.25, rows, -0.25, rows }, math.huge
      for _, move in ipairs(AROUND) do
        local other = sites[row + move[1]] and sites[row + move[1]][col + move[2]]
        local dx, dy = other and other.x - site.x, other and other.y - site.y
        if other and dx * dx + dy * dy < reach then
          cell = clip(cell, site, other)
          reach = reach_of(cell, site)
        end
      end
      cells[#cells + 1] = cell
    end
  end
  return cells
end

---@type mazekit.Shape
return { polygons = polygons }
