-- A shape sketched in text, one character a room: spaces and dots are blank, all else is ink.
local block = require "mazekit.base.input.block"
local check = require "mazekit.base.check"
local decode = require "mazekit.base.text.decode"
local locale = require "mazekit.base.locale"

---@class mazekit.Sketch
---@field rows integer
---@field cols integer
---@field ink fun(row: integer, col: integer): string? the character there, unless it is blank

---One line that ends in an extension, or has a folder and a word. "##.##" and "xx.xx" are drawings.
---@param text string
---@return boolean
local function is_file_name(text)
  local extension = text:match "%.(%a%w+)$"
  local has_extension = extension ~= nil and extension ~= extension:sub(1, 1):rep(#extension)
  return not text:find "[\r\n]" and (has_extension or text:find "/" ~= nil and block.is_prose(text))
end

---@param given string
---@param name string what to call it in an error
---@return mazekit.Sketch? sketch nil if there is nothing in it
local function sketch(given, name)
  local text = decode.text(given) or check.bad(given, name, "text, not damaged UTF-16")
  if is_file_name(text) then
    local advice = name == "mask" and ", or the picture that mazekit.load gives" or ""
    check.bad(given, name, "a drawing, not a file's name: pass the file's text" .. advice)
  elseif text:find "[%z\1-\8]" then
    check.fail(("bad %s: expected a drawing in text, got binary data"):format(name))
  end
  local lines = block.find(decode.lines(text), function(line)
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

return locale.independent(sketch)
