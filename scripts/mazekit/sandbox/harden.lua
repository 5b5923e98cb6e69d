-- Replaces, for the library and the script alike, the standard functions that could spin where the
-- time limit's hook does not run: in C, in a message handler, or in a finalizer.
local patterns = require "mazekit.sandbox.patterns"

local LONGEST_RANGE = 4 * 1024 * 1024

local getmetatable, setmetatable = getmetatable, setmetatable

---@param first any
---@param last any
local function check_range(first, last)
  if (tonumber(last) or 0) + 0.0 - (tonumber(first) or 1) > LONGEST_RANGE then
    error("a range this long is not allowed in the sandbox", 3)
  end
end

---A list's length, which a sparse table or __len could make any size at no cost.
---@param list any
---@return integer
local function length_of(list)
  local metatable = debug.getmetatable(list)
  if type(list) == "table" and metatable and rawget(metatable, "__len") then
    error("table functions do not take a __len in the sandbox", 3)
  end
  return type(list) == "table" and rawlen(list) or 0
end

---@param library table
local function harden_table(library)
  local concat, move, sort = library.concat, library.move, library.sort
  for _, name in ipairs { "insert", "remove" } do
    local shift = library[name]
    library[name] = function(list, ...)
      check_range(1, length_of(list))
      return shift(list, ...)
    end
  end
  function library.concat(list, separator, first, last)
    check_range(first, last or length_of(list))
    return concat(list, separator, first, last)
  end
  function library.move(list, first, last, ...)
    check_range(first, last)
    return move(list, first, last, ...)
  end
  function library.sort(list, less)
    return sort(list, function(a, b) -- in Lua, so that the hook runs
      if less then
        return less(a, b)
      end
      return a < b
    end)
  end
end

---@param library table
local function harden_string(library)
  local rep = library.rep
  library.find, library.match, library.gmatch, library.gsub =
    patterns.find, patterns.match, patterns.gmatch, patterns.gsub
  library.dump = nil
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
return function(globals)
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

  ---The script's own, which keeps the metatables of strings and mazes from it.
  return function(object)
    return type(object) == "table" and getmetatable(object) or nil
  end
end
