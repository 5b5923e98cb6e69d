-- The modules that only some formats need, loaded when first asked for.

---@class mazekit.optional
local optional = {}

---@param name string
---@param what string the feature that needs it
---@param library string
---@return any module
---@return string message
local function built_with(name, what, library)
  local found, module = pcall(require, name)
  local cause = "%s needs the module %s, which a build without %s lacks, as does the sandbox"
  return found and module or nil, cause:format(what, name, library)
end

---@return mazekit.png? module
---@return string message
function optional.png()
  return built_with("mazekit.png", "PNG", "libpng")
end

---@param what string the feature that needs it
---@return mazekit.cairo? module
---@return string message
function optional.cairo(what)
  return built_with("mazekit.cairo", what, "cairo")
end

---@return mazekit.gif? module
---@return string message
function optional.gif()
  return built_with("mazekit.gif", "GIF", "giflib")
end

---@return { decode: function }? module
---@return string message
function optional.jpeg()
  return built_with("mazekit.jpeg", "JPEG", "libjpeg")
end

---@return table<string, fun(bytes: string, size: integer): string?>? module by the compression's name
---@return string message
function optional.inflate()
  return built_with("mazekit.inflate", "a compressed layer", "zlib")
end

---@return any module
---@return string message
function optional.xml()
  local found, module = pcall(require, "lxp.lom")
  return found and pcall(require, "lxp") and module or nil,
    "reading XML needs LuaExpat: install it, unless this is the sandbox, which has none"
end

---@return any module
---@return string? message
function optional.json()
  local found, module = pcall(require, "dkjson")
  return found and module or nil,
    "JSON needs the Lua module dkjson: install it, unless this is the sandbox, which has none"
end

return optional
