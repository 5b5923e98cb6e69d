-- A tile maze as 1 and 0, with commas, semicolons, tabs or spaces between.
local block = require "mazekit.base.input.block"
local cells = require "mazekit.formats.tilemaps.cells"
local source = require "mazekit.base.input.source"
local surroundings = require "mazekit.formats.guess.surroundings"
local tile_rows = require "mazekit.formats.tilemaps.tile_rows"
local tiling = require "mazekit.maze.tiling"

---Whether at least half the cells are tiles: enough to tell a row, even a damaged one, from a title.
---@param line string
---@return boolean
local function is_row(line)
  local list, tiles, digits = cells.split(line:sub(1, 200)), 0, 0
  for _, cell in ipairs(list) do
    local character = cells.character(cell) or "?"
    tiles = tiles + (character:find "[0-3SAPGEFB#.]" and 1 or 0)
    digits = digits + (character:find "[01]" and 1 or 0)
  end
  local divided = line:find "[,;]" ~= nil or digits > 0 or line:find "^%s*[23]$" ~= nil
  return divided and 2 * tiles > #list
end

---Column numbers, as a spreadsheet or a data frame adds them. Over an empty corner they go with a
---number at the front of each row.
---@param line string
---@return integer? skip how many cells of each row are not tiles; nil if this is no header
local function header_skip(line)
  local list = cells.split(line)
  local skip = list[1] == "" and 1 or 0
  local first = tonumber(list[skip + 1] or "")
  for index = skip + 1, #list do
    if not first or first > 1 or tonumber(list[index]) ~= first + index - skip - 1 then
      return nil
    end
  end
  return #list > (skip == 1 and 1 or 4 - (first or 0)) and skip or nil
end

---@type mazekit.Format
local csv = { extensions = { "csv" }, options = { "corridor" }, read_options = { "legend" } }

function csv.claims(line)
  local whole = line:gsub("%.%d*e?[-+]?%d*", "") -- numpy writes 1.000000000000000000e+00
  return (line:find "[,;]" or not whole:find "[#|+]" and not whole:find "%w%w%w") and is_row(line)
end

csv.read = surroundings.around(function(input, options)
  local all = input:lines()
  local lines = block.find(all, is_row)
    or source.refuse(1, "no maze here: expected rows such as 1,0,1")
  -- A row of strange characters belongs too, but the columns' names do not.
  lines = block.extend(lines, all, function(line)
    return not line:find "%w%w" and (line:find "[01#]" or options.legend) and not header_skip(line)
  end)
  local skip = header_skip(all[lines.offset + 1])
  local first = skip and 2 or 1
  skip = skip or header_skip(all[lines.offset] or "")
  local rows = { offset = lines.offset, indent = 0, line_numbers = {} }
  for index = first, #lines do
    if lines[index]:find "[^%s,;]" then
      local row = cells.row(lines[index], lines.offset + index, skip == 1 and 1 or nil)
      rows[#rows + 1], rows.line_numbers[#rows + 1] = row, lines.offset + index
    end
  end
  if not rows[1] then
    source.refuse(lines.offset + 1, "a header, but no rows")
  end
  return tile_rows.read(input, rows, options)
end)

function csv.write(maze, options)
  local rows = tiling.digits(maze, options)
  for index, digits in ipairs(rows) do
    rows[index] = cells.join(digits)
  end
  return table.concat(rows, "\n")
end

return csv
