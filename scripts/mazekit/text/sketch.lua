-- A shape sketched in text, one character a room: spaces and dots are blank, all else is ink.
local block = require "mazekit.text.block"
local decode = require "mazekit.text.decode"

---@class mazekit.Sketch
---@field rows integer
---@field cols integer
---@field ink fun(row: integer, col: integer): string? the character there, unless it is blank

---@param text string
---@return mazekit.Sketch? sketch nil if there is nothing in it
return function(text)
  local lines = block.find(decode.lines(decode.text(text)), function(line)
    return line ~= ""
  end)
  if not lines then
    return nil
  end
  local cells, cols = {}, 0
  for row, line in ipairs(lines) do
    cells[row] = {}
    for character in line:gmatch(decode.CHARACTER) do
      table.insert(cells[row], not character:find "^[%s.]" and character)
    end
    cols = math.max(cols, #cells[row])
  end
  return {
    rows = #lines,
    cols = cols,
    ink = function(row, col)
      return cells[row + 1][col + 1] or nil
    end,
  }
end
