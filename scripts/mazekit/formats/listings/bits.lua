-- A number from 0 to 15 for each room, whose bits are its walls or its openings. Programs order the bits in
-- many ways, and the right one is that in which neighbors agree.
local assemble = require "mazekit.formats.listings.walls"
local block = require "mazekit.base.input.block"
local source = require "mazekit.base.input.source"
local surroundings = require "mazekit.formats.guess.surroundings"

local SAMPLE = 40 -- rows and columns
local LEAST_AGREEMENT, FEWEST_VALUES = 0.9, 4

---@param value integer
---@param bit integer 1, 2, 4 or 8
---@return boolean
local function has(value, bit)
  return value % (2 * bit) >= bit
end

---@param grid integer[][]
---@param bits table<string, integer> by side
---@return number agreement the share of inner walls on which both rooms agree
---@return number border the share of the border whose bit is set, less a half
local function try(grid, bits)
  local agreed, inner, set, outer = 0, 0, 0, 0
  local function compare(value, side, other, other_side)
    if other then
      inner, agreed =
        inner + 1, agreed + (has(value, bits[side]) == has(other, bits[other_side]) and 1 or 0)
    else
      outer, set = outer + 1, set + (has(value, bits[side]) and 1 or 0)
    end
  end
  for row = 1, math.min(#grid, SAMPLE) do
    for col = 1, math.min(#grid[1], SAMPLE) do
      compare(grid[row][col], "north", (grid[row - 1] or {})[col], "south")
      compare(grid[row][col], "west", grid[row][col - 1], "east")
    end
  end
  return agreed / math.max(1, inner), set / outer - 0.5
end

---@param grid integer[][]
---@return table<string, integer> bits by side
---@return boolean are_walls or else openings
---@return number agreement
local function find_order(grid)
  local best, are_walls, agreement, best_score = {}, true, 0, -1
  for north = 0, 3 do
    for east = 0, 3 do
      for south = 0, 3 do
        if north ~= east and north ~= south and east ~= south then
          local west = 6 - north - east - south
          local bits = { north = 2 ^ north, east = 2 ^ east, south = 2 ^ south, west = 2 ^ west }
          local agreed, border = try(grid, bits)
          local score = agreed + math.abs(border) / 100
          if score > best_score then
            best, are_walls, agreement, best_score = bits, border > 0, agreed, score
          end
        end
      end
    end
  end
  return best, are_walls, agreement
end

---@class mazekit.bits
local bits = {}

---@param grid integer[][] with rows of one length
---@return boolean
function bits.are_likely(grid)
  local seen, values, most = {}, 0, 0
  for row = 1, math.min(#grid, SAMPLE) do
    for col = 1, math.min(#grid[1], SAMPLE) do
      local value = grid[row][col]
      values, seen[value], most = values + (seen[value] and 0 or 1), true, math.max(most, value)
    end
  end
  return #grid > 1
    and #grid[1] > 1
    and values >= FEWEST_VALUES
    and most > 7
    and select(3, find_order(grid)) >= LEAST_AGREEMENT
end

---@param grid integer[][]
---@param offset? integer of its rows from the file's lines
---@return mazekit.Maze
function bits.to_maze(grid, offset)
  local order, are_walls = find_order(grid)
  return assemble(#grid, #grid[1], function(row, col, side)
    return has(grid[row + 1][col + 1], order[side]) == are_walls
  end, function(row)
    return offset and offset + row + 1
  end)
end

---@param line string hex digits, or numbers with something between
---@return integer[]? values
local function values_in(line)
  local values, is_divided = {}, line:find "%x[%s,;]+%x"
  for digits in (line:find "^[%x%s,;]+$" and line or ""):gmatch(is_divided and "%x+" or "%x") do
    local value = tonumber(digits, #digits == 1 and 16 or 10)
    if not value or value > 15 or #digits > 2 then
      return nil
    end
    values[#values + 1] = value
  end
  return values[1] and values
end

---@param input mazekit.Source
---@return mazekit.Block?
local function find_lines(input)
  return block.find(input:lines(), function(line)
    return line:find "^%s*%x[%x%s,;]*$"
  end)
end

---@type mazekit.Format
bits.format = {}

function bits.format.recognizes(input)
  local lines, grid = find_lines((surroundings.strip(input))) or {}, {}
  for index = 1, math.min(#lines, SAMPLE) do
    local values =
      values_in(lines[index]:sub(1, 4096):gsub("[%s,;]%x$", #lines[index] > 4096 and "" or "%0"))
    if not values or #values < math.min(#(grid[1] or values), SAMPLE) then
      break
    end
    grid[index] = values
  end
  return 4 * #grid >= 3 * math.min(#lines, SAMPLE) and bits.are_likely(grid)
end

bits.format.read = surroundings.around(function(input)
  local lines, grid =
    find_lines(input) or source.refuse(1, "no maze here: expected a hex digit for each room"), {}
  for index, line in ipairs(lines) do
    grid[index] = values_in(line)
      or source.refuse(lines.offset + index, "expected numbers from 0 to 15, or hex digits")
    if #grid[index] ~= #grid[1] then
      local cause = "%d rooms, but line %d has %d"
      source.refuse(lines.offset + index, cause, #grid[index], lines.offset + 1, #grid[1])
    end
  end
  return bits.to_maze(grid, lines.offset)
end)

return bits
