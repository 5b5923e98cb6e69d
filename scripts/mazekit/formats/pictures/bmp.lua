-- Decodes Windows bitmaps of 1, 4, 8, 24 and 32 bits, plain or in runs.
local core = require "mazekit.core"
local source = require "mazekit.base.input.source"
local spreading = require "mazekit.formats.pictures.spreading"

local PLAIN, RUNS_OF_8, RUNS_OF_4, MASKED = 0, 1, 2, 3
local END_OF_ROW, MOVE = 0, 2 -- between them is the end of the picture
local PLAIN_DEPTHS = { [1] = true, [4] = true, [8] = true, [24] = true, [32] = true }
local LONGEST_RUN = 255
local MOST_SKIPPED = 2 ^ 22 -- pixels, so that a tiny file cannot claim a huge picture

local BYTES = ""
for byte = 0, 255 do
  BYTES = BYTES .. string.char(byte)
end

---@param cause string
---@return any
local function refuse(cause)
  return source.refuse(nil, "bad BMP: %s", cause)
end

---@param bytes string
---@param offset integer
---@param length integer
---@return integer signed if it is 4 long
local function number_at(bytes, offset, length)
  local value = 0
  for at = offset + length, offset + 1, -1 do
    value = value * 256 + (bytes:byte(at) or refuse "the file ends too soon: is it cut short?")
  end
  return value >= 0x80000000 and value - 0x100000000 or value
end

---@param data string
---@param depth integer
---@param width integer
---@param height integer
---@return string[] rows of colors' numbers
local function rows_from_runs(data, depth, width, height)
  local rows, runs, length, at, spread = {}, {}, 0, 1, spreading(depth)
  local function end_row()
    rows[#rows + 1], runs, length =
      core.stride(table.concat(runs) .. ("\0"):rep(width - length), 1, 1, width), {}, 0
  end
  while #rows < height do
    local count, value, right, down = data:byte(at, at + 3)
    if not value or count == 0 and value == MOVE and not down or length > width + LONGEST_RUN then
      refuse "its runs do not fill its rows"
    elseif count == 0 and value == END_OF_ROW then
      end_row()
    elseif count == 0 and value <= MOVE then -- what is passed over has the first color
      local column = value == MOVE and length + right or 0
      for _ = 1, math.min(value == MOVE and down or height, height - #rows) do
        end_row()
      end
      runs[#runs + 1], length, at = ("\0"):rep(column - length), column, at + 2
    elseif count > 0 then
      runs[#runs + 1], length = spread[string.char(value)]:rep(count):sub(1, count), length + count
    else
      local size = math.ceil(value * depth / 8)
      runs[#runs + 1], length =
        data:sub(at + 2, at + 1 + size):gsub(".", spread):sub(1, value), length + value
      at = at + size + size % 2
    end
    at = at + 2
  end
  return rows
end

---@param bytes string
---@param header integer its length
---@return string channels as `core.tones` takes them
local function masked_channels(bytes, header)
  local channels = "----"
  for index, name in ipairs { "r", "g", "b", header >= 56 and "a" or nil } do
    local at = bytes:sub(51 + 4 * index, 54 + 4 * index):find "\255"
    channels = at and core.patch(channels, { [at] = name }) or channels
  end
  return channels:find "r" and channels:find "g" and channels:find "b" and channels
    or refuse "its colors are not a byte each"
end

---@param bytes string
---@return integer rows, integer cols, string tones
return function(bytes)
  local header, data = number_at(bytes, 14, 4), bytes:sub(math.max(0, number_at(bytes, 10, 4)) + 1)
  local field = header == 12 and 2 or 4 -- OS/2's is short
  local width, height = number_at(bytes, 18, field), number_at(bytes, 18 + field, field)
  local depth, packing =
    number_at(bytes, 20 + 2 * field, 2), header == 12 and PLAIN or number_at(bytes, 30, 4)
  local count, in_runs =
    math.abs(height), packing == RUNS_OF_8 and depth == 8 or packing == RUNS_OF_4 and depth == 4
  local pitch = 4 * math.ceil(width * depth / 32)
  source.check_size(count, width)
  local is_plain = packing == PLAIN and PLAIN_DEPTHS[depth] or packing == MASKED and depth == 32
  local least_size = in_runs and 2 * (width * count - MOST_SKIPPED) / LONGEST_RUN or pitch * count
  if not (in_runs or is_plain) then
    refuse "only 1, 4, 8, 24 and 32 bits a pixel are read, plain or in runs"
  elseif width < 1 or count < 1 or header < 12 then
    refuse "it has no pixels"
  elseif least_size > #data then
    refuse "the file is too short for the size that it claims"
  end
  local rows, spread =
    in_runs and rows_from_runs(data, depth, width, count) or {}, depth < 8 and spreading(depth)
  for row = #rows + 1, count do
    local line = data:sub((row - 1) * pitch + 1, row * pitch)
    rows[row] = (spread and line:gsub(".", spread) or line):sub(1, width * math.ceil(depth / 8))
  end
  for row = 1, height > 0 and math.floor(count / 2) or 0 do -- it is stored from the bottom up
    rows[row], rows[count + 1 - row] = rows[count + 1 - row], rows[row]
  end
  if depth > 8 then
    local channels = packing == MASKED and masked_channels(bytes, header)
      or ("bgr-"):sub(1, math.floor(depth / 8))
    return count, width, core.tones(table.concat(rows), channels)
  end
  local channels = header == 12 and "bgr" or "bgr-"
  local palette =
    core.tones(core.stride(bytes, math.min(#bytes, 15 + header), 1, 256 * #channels), channels)
  return count, width, core.translate(table.concat(rows), BYTES, palette)
end
