-- Micromouse .num: a line of "x y N E S W" for each cell.
local block = require "mazekit.base.input.block"
local mouse = require "mazekit.formats.micromouse.mouse"
local source = require "mazekit.base.input.source"

local LINE = "^%s*(%d%d?%d?%d?%d?)%s+(%d%d?%d?%d?%d?)%s+([01])%s+([01])%s+([01])%s+([01])$"

---@param input mazekit.Source
---@return mazekit.Block?
local function find_lines(input)
  return block.find(input:lines(), function(line)
    return line:find "^%s*%d+%s+%d+%s+%d"
  end)
end

---@type mazekit.Format
local num = {}

---A matrix of six columns looks the same, but it repeats its first two numbers, or leaves the south or
---west border open.
function num.recognizes(input)
  local lines, seen = find_lines(input) or {}, {}
  for index = 1, math.min(#lines, 12) do
    local x, y, _, _, south, west = lines[index]:match(LINE)
    local has_open_border = x == "0" and west == "0" or y == "0" and south == "0"
    if not x or seen[x .. " " .. y] or has_open_border then
      return false
    end
    seen[x .. " " .. y] = true
  end
  return #lines > 4 or seen["0 0"] ~= nil and #lines > 1
end

function num.read(input)
  local lines = find_lines(input) or source.refuse(1, "no maze here: expected lines of x y N E S W")
  local cells, width, height = {}, 0, 0
  for index, line in ipairs(lines) do
    local x, y, north, east, south, west = line:match(LINE)
    local number = lines.offset + index
    local key = x and tonumber(x) * 100000 + tonumber(y)
      or source.refuse(number, "expected x y N E S W, with 0 or 1 for each wall")
    if cells[key] then
      source.refuse(number, "the cell x = %s, y = %s is on line %d too", x, y, cells[key].line)
    end
    cells[key] = { walls = tonumber(west .. south .. east .. north, 2), line = number }
    width, height = math.max(width, tonumber(x) + 1), math.max(height, tonumber(y) + 1)
  end
  if #lines ~= width * height then
    local cause = "%d cells, but a maze %d wide and %d high has more"
    source.refuse(lines.offset + #lines, cause, #lines, width, height)
  end
  return mouse.assemble(width, height, function(x, y)
    local cell = cells[x * 100000 + y]
    return cell.walls, cell.line
  end)
end

return num
