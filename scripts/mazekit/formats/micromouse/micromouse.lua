-- Micromouse binary: a byte for each cell of a 16 x 16 or 32 x 32 maze, column by column.
local mouse = require "mazekit.formats.micromouse.mouse"
local source = require "mazekit.base.input.source"

local SIDES = { [256] = 16, [1024] = 32 }

---@type mazekit.Format
local micromouse = {}

---The high bits are sometimes a solver's notes, so they are left aside; but text is not taken.
function micromouse.recognizes(input)
  local _, controls = input.bytes:sub(1, 1024):gsub("[\1-\8\11\12\14\15]", "")
  return SIDES[#input.bytes] ~= nil and controls >= 16
end

function micromouse.read(input)
  local side = SIDES[#input.bytes]
    or source.refuse(nil, "%d bytes long, but a micromouse file has 256 or 1024", #input.bytes)
  return mouse.assemble(side, side, function(x, y)
    return input.bytes:byte(x * side + y + 1) % 16
  end)
end

return micromouse
