-- The modules that only some formats need, loaded when first asked for.

---@class mazekit.optional
local optional = {}

---@return mazekit.png? module
---@return string? message
function optional.png()
  local found, module = pcall(require, "mazekit.png")
  return found and module or nil,
    "PNG needs the module mazekit.png, which a build without libpng lacks, as does the sandbox"
end

---@return any module
---@return string? message
function optional.json()
  local found, module = pcall(require, "dkjson")
  return found and module or nil,
    "JSON needs the Lua module dkjson: install it, unless this is the sandbox, which has none"
end

return optional
