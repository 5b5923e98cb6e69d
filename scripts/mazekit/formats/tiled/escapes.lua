-- XML holds only UTF-8 with no control characters. A mark with other bytes is written with %XX for them, and
-- has the property `escaped`, so that two keys never become one.
local decode = require "mazekit.base.text.decode"

---@param value any
---@return boolean
local function needs_escapes(value)
  return type(value) == "string"
    and (decode.printable(value) ~= value or value:find "\239\191[\190\191]" ~= nil)
end

---@param value any
---@return any
local function encode(value)
  return type(value) == "string"
      and value:gsub("[^ -$&-~]", function(byte)
        return ("%%%02X"):format(byte:byte())
      end)
    or value
end

---@class mazekit.tiled.escapes
local escapes = {}

---@param object mazekit.TiledObject whose name and properties are escaped, if any of them needs it
function escapes.apply(object)
  local is_needed = needs_escapes(object.name)
  for _, property in ipairs(object.properties) do
    is_needed = is_needed or needs_escapes(property.value)
  end
  if is_needed then
    object.name = encode(object.name)
    for _, property in ipairs(object.properties) do
      property.value = encode(property.value)
    end
    table.insert(object.properties, { name = "escaped", value = true })
  end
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
