-- The fields of the parts of a Tiled map, in the form of its JSON. A file may have anything in them.
local core = require "mazekit.core"
local source = require "mazekit.base.input.source"

local WALL_WORDS = { "colli", "wall", "solid", "block", "obstac" }
local FLAGS = { [true] = true, [false] = false, ["true"] = true, ["false"] = false }

---@class mazekit.tiled.fields
local fields = {}

---@param part table
---@param key string
---@return table[] those of its list that are objects
function fields.list(part, key)
  local list = {}
  for _, item in ipairs(type(part[key]) == "table" and part[key] or {}) do
    list[#list + 1] = type(item) == "table" and item or nil
  end
  return list
end

---A template has one object and one tileset, which JSON does not put in lists.
---@param part table
---@param key string in the singular
---@return table[]
function fields.all(part, key)
  return type(part[key]) == "table" and { part[key] } or fields.list(part, key .. "s")
end

---@param part table
---@param key string
---@param default? number
---@return number
function fields.number(part, key, default)
  local value = part[key] == nil and default or part[key]
  return type(value) == "number" and math.abs(value) < 2 ^ 32 and value
    or source.refuse(nil, "bad %s: expected a number, got %s", key, core.describe(value))
end

---@param part table
---@param key string
---@return string text empty if there is none
function fields.text(part, key)
  return type(part[key]) == "string" and part[key] or ""
end

---The class of an object or a tile. Tiled 1.9 calls it `class`, and other versions call it `type`.
---@param part table
---@return string
function fields.class(part)
  return fields.text(part, "type") ~= "" and part.type or fields.text(part, "class")
end

---@param part table
---@param name string
---@return string|number|boolean|nil value of the last property so named, which overrides those inherited
function fields.property(part, name)
  local found
  for _, property in ipairs(fields.list(part, "properties")) do
    local value = property.value
    local is_plain = type(value) ~= "table"
      and (type(value) ~= "number" or math.abs(value) < math.huge)
    if property.name == name and is_plain then
      found = value
    end
  end
  return found
end

---@param name string
---@return boolean
function fields.means_walls(name)
  for _, word in ipairs(WALL_WORDS) do
    if name:lower():find(word) then
      return true
    end
  end
  return false
end

---@param part table
---@return boolean? collides by its properties; nil if they do not say
function fields.collides(part)
  local found
  for _, property in ipairs(fields.list(part, "properties")) do
    local name, flag = fields.text(property, "name"):lower(), FLAGS[property.value or false]
    if flag ~= nil and (name == "walkable" or name == "passable") then
      found = not flag
    elseif flag ~= nil and fields.means_walls(name) then
      found = flag
    end
  end
  return found
end

return fields
