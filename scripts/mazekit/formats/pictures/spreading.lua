-- A table that unpacks a byte of several pixels, the first in its high bits, into a byte for each.

---@param depth integer 1, 4 or 8
---@return table<string, string> pixels for each byte
return function(depth)
  local spread = {}
  for byte = 0, 255 do
    local pixels = ""
    for shift = 8 - depth, 0, -depth do
      pixels = pixels .. string.char(math.floor(byte / 2 ^ shift % 2 ^ depth))
    end
    spread[string.char(byte)] = pixels
  end
  return spread
end
