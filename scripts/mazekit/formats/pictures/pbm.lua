-- Decodes Netpbm's bitmaps, graymaps and pixmaps, in text or in binary.
local core = require "mazekit.core"
local source = require "mazekit.base.input.source"
local spreading = require "mazekit.formats.pictures.spreading"

---@param cause string
---@return any
local function refuse(cause)
  return source.refuse(nil, "bad PBM: %s", cause)
end

---@param bytes string
---@param count integer
---@return integer[] numbers
---@return string rest
local function read_header(bytes, count)
  local numbers, at = {}, 3
  while #numbers < count do
    local digits, after = bytes:match("^%s*(%d+)()", at)
    numbers[#numbers + 1] = digits
      and (#digits < 10 and tonumber(digits) or refuse "a number in its header is too large")
    at = after or bytes:match("^%s*#[^\r\n]*()", at) or refuse "expected its width and height"
  end
  return numbers, bytes:sub((bytes:match("^#[^\r\n]*()", at) or at) + 1)
end

---@param data string
---@param width integer
---@param height integer
---@return string samples a byte each
local function spread_bits(data, width, height)
  local spread, rows, pitch = spreading(1), {}, math.ceil(width / 8)
  for row = 1, math.min(height, math.floor(#data / pitch)) do
    rows[row] = data:sub((row - 1) * pitch + 1, row * pitch):gsub(".", spread):sub(1, width)
  end
  return core.translate(table.concat(rows), "\0\1", "\255\0")
end

---@param data string
---@param top integer the largest sample
---@param is_text boolean
---@return string samples a byte each, up to 255
local function read_samples(data, top, is_text)
  if top == 255 and not is_text then
    return data
  end
  local scaled = setmetatable({}, {
    __index = function(known, sample)
      local value = is_text and tonumber(sample)
        or #sample == 2 and sample:byte() * 256 + sample:byte(2)
        or sample:byte()
      known[sample] = string.char(math.floor(math.min(1, value / top) * 255 + 0.5))
      return known[sample]
    end,
  })
  if is_text and data:find "[^%d%s]" then
    refuse "expected only numbers after its header"
  end
  return (data:gsub(is_text and "%s*(%d+)%s*" or top > 255 and ".." or ".", scaled))
end

---@param bytes string
---@return integer rows, integer cols, string tones
return function(bytes)
  local kind = tonumber(bytes:match "^P([1-6])" or refuse "expected P1 to P6")
  local is_text, channels = kind <= 3, kind % 3 == 0 and "rgb" or "k"
  local header, data = read_header(bytes, kind % 3 == 1 and 2 or 3)
  data = is_text and data:gsub("#[^\r\n]*", "") or data
  local width, height, top = header[1], header[2], header[3]
  source.check_size(height, width)
  if width * height == 0 or top == 0 or (top or 1) > 65535 then
    refuse "its size or its depth is out of range"
  end
  local samples = top and read_samples(data, top, is_text)
    or is_text and core.translate(data:gsub("%s", ""), "01", "\255\0")
    or spread_bits(data, width, height)
  if #samples < width * height * #channels then
    refuse "the file is too short for the size that it claims"
  end
  return height, width, core.tones(samples:sub(1, width * height * #channels), channels)
end
