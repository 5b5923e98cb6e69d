-- Replaces, for the library and the script alike, the standard functions that could spin where the
-- time limit's hook does not run: in C, in a message handler, or in a finalizer.
local patterns = require("mazekit.core").patterns

-- The most items that C may go through in one call, where no hook runs. That takes some milliseconds.
local LONGEST_RANGE, FEW_ARGUMENTS = 2 ^ 22, 4
local NONE = {}

local getmetatable, setmetatable, metatable_of = getmetatable, setmetatable, debug.getmetatable

---A table with a metatable can make each look-up cost thousands of steps, and a sparse one can have
---any length. C gets a stand-in for such a list, whose every access calls Lua and so meets the hook.
---@param list any
---@param first? any the range that will be gone through
---@param last? any
---@return any
local function watched(list, first, last)
  if type(list) ~= "table" then
    return list
  end
  local range = (tonumber(last) or rawlen(list)) + 0.0 - (tonumber(first) or 1)
  if range <= LONGEST_RANGE and not metatable_of(list) then
    return list
  end
  -- stylua: ignore
  return setmetatable({}, {
    __index = function(_, key) return list[key] end,
    __newindex = function(_, key, value) list[key] = value end,
    __len = function() return #list end,
  })
end

---@param library table
local function harden_table(library)
  local concat, move, sort, unpack = library.concat, library.move, library.sort, library.unpack
  for _, name in ipairs { "insert", "remove" } do
    local shift = library[name]
    library[name] = function(list, ...)
      return shift(watched(list), ...)
    end
  end
  function library.concat(list, separator, first, last)
    return concat(watched(list, first, last), separator, first, last)
  end
  function library.unpack(list, first, last)
    return unpack(watched(list, first, last), first, last)
  end
  function library.move(list, first, last, place, target)
    target = target == nil and list or target
    local from = watched(list, first, last)
    move(from, first, last, place, target == list and from or watched(target, first, last))
    return target
  end
  function library.sort(list, less)
    return sort(list, less or function(a, b) -- a call, so that the hook runs
      return a < b
    end)
  end
end

---One long string can be passed a million times over, and these read each argument through.
---@param library table
---@param names string[]
---@param max_bytes integer
local function limit_arguments(library, names, max_bytes)
  for _, name in ipairs(names) do
    local native = library[name]
    library[name] = function(...)
      local bytes = 0
      for _, argument in next, select("#", ...) > FEW_ARGUMENTS and { ... } or NONE do
        bytes = bytes + (type(argument) == "string" and #argument or 0)
      end
      if bytes > max_bytes then
        error("the arguments of " .. name .. " are together past the sandbox's memory limit", 2)
      end
      return native(...)
    end
  end
end

---@param library table
local function harden_string(library)
  local rep = library.rep
  library.find, library.match, library.gmatch, library.gsub =
    patterns.find, patterns.match, patterns.gmatch, patterns.gsub
  function library.rep(text, count, separator) -- otherwise the memory limit bounds it
    return text == "" and (separator or "") == "" and "" or rep(text, count, separator)
  end
end

---@param ok boolean
---@return any ...
local function rethrow(ok, ...)
  if not ok then
    error((...), 0)
  end
  return ...
end

---A coroutine that the hook kills would run its __close handlers with hooks off. A pcall inside it
---turns them back on first.
---@param library table
local function harden_coroutine(library)
  for _, name in ipairs { "create", "wrap" } do
    local make = library[name]
    library[name] = function(body)
      return make(function(...)
        return rethrow(pcall(body, ...))
      end)
    end
  end
end

---@param globals table
---@param max_bytes integer
return function(globals, max_bytes)
  limit_arguments(globals.string, { "char", "format", "pack" }, max_bytes)
  limit_arguments(globals.math, { "max", "min" }, max_bytes)
  limit_arguments(globals.utf8, { "char" }, max_bytes)
  harden_table(globals.table)
  harden_string(globals.string)
  harden_coroutine(globals.coroutine)

  function globals.setmetatable(object, metatable)
    if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
      error("__gc is not allowed in the sandbox", 2)
    end
    return setmetatable(object, metatable)
  end

  -- The handler runs once the stack has unwound, where the hook works again.
  function globals.xpcall(body, handler, ...)
    return (function(ok, ...)
      if ok then
        return true, ...
      end
      return false, (select(2, pcall(handler, (...))))
    end)(pcall(body, ...))
  end

  ---The script's own `getmetatable`, which hides the metatables of strings and mazes.
  return function(object)
    return type(object) == "table" and getmetatable(object) or nil
  end
end
