-- pyamaze's CSV: a line for each room, counted from 1, with 1 for each side that is open.
local assemble = require "mazekit.formats.listings.walls"
local source = require "mazekit.base.input.source"

local HEADER = "^%s*cell%s*,E,W,N,S$"
local LINE = '^%s*"%((%d%d?%d?%d?%d?), *(%d%d?%d?%d?%d?)%)",([01]),([01]),([01]),([01])$'

---@param input mazekit.Source
---@return integer? line
local function find_header(input)
  for number = 1, math.min(#input:lines(), 10) do
    if input:lines()[number]:find(HEADER) then
      return number
    end
  end
end

---@type mazekit.Format
local pyamaze = {}

function pyamaze.recognizes(input)
  return find_header(input) ~= nil
end

function pyamaze.read(input)
  local header = find_header(input)
    or source.refuse(1, "no maze here: expected the header cell,E,W,N,S")
  local lines, cells, count, rows, cols = input:lines(), {}, 0, 0, 0
  for number = header + 1, #lines do
    local row, col, east, west, north, south = lines[number]:match(LINE)
    row, col = tonumber(row or 0) - 1, tonumber(col or 0) - 1
    if row >= 0 and col >= 0 and not cells[row .. " " .. col] then
      cells[row .. " " .. col] =
        { east = east, west = west, north = north, south = south, line = number }
      count, rows, cols = count + 1, math.max(rows, row + 1), math.max(cols, col + 1)
    elseif lines[number] ~= "" then
      source.refuse(number, 'expected a new cell, as "(1, 1)",1,0,0,1')
    end
  end
  if count == 0 or count ~= rows * cols then
    source.refuse(
      #lines,
      "%d cells, but a maze of %d x %d has more: is it cut short?",
      count,
      rows,
      cols
    )
  end
  local maze = assemble(rows, cols, function(row, col, side)
    return cells[row .. " " .. col][side] == "0"
  end, function(row, col)
    return cells[row .. " " .. col].line
  end)
  maze.start, maze.goals = { row = rows - 1, col = cols - 1 }, { { row = 0, col = 0 } }
  return maze
end

return pyamaze
