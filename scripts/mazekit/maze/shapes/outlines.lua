-- A maze of hexagons or triangles in the form of one large hexagon or triangle.
local check = require "mazekit.base.check"
local core = require "mazekit.core"

local floor = math.floor

---By shape and outline: for so many rows, the first column and the length of a row.
---@type table<string, table<string, fun(rows: integer, row: integer): integer, integer>>
local SPANS = { hex = {}, triangle = {} }

function SPANS.hex.hexagon(rows, row)
  local middle = floor(rows / 2)
  local away = math.abs(row - middle)
  return floor((away + middle % 2) / 2), 2 * middle + 1 - away
end

function SPANS.hex.triangle(rows, row)
  return floor((rows - row - 1 + (rows - 1) % 2) / 2), row + 1
end

-- A row that widens downward begins with a triangle that points up, where row + col is even.
function SPANS.triangle.hexagon(rows, row)
  local half = math.ceil(rows / 2)
  local inset = row < half and half - 1 - row or row - half
  return inset + (half - 1) % 2, 4 * half - 1 - 2 * inset
end

function SPANS.triangle.triangle(rows, row)
  return rows - 1 - row + (rows - 1) % 2, 2 * row + 1
end

---@param outline any
---@param shape string
---@param rows any
---@param cols any
---@return integer cols
---@return fun(row: integer, col: integer): boolean is_inside
return function(outline, shape, rows, cols)
  check.choice(outline, "outline", { "hexagon", "triangle" })
  if not SPANS[shape] then
    check.bad(outline, "outline", "none, unless the shape is hex or triangle")
  elseif cols ~= nil then
    check.bad(cols, "cols", "none with an outline, whose width follows from its rows")
  end
  rows = check.integer(rows, "rows", 1, floor(math.sqrt(core.max_rooms)))
  local span_of, widest = SPANS[shape][outline], 0
  for row = 0, rows - 1 do
    local first, length = span_of(rows, row)
    widest = math.max(widest, first + length)
  end
  return widest,
    function(row, col)
      local first, length = span_of(rows, row)
      return col >= first and col < first + length
    end
end
