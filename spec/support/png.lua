-- Writes a PNG of any color type, depth and interlace, uncompressed and with no library.
local png = {}

local xor = rawget(_G, "bit") and function(a, b)
  return rawget(_G, "bit").bxor(a, b) % 2 ^ 32
end or load "local a, b = ... return a ~ b"

local CRC = {}
for byte = 0, 255 do
  local crc = byte
  for _ = 1, 8 do
    crc = xor(math.floor(crc / 2), crc % 2 == 1 and 0xEDB88320 or 0)
  end
  CRC[byte] = crc
end

local function big_endian(value, length)
  local byte = string.char(value % 256)
  return length == 1 and byte or big_endian(math.floor(value / 256), length - 1) .. byte
end

function png.chunk(name, data)
  local text, crc = name .. data, 0xFFFFFFFF
  for index = 1, #text do
    crc = xor(CRC[xor(crc % 256, text:byte(index))], math.floor(crc / 256))
  end
  return big_endian(#data, 4) .. text .. big_endian(0xFFFFFFFF - crc, 4)
end

local function stored(data)
  local low, high = 1, 0
  for index = 1, #data do
    low = (low + data:byte(index)) % 65521
    high = (high + low) % 65521
  end
  local lengths = big_endian(#data, 2):reverse() .. big_endian(65535 - #data, 2):reverse()
  return "\120\1\1" .. lengths .. data .. big_endian(high * 65536 + low, 4)
end

local function pack(samples, depth)
  local bytes, per_word = {}, math.max(1, 8 / depth)
  for first = 1, #samples, per_word do
    local word = 0
    for index = first, first + per_word - 1 do
      word = word * 2 ^ depth + (samples[index] or 0)
    end
    bytes[#bytes + 1] = big_endian(word, math.max(1, depth / 8))
  end
  return table.concat(bytes)
end

-- The top, left, and steps down and across of each pass.
-- stylua: ignore
local ADAM7 = {
  { 0, 0, 8, 8 }, { 0, 4, 8, 8 }, { 4, 0, 8, 4 }, { 0, 2, 4, 4 }, { 2, 0, 4, 2 }, { 0, 1, 2, 2 }, { 1, 0, 2, 1 },
}

-- `pixel(row, col)` gives a list of samples, and `chunks` go before the data.
function png.write(picture)
  local lines = {}
  for _, pass in ipairs(picture.interlaced and ADAM7 or { { 0, 0, 1, 1 } }) do
    for row = pass[1], pass[2] < picture.cols and picture.rows - 1 or -1, pass[3] do
      local samples = {}
      for col = pass[2], picture.cols - 1, pass[4] do
        for _, sample in ipairs(picture.pixel(row, col)) do
          samples[#samples + 1] = sample
        end
      end
      lines[#lines + 1] = "\0" .. pack(samples, picture.depth)
    end
  end
  local header = big_endian(picture.cols, 4)
    .. big_endian(picture.rows, 4)
    .. string.char(picture.depth, picture.color_type, 0, 0, picture.interlaced and 1 or 0)
  return "\137PNG\r\n\26\n"
    .. png.chunk("IHDR", header)
    .. (picture.chunks or "")
    .. png.chunk("IDAT", stored(table.concat(lines)))
    .. png.chunk("IEND", "")
end

return png
