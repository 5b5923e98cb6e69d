-- Values as JSON, by dkjson.
local check = require "mazekit.base.check"
local decode = require "mazekit.base.text.decode"
local literal = require "mazekit.base.text.literal"
local optional = require "mazekit.base.optional"
local source = require "mazekit.base.input.source"

local EXACT = {
  __tojson = function(number)
    return literal.write(number[1])
  end,
}

---dkjson prints numbers with tostring, which keeps 14 digits.
---@param value any
---@return any copy whose numbers dkjson prints in full
local function in_full(value)
  if type(value) == "number" then
    local is_short = value % 1 == 0 and math.abs(value) < 1e14
    local is_finite = math.abs(value) < math.huge
    return is_short and math.floor(value) or is_finite and setmetatable({ value }, EXACT) or value
  elseif type(value) ~= "table" or getmetatable(value) then
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = in_full(item)
  end
  return copy
end

---@class mazekit.json
local json = {}

---@return any dkjson
function json.module()
  local dkjson, missing = optional.json()
  return dkjson or check.fail(tostring(missing))
end

---@param input mazekit.Source
---@param first? integer the byte of its text to begin at
---@return any value
function json.read(input, first)
  local dkjson, missing = optional.json()
  local text = input:text()
  -- Nesting deep enough to overflow the stack is one more kind of bad file.
  local ok, data, stop, message =
    source.try((dkjson or source.refuse(nil, "%s", missing)).decode, text, first)
  local rest = ok and not message and text:find("[{}]", stop)
  if not ok or message or rest then
    local _, breaks = text:sub(1, rest or (ok and stop or 1)):gsub("\n", "")
    local cause = rest and "more follows the maze" or message or "it is nested too deeply"
    source.refuse(breaks + 1, "bad JSON: %s", cause)
  end
  return data
end

---@param fields table
---@param key_order string[]
---@return string
function json.encode(fields, key_order)
  local text = json.module().encode(in_full(fields), { keyorder = key_order })
  for run in text:gmatch "[\128-\255]+" do
    for character in run:gmatch(decode.CHARACTER) do
      if not decode.is_wide(character) then
        check.fail "bad text: JSON holds only UTF-8, and a mark or a title is not; .maze holds any"
      end
    end
  end
  return text
end

return json
