-- The modules that only some formats need, loaded when first asked for.
local words = require "mazekit.words"

---@class mazekit.optional
local optional = {}

---@return mazekit.png? module
---@return string? message
function optional.png()
  local found, module = pcall(require, "mazekit.png")
  return found and module or nil, "PNG needs libpng, and this mazekit was built without it"
end

---@return any module
---@return string? message
function optional.json()
  local found, module = pcall(require, "dkjson")
  return found and module or nil, "JSON needs the Lua module dkjson, which is not installed"
end

---dkjson prints numbers with tostring, which on LuaJIT would round a large seed.
---@param fields? table
---@return table? fields a copy, whose large whole numbers dkjson prints in full
function optional.in_full(fields)
  local copy = fields and {}
  for key, value in pairs(fields or {}) do
    local function print_it()
      return words.integer(value)
    end
    local large = type(value) == "number" and value >= 1e14
    rawset(copy --[[@as table]], key, large and setmetatable({}, { __tojson = print_it }) or value)
  end
  return copy
end

return optional
