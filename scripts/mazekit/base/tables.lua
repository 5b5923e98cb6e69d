-- Small tools for plain tables.
local locale = require "mazekit.base.locale"

local LARGEST = 9007199254740991

local sort = locale.independent(table.sort)

---@class mazekit.tables
local tables = {}

---Copies nested tables too, which must not hold themselves.
---@generic T
---@param value T
---@return T
function tables.copy(value)
  if type(value) ~= "table" then
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = tables.copy(item)
  end
  return copy
end

---@param map table<string, any>
---@return string[] keys in sorted order
function tables.keys(map)
  local keys = {}
  for key in pairs(map) do
    keys[#keys + 1] = key
  end
  sort(keys)
  return keys
end

---@generic T
---@param ... T[]
---@return T[]
function tables.join(...)
  local joined = {}
  for _, list in ipairs { ... } do
    for _, item in ipairs(list) do
      joined[#joined + 1] = item
    end
  end
  return joined
end

---A new table with the fields of both, which shares their values. The second wins.
---@param first? table
---@param second? table
---@return table
function tables.merge(first, second)
  local merged = {}
  for _, from in ipairs { first or {}, second or {} } do
    for key, value in pairs(from) do
      merged[key] = value
    end
  end
  return merged
end

---@param from table
---@param keys string[]
---@param into? table
---@return table into with the values that `from` has under those keys
function tables.pick(from, keys, into)
  into = into or {}
  for _, key in ipairs(keys) do
    if from[key] ~= nil then
      into[key] = from[key]
    end
  end
  return into
end

---@param list any[]
---@param item any
---@return integer? index
function tables.find(list, item)
  for index, listed in ipairs(list) do
    if listed == item then
      return index
    end
  end
end

---A copy of what a file can hold of a value: strings, finite numbers, booleans, and lists and
---records of those, three deep.
---@param value any
---@param depth? integer
---@return any
function tables.plain(value, depth)
  if type(value) == "number" then
    return math.abs(value) < math.huge and value or value < 0 and -LARGEST or LARGEST
  elseif type(value) == "string" or type(value) == "boolean" then
    return value
  elseif type(value) ~= "table" or depth == 3 then
    return nil
  end
  local copy, is_list = {}, value[1] ~= nil
  for key, item in (is_list and ipairs or pairs)(value) do
    if is_list or type(key) == "string" and key:find "^[A-Za-z][A-Za-z0-9_]*$" then
      copy[is_list and #copy + 1 or key] = tables.plain(item, (depth or 0) + 1)
    end
  end
  return copy
end

return tables
