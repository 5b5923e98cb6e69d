-- Checks on what callers pass. A bad value raises "bad NAME: expected THIS, got THAT", as it does
-- in the bindings, blaming the first line outside the library.
local core = require "mazekit.core"
local tables = require "mazekit.base.tables"

local getinfo = debug.getinfo
local LIBRARY = getinfo(1, "S").source:gsub("base[/\\]check%.lua$", "")

---@class mazekit.check
local check = {}

---@param message string
---@return any nothing it always raises; the type lets it stand after `or`
function check.fail(message)
  local level = 2
  local frame = getinfo(level, "S")
  while frame and (frame.what == "C" or frame.source:sub(1, #LIBRARY) == LIBRARY) do
    level = level + 1
    frame = getinfo(level, "S")
  end
  error(message, level)
end

---@param value any
---@param name string
---@param expected string
---@return any nothing
function check.bad(value, name, expected)
  return check.fail(("bad %s: expected %s, got %s"):format(name, expected, core.describe(value)))
end

---@param ok boolean
---@param ... any what else `core.try` gave
---@return any ...
local function results_or_error(ok, ...)
  if ok then
    return ...
  end
  local message, halt = ...
  if halt then -- out of memory or Ctrl-C, which is not the caller's mistake
    error(message, 0)
  end
  check.fail(tostring(message))
end

---Calls a function of the core with a caller's values, so that its errors blame that caller.
---@generic T
---@param bound fun(...): T
---@return T
function check.forward(bound, ...)
  return (check.forward_all(bound, ...))
end

---The same, for a function that gives several results.
---@param bound function
---@return any ...
function check.forward_all(bound, ...)
  return results_or_error(core.try(bound, ...))
end

---Whether a function is written in C, and so needs `forward` to blame the caller.
---@param method function
---@return boolean
function check.is_bound(method)
  return getinfo(method, "S").what == "C"
end

---@param value any
---@param name string
---@param low integer
---@param high? integer
---@return integer
function check.integer(value, name, low, high)
  return check.forward(core.check_integer, value, name, low, high or core.max_integer)
end

---Any whole number from 0 up. One larger than any maze could use is clamped.
---@param value any
---@param name string
---@return integer
function check.count(value, name)
  return check.forward(core.check_count, value, name)
end

---@param value any
---@param name string
---@return number
function check.share(value, name)
  local within = type(value) == "number" and value >= 0 and value <= 1
  if not within then
    check.bad(value, name, "a number from 0 to 1")
  end
  return value
end

---@generic T
---@param value T
---@param name string
---@param kind type
---@return T
function check.type(value, name, kind)
  if type(value) ~= kind then
    check.bad(value, name, kind == "boolean" and "true or false" or "a " .. kind)
  end
  return value
end

---@generic T
---@param value T
---@param name string
---@param kind type
---@return T
function check.optional(value, name, kind)
  if value ~= nil then
    check.type(value, name, kind)
  end
  return value
end

---@generic T
---@param value T
---@param name string
---@param class string "maze", "path", "field", "rng" or "board"
---@return T
function check.object(value, name, class)
  if type(value) ~= "userdata" or getmetatable(value) ~= core.metatables[class] then
    local advice = name == "self" and " (call methods with a colon)" or ""
    check.bad(value, name, "a " .. class .. advice)
  end
  return value
end

---A name that can be a field, a method and a flag.
---@param value any
---@param name string
---@return string
function check.word(value, name)
  if not check.type(value, name, "string"):find "^[A-Za-z][A-Za-z0-9_]*$" then
    check.bad(value, name, "a word of letters, digits and _")
  end
  return value
end

---For the classes that are written in Lua.
---@generic T
---@param value T
---@param class table its metatable
---@param name string
---@return T
function check.self(value, class, name)
  if getmetatable(value) ~= class then
    check.bad(value, "self", "a " .. name .. " (call methods with a colon)")
  end
  return value
end

---@param value any
---@param name string
---@param choices string[]
---@return string
function check.choice(value, name, choices)
  if not tables.find(choices, value) then
    check.bad(value, name, "one of " .. table.concat(choices, ", "))
  end
  return value
end

---Takes nil, or a table with no keys but the known ones.
---@param options table?
---@param known string[]
---@param what? string what to call one of the keys
---@return table
function check.options(options, known, what)
  what = what or "option"
  local unknown -- the first in the alphabet, so that the error is the same in every run
  for key in pairs(check.optional(options, what .. "s", "table") or {}) do
    if not tables.find(known, key) and (unknown == nil or tostring(key) < tostring(unknown)) then
      unknown = key
    end
  end
  if unknown ~= nil then
    check.forward(core.bad_name, unknown, what, known)
  end
  return options or {}
end

---For a search that is written in Lua. The core declares the options of every search.
---@param maze mazekit.Maze
---@param kind "path"|"best_break"|"explore"
---@param options table?
---@return table copy
function check.search_options(maze, kind, options)
  check.forward(core.check_search_options, maze, kind, options)
  return tables.pick(options or {}, core.options_of[kind])
end

return check
