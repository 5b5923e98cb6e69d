-- A label in straight strokes, for a build with no cairo. Small letters are small capitals.
local glyph_of = require "mazekit.base.text.glyphs"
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
    local function point(x, y)
      return middle + (x - 2) * unit * 0.85, base + (y - 6) * unit
    end
    for _, line in ipairs(glyph_of(character:upper()) or assert(glyph_of "?")) do
      local x, y = point(line[1], line[2])
      lines[#lines + 1] = scene.line(x, y, point(line[3], line[4]))
    end
  end
  return lines
end
