-- pyamaze's CSV: a line for each room, counted from 1, with 1 for each side that is open.
local assemble = require "mazekit.formats.listings.walls"
local source = require "mazekit.base.input.source"

local SIDES = { e = "east", w = "west", n = "north", s = "south" }

---A spreadsheet may have changed the dividers, the quotes and the order of the columns.
---@param input mazekit.Source
---@return integer? line
---@return string[] sides by column, not counting that of the cells
local function find_header(input)
  for number = 1, math.min(#input:lines(), 10) do
    local letters, cells =
      input:lines()[number]:sub(1, 80):lower():gsub('[%s,;"]', ""):gsub("cell", "")
    local sides = {}
    for letter, side in pairs(cells == 1 and #letters == 4 and SIDES or {}) do
      sides[letters:find(letter) or 0] = side
    end
    if sides[1] and not sides[0] then
      return number, sides
    end
  end
  return nil, {}
end

---@param line string
---@param sides string[]
---@return table? cell its row, its column, and whether each side has a wall
local function cell_in(line, sides)
  local before, row, col, after = line:match "^([^(]*)%((%d%d?%d?%d?%d?), *(%d%d?%d?%d?%d?)%)(.*)$"
  ---@type any, integer
  local cell, count = row and { row = tonumber(row) - 1, col = tonumber(col) - 1 }, 0
  for text in (row and before .. " " .. after or ""):gmatch '[^%s,;"]+' do
    count = count + 1
    if not sides[count] or tonumber(text) ~= 0 and tonumber(text) ~= 1 then
      return nil
    end
    cell[sides[count]] = tonumber(text) == 0
  end
  return count == 4 and math.min(cell.row, cell.col) >= 0 and cell or nil
end

---@type mazekit.Format
local pyamaze = {}

function pyamaze.recognizes(input)
  return find_header(input) ~= nil
end

function pyamaze.read(input)
  local header, sides = find_header(input)
  local lines, cells, count, rows, cols = input:lines(), {}, 0, 0, 0
  header = header or source.refuse(1, "no maze here: expected the header cell,E,W,N,S")
  for number = header + 1, #lines do
    local cell = cell_in(lines[number], sides)
    if cell and not cells[cell.row .. " " .. cell.col] then
      cells[cell.row .. " " .. cell.col], cell.line = cell, number
      count, rows, cols = count + 1, math.max(rows, cell.row + 1), math.max(cols, cell.col + 1)
    elseif lines[number]:find "%w" then
      source.refuse(number, 'expected a new cell, as "(1, 1)",1,0,0,1')
    end
  end
  if count == 0 or count ~= rows * cols then
    local cause = "%d cells, but a maze of %d x %d has more: is it cut short?"
    source.refuse(#lines, cause, count, rows, cols)
  end
  local maze = assemble(rows, cols, function(row, col, side)
    return cells[row .. " " .. col][side]
  end, function(row, col)
    return cells[row .. " " .. col].line
  end)
  -- pyamaze has these ends by default. Its own files have the cell in the first column.
  if lines[header]:lower():find '^[%s,;"]*cell' then
    maze.start, maze.goals = { row = rows - 1, col = cols - 1 }, { { row = 0, col = 0 } }
  end
  return maze
end

return pyamaze
