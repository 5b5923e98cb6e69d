-- Lua's pattern matching, in Lua. The real thing can backtrack for years inside C, where no hook
-- reaches it; this can be stopped at any step.
local byte, char, sub = string.byte, string.char, string.sub
local native_find = string.find

local POSITION = -2

---@class mazekit.Match
---@field text string
---@field pattern string
---@field starts integer[] of the captures
---@field stops integer[] just past each; nil while open, POSITION for ()

---The index just past the single-character class that starts at `at`.
---@param pattern string
---@param at integer
---@return integer
local function class_end(pattern, at)
  local first = sub(pattern, at, at)
  if first ~= "[" then
    return at + (first == "%" and 2 or 1)
  end
  at = at + (sub(pattern, at + 1, at + 1) == "^" and 2 or 1)
  repeat
    at = at + (sub(pattern, at, at) == "%" and 2 or 1)
  until at > #pattern or sub(pattern, at, at) == "]"
  return at + 1
end

---@param class string
---@param code integer?
---@return boolean
local function is_in(class, code)
  if not code or #class == 1 and class ~= "%" and class ~= "[" then
    return code ~= nil and (class == "." or byte(class) == code)
  end
  return native_find(char(code), class) ~= nil
end

---@type fun(match: mazekit.Match, at: integer, item: integer): integer?
local step

---@param match mazekit.Match
---@param at integer
---@param item integer
---@return integer?
local function capture(match, at, item)
  local starts, stops = match.starts, match.stops
  local index = #starts + 1
  local stop
  if sub(match.pattern, item, item) == "(" then
    local is_position = sub(match.pattern, item + 1, item + 1) == ")"
    starts[index], stops[index] = at, is_position and POSITION or nil
    stop = step(match, at, item + (is_position and 2 or 1))
    starts[index] = stop and at or nil
  else
    repeat
      index = index - 1
    until not stops[index]
    stops[index] = index > 0 and at or error("invalid pattern capture", 0)
    stop = step(match, at, item + 1)
    stops[index] = stop and at or nil
  end
  return stop
end

---Matches %b, %f or a capture's copy.
---@param match mazekit.Match
---@param at integer
---@param item integer
---@return integer?
local function special(match, at, item)
  local text, pattern = match.text, match.pattern
  local kind = sub(pattern, item + 1, item + 1)
  if kind == "f" then
    local after = class_end(pattern, item + 2)
    local class = sub(pattern, item + 2, after - 1)
    local crosses = not is_in(class, at > 1 and byte(text, at - 1) or 0)
      and is_in(class, byte(text, at) or 0)
    return crosses and step(match, at, after) or nil
  elseif kind == "b" then
    local open, close = byte(pattern, item + 2, item + 3)
    local depth = 1
    for index = at + 1, byte(text, at) == open and #text or 0 do
      depth = depth + (byte(text, index) == close and -1 or byte(text, index) == open and 1 or 0)
      if depth == 0 then
        return step(match, index + 1, item + 4)
      end
    end
    return nil
  end
  local index = byte(kind) - 48
  local stop = match.stops[index] or error("invalid capture index %" .. kind .. " in pattern", 0)
  local copy = sub(text, match.starts[index], stop - 1)
  return stop ~= POSITION
      and sub(text, at, at + #copy - 1) == copy
      and step(match, at + #copy, item + 2)
    or nil
end

---Matches a class and its quantifier, and then the rest.
---@param match mazekit.Match
---@param at integer
---@param item integer
---@return integer?
local function repetition(match, at, item)
  local text, after = match.text, class_end(match.pattern, item)
  local class, quantifier = sub(match.pattern, item, after - 1), sub(match.pattern, after, after)
  if quantifier == "-" then
    local stop = step(match, at, after + 1)
    while not stop and is_in(class, byte(text, at)) do
      at = at + 1
      stop = step(match, at, after + 1)
    end
    return stop
  elseif quantifier ~= "*" and quantifier ~= "+" and quantifier ~= "?" then
    return is_in(class, byte(text, at)) and step(match, at + 1, after) or nil
  end
  local count = 0
  while (count == 0 or quantifier ~= "?") and is_in(class, byte(text, at + count)) do
    count = count + 1
  end
  for taken = count, quantifier == "+" and 1 or 0, -1 do
    local stop = step(match, at + taken, after + 1)
    if stop then
      return stop
    end
  end
end

function step(match, at, item)
  local first = sub(match.pattern, item, item)
  if first == "" then
    return at
  elseif first == "(" or first == ")" then
    return capture(match, at, item)
  elseif first == "$" and item == #match.pattern then
    return at == #match.text + 1 and at or nil
  elseif native_find(sub(match.pattern, item, item + 1), "^%%[bf%d]") then
    return special(match, at, item)
  end
  return repetition(match, at, item)
end

---@class mazekit.matcher
local matcher = {}

---How many of a pattern's items can each multiply the work by the length of the text.
---@param pattern string
---@return integer
function matcher.degree(pattern)
  local degree, at = 0, 1
  while at <= #pattern do
    local pair = sub(pattern, at, at + 1)
    if native_find(pair, "^%%[b%d]") then
      degree, at = degree + 1, at + (pair == "%b" and 4 or 2)
    else
      at = class_end(pattern, at)
      degree = degree + (native_find(pattern, "^[-*+?]", at) and 1 or 0)
    end
  end
  return degree
end

---Matches at exactly one place.
---@param text string
---@param pattern string with no anchor in front
---@param at integer
---@return integer? stop just past the match
---@return (string|integer)[] captures
function matcher.match_at(text, pattern, at)
  local match, captures = { text = text, pattern = pattern, starts = {}, stops = {} }, {}
  local stop = step(match, at, 1)
  for index, start in ipairs(stop and match.starts or {}) do
    local last = match.stops[index] or error("unfinished capture", 0)
    captures[index] = last == POSITION and start or sub(text, start, last - 1)
  end
  return stop, captures
end

return matcher
