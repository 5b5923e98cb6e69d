-- The tiles of a Tiled layer, in any of its encodings.
local core = require "mazekit.core"
local optional = require "mazekit.base.optional"
local source = require "mazekit.base.input.source"

local DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
local FLIPS = 2 ^ 28 -- the bits from here up flip or rotate a tile
local BEST_RATIO = 1032 -- the most that deflate can compress
local HARMLESS = 2 ^ 24 -- bytes; a layer this small may have any ratio, since zstd's can be higher

local VALUES = ""
for value = 0, 63 do
  VALUES = VALUES .. string.char(value)
end

---@param text string
---@return string? bytes
local function from_base64(text)
  local digits, padding = text:gsub("%s", ""):match "^([%w+/]*)(=?=?)$"
  if not digits or (#digits + #padding) % 4 ~= 0 then
    return nil
  end
  local values = core.translate(digits .. ("A"):rep(#padding), DIGITS, VALUES)
  local bytes = values:gsub("....", function(four)
    local a, b, c, d = four:byte(1, 4)
    return string.char(a * 4 + math.floor(b / 16), b % 16 * 16 + math.floor(c / 4), c % 4 * 64 + d)
  end)
  return bytes:sub(1, #bytes - #padding)
end

---@param data string
---@param compression any
---@param size integer in bytes
---@return string
local function unpack_layer(data, compression, size)
  local bytes = from_base64(data) or source.refuse(nil, "a layer is not good base64")
  if compression and compression ~= "" then
    if size > HARMLESS and size / BEST_RATIO > #bytes then
      source.refuse(nil, "a layer is too short for the size that it claims")
    end
    local module, message = optional.inflate()
    local inflate = (module or source.refuse(nil, "%s", message))[compression]
    if not inflate then
      local cause = "this build cannot read the compression %s: save the map as CSV or zlib"
      source.refuse(nil, cause, tostring(compression))
    end
    bytes = inflate(bytes, size) or ""
  end
  return #bytes == size and bytes
    or source.refuse(nil, "a layer is damaged, or not of the size that it claims")
end

---@param layer table for its encoding and compression
---@param data any a list of numbers, or text
---@param count integer
---@return fun(index: integer): integer gid_at counted from 1
return function(layer, data, count)
  if type(data) == "string" and layer.encoding == "base64" then
    local bytes = unpack_layer(data, layer.compression, 4 * count)
    return function(index)
      local a, b, c, d = bytes:byte(4 * index - 3, 4 * index)
      return a + 256 * (b + 256 * (c + 256 * (d % 16)))
    end
  end
  local list = type(data) == "table" and data or {}
  for cell in (type(data) == "string" and data or ""):gmatch "[^%s,]+" do
    list[#list + 1] = tonumber(cell) or cell
  end
  if #list ~= count then
    source.refuse(nil, "a layer has %d tiles, but its size is %d", #list, count)
  end
  return function(index)
    local gid = list[index]
    if type(gid) == "number" and gid >= 0 and gid % 1 == 0 then
      return math.floor(gid % FLIPS)
    end
    local cause = "tile %d of a layer is %s: expected its number"
    return source.refuse(nil, cause, index, core.describe(gid))
  end
end
