-- find, match, gmatch and gsub for the sandbox. A call that is sure to be short goes to the real
-- function, and any other to a matcher that can be stopped.
local matcher = require "mazekit.sandbox.matcher"

local native =
  { find = string.find, match = string.match, gmatch = string.gmatch, gsub = string.gsub }
local sub, unpack = string.sub, table.unpack

---@class mazekit.patterns
local patterns = { MOST_NATIVE_STEPS = 1e6 }

-- The library uses a few patterns again and again. A script's thousands must not pile up.
local degrees, known_count = {}, 0

---@param pattern string
---@return integer
local function learn_degree(pattern)
  if known_count > 500 or #pattern > 200 then
    degrees, known_count = {}, 0
    return matcher.degree(pattern)
  end
  degrees[pattern], known_count = matcher.degree(pattern), known_count + 1
  return degrees[pattern]
end

---@param text any
---@param pattern any
---@param plain? boolean
---@return boolean
local function is_short(text, pattern, plain)
  if
    type(text) ~= "string" and type(text) ~= "number"
    or type(pattern) ~= "string" and type(pattern) ~= "number"
  then
    return true -- the real function will say what is wrong
  end
  text, pattern = text .. "", pattern .. ""
  local degree = plain and 0 or degrees[pattern] or learn_degree(pattern)
  return (#text + 2) ^ (degree + 1) * #pattern <= patterns.MOST_NATIVE_STEPS
end

---Iterates over the matches from `init` on.
---@param text string
---@param pattern string
---@param init? integer
---@param anchors boolean whether "^" ties the match to the start
---@return fun(): integer?, integer, any[]
local function matches(text, pattern, init, anchors)
  text, pattern, init = text .. "", pattern .. "", init or 1
  local at, last_stop = math.max(1, init < 0 and #text + init + 1 or init), nil
  local anchored = anchors and sub(pattern, 1, 1) == "^"
  local last_start = anchored and math.min(at, #text + 1) or #text + 1
  pattern = anchored and sub(pattern, 2) or pattern
  return function()
    for start = at, last_start do
      local stop, captures = matcher.match_at(text, pattern, start)
      if stop and stop ~= last_stop then
        at, last_stop, last_start = stop, stop, anchored and 0 or last_start
        return start, stop, captures
      end
    end
    return nil, 0, {}
  end
end

---@param text string
---@param start integer?
---@param stop integer
---@param captures any[]
---@return any ...
local function results(text, start, stop, captures)
  if start and captures[1] then
    return unpack(captures)
  end
  return start and sub(text, start, stop - 1)
end

---@param text string
---@param pattern string
---@param init? integer
---@param plain? boolean
---@return any ...
function patterns.find(text, pattern, init, plain)
  if is_short(text, pattern, plain) then
    return native.find(text, pattern, init, plain)
  end
  local start, stop, captures =
    matches(text, plain and native.gsub(pattern, "%p", "%%%0") or pattern, init, true)()
  if not start then
    return nil
  end
  return start, stop - 1, unpack(captures)
end

---@param text string
---@param pattern string
---@param init? integer
---@return any ...
function patterns.match(text, pattern, init)
  if is_short(text, pattern) then
    return native.match(text, pattern, init)
  end
  return results(text, matches(text, pattern, init, true)())
end

---@param text string
---@param pattern string
---@param init? integer
---@return function
function patterns.gmatch(text, pattern, init)
  if is_short(text, pattern) then
    return native.gmatch(text, pattern, init)
  end
  local next_match = matches(text, pattern, init, false)
  return function()
    return results(text, next_match())
  end
end

---@param with any
---@param whole string
---@param captures any[]
---@return any
local function replacement(with, whole, captures)
  captures[1] = captures[1] or whole
  if type(with) == "table" then
    return with[captures[1]]
  elseif type(with) == "function" then
    return with(unpack(captures))
  end
  local spelt = native.gsub(with, "%%(.?)", function(code)
    return code == "%" and code
      or code == "0" and whole
      or captures[tonumber(code)]
      or error("invalid replacement", 0)
  end)
  return spelt
end

---@param text string
---@param pattern string
---@param with any
---@param most? integer
---@return string, integer
function patterns.gsub(text, pattern, with, most)
  if type(with) == "table" and debug.getmetatable(with) then -- a look-up could be thousands
    local lookup = with
    with = function(key)
      return lookup[key]
    end
  end
  if is_short(text, pattern) and (type(with) ~= "string" or #with < 100) then
    return native.gsub(text, pattern, with, most)
  end
  local pieces, kept, count = {}, 1, 0
  for start, stop, captures in matches(text, pattern, 1, true) do
    if count >= (most or math.huge) then
      break
    end
    local whole = sub(text, start, stop - 1)
    pieces[#pieces + 1] = sub(text, kept, start - 1)
      .. (replacement(with, whole, captures) or whole)
    kept, count = stop, count + 1
  end
  return table.concat(pieces) .. sub(text, kept), count
end

return patterns
