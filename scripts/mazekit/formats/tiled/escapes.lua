-- XML holds only UTF-8 with no control characters. A mark with other bytes is written with %XX for them, and
-- has the property `escaped`, so that two keys never become one.
local decode = require "mazekit.base.text.decode"

---@class mazekit.tiled.escapes
local escapes = {}

---@param value any
---@return boolean
function escapes.are_needed(value)
  return type(value) == "string"
    and (decode.printable(value) ~= value or value:find "\239\191[\190\191]" ~= nil)
end

---@generic T
---@param value T
---@return T
function escapes.encode(value)
  return type(value) == "string"
      and value:gsub("[^ -$&-~]", function(byte)
        return ("%%%02X"):format(byte:byte())
      end)
    or value
end

---@generic T
---@param value T
---@return T
function escapes.decode(value)
  return type(value) == "string"
      and value:gsub("%%(%x%x)", function(digits)
        return string.char(tonumber(digits, 16))
      end)
    or value
end

return escapes
