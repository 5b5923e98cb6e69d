-- Which way up a camera was held, by the Exif block of its JPEG.

local ORIENTATION, ENTRY = 0x112, 12

---@param bytes string a JPEG
---@return string? tiff the block's contents
local function find_block(bytes)
  local at = 3
  while bytes:find("^\255[\224-\239\254]..", at) do -- the segments before the picture's own
    local length = bytes:byte(at + 2) * 256 + bytes:byte(at + 3)
    if bytes:find("^\255\225..Exif%z%z", at) then
      return bytes:sub(at + 10, at + 1 + length)
    end
    at = at + 2 + length
  end
end

---@param bytes string a JPEG
---@return integer orientation from 1 to 8, where 1 is upright
return function(bytes)
  local tiff = find_block(bytes) or ""
  local function number_at(offset, length)
    local digits, value = tiff:sub(offset + 1, offset + length), 0
    for _, digit in ipairs { (tiff:find "^II" and digits:reverse() or digits):byte(1, -1) } do
      value = value * 256 + digit
    end
    return value
  end
  local directory = math.min(#tiff, number_at(4, 4))
  for entry = directory + 2, directory + 1 + ENTRY * number_at(directory, 2), ENTRY do
    local value = number_at(entry + 8, 2)
    if number_at(entry, 2) == ORIENTATION and value >= 1 and value <= 8 then
      return value
    end
  end
  return 1
end
