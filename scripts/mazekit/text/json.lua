-- Values as JSON, by dkjson.
local check = require "mazekit.check"
local decode = require "mazekit.text.decode"
local optional = require "mazekit.optional"
local words = require "mazekit.words"

---dkjson prints numbers with tostring, which on LuaJIT would round a large seed.
---@param fields table
---@return table copy whose large whole numbers, and those of its recipe, dkjson prints in full
local function in_full(fields)
  local copy = {}
  for key, value in pairs(fields) do
    local function print_it()
      return words.integer(value)
    end
    local large = type(value) == "number" and value >= 1e14
    copy[key] = large and setmetatable({}, { __tojson = print_it }) or value
  end
  copy.recipe = type(fields.recipe) == "table" and in_full(fields.recipe) or fields.recipe
  return copy
end

---@class mazekit.json
local json = {}

---@return any dkjson
function json.module()
  local dkjson, missing = optional.json()
  return dkjson or check.fail(tostring(missing))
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
