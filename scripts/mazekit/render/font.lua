-- A label in straight strokes, for a build with no cairo. Small letters are small capitals.
local GLYPHS = require "mazekit.base.text.glyphs"
local scene = require "mazekit.render.scene"

-- In ems.
local UNIT, ADVANCE, SMALL = 0.115, 0.6, 0.78

---@param label mazekit.Label
---@return mazekit.Segment[] lines
return function(label)
  local text, lines = label.text:gsub("[\128-\191]", ""), {}
  local left = label.x
    - #text * ADVANCE * label.size * (label.align == "left" and 0 or label.align and 1 or 0.5)
  for index = 1, #text do
    local character = text:sub(index, index)
    local is_small = character:find "[a-z]"
    local unit = UNIT * label.size * (is_small and SMALL or 1)
    local middle = left + (index - 0.5) * ADVANCE * label.size
    local base = label.y + 3 * (#text == 1 and unit or UNIT * label.size)
    for stroke in (GLYPHS[character:upper()] or GLYPHS["?"]):gmatch "%d+" do
      for at = 1, #stroke - 3, 2 do
        local x1, y1, x2, y2 = stroke:byte(at, at + 3)
        local function x(digit)
          return middle + (digit - 50) * unit * 0.85
        end
        lines[#lines + 1] =
          scene.line(x(x1), base + (y1 - 54) * unit, x(x2), base + (y2 - 54) * unit)
      end
    end
  end
  return lines
end
