-- Small tools for plain tables.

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
  table.sort(keys)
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

return tables
