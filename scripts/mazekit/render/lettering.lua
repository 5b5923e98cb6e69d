-- A label as cairo takes it.
local decode = require "mazekit.base.text.decode"

local SHIFTS = { left = 0, right = 1 }

---@param cairo mazekit.cairo
---@param label mazekit.Label
---@param font string
---@return string text on one line, and valid
---@return number x where its baseline begins
---@return number y
return function(cairo, label, font)
  local text = decode.one_line(label.text)
  local width = cairo.measure(text, font, label.bold, 100) / 100 * label.size
  return text, label.x - width * (SHIFTS[label.align] or 0.5), label.y + label.size * 0.35
end
