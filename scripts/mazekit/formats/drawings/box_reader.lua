-- Reads a room maze in box-drawing characters. Corners are not always drawn, so the pitch is worked
-- out from where the walls lie.
local block = require "mazekit.base.input.block"
local core = require "mazekit.core"
local drawn = require "mazekit.formats.drawings.drawn"
local glyphs = require "mazekit.formats.drawings.box_glyphs"
local places = require "mazekit.base.text.places"
local source = require "mazekit.base.input.source"

-- Once narrowed, a box character is this byte plus its arms.
local BOX = 128

---@param test fun(arms: integer): boolean
---@return string bytes of the box characters that pass
local function having(test)
  local bytes = ""
  for arms = 0, 15 do
    bytes = bytes .. (test(arms) and string.char(BOX + arms) or "")
  end
  return bytes
end

-- stylua: ignore start
local DOWNWARD = having(function(arms) return arms % 8 >= 4 end)
local VERTICAL = having(function(arms) return arms % 2 == 1 or arms % 8 >= 4 end)
local HORIZONTAL = having(function(arms) return arms % 4 >= 2 or arms >= 8 end)
-- stylua: ignore end
local POST = string.char(BOX)

---Makes every character one byte.
---@param lines mazekit.Block
local function narrow(lines)
  -- Beside dashed lines, rounded corners draw a path; otherwise they are walls.
  local rounded = table.concat(lines):find "\226\148[\132-\139]" and {} or glyphs.rounded
  local bytes = setmetatable({ ["░"] = "~" }, {
    __index = function(known, character)
      local arms = glyphs.arms[character] or rounded[character]
      known[character] = arms and string.char(BOX + arms) or " "
      return known[character]
    end,
  })
  for y, line in ipairs(lines) do
    lines[y] = line:gsub("[\128-\255][\128-\191]*", bytes)
  end
  -- Strokes that point out of the border are arrows at its gaps.
  lines[1] = core.translate(lines[1], string.char(BOX + 1), " ")
  lines[#lines] = core.translate(lines[#lines], string.char(BOX + 4), " ")
end

---Refuses a line that alone would halve the pitch: it has slipped sideways, or follows a lost one.
---@param lines mazekit.Block
---@param y integer
local function refuse_misfit(lines, y)
  source.refuse(lines.offset + y, "its walls do not line up with those of the other lines")
end

---@param lines mazekit.Block
---@return mazekit.Pitch
local function find_pitch(lines)
  local pitch, off_four, first_odd, crowded, last_y = { x = 0, y = 0 }, {}, nil, 0, -1
  for y, line in ipairs(lines) do
    local own = 0
    for x in places(line, VERTICAL .. POST) do
      own = drawn.gcd(x - 1, own)
    end
    off_four[#off_four + 1], pitch.x = own % 4 ~= 0 and y or nil, drawn.gcd(pitch.x, own)
    if pitch.x == 1 then
      refuse_misfit(lines, y)
    elseif places(line, HORIZONTAL .. POST)() then
      pitch.y, crowded, last_y =
        drawn.gcd(pitch.y, y - 1), crowded + (y == last_y + 1 and 1 or 0), y
      first_odd = first_odd or pitch.y == 1 and y
    end
  end
  if pitch.x == 2 and #off_four <= #lines / 6 then
    refuse_misfit(lines, off_four[1])
  elseif first_odd and crowded <= #lines / 4 then
    refuse_misfit(lines, first_odd)
  end
  if pitch.x == 0 or pitch.y == 0 then
    source.refuse(lines.offset + #lines, "the maze has no closed border: is it cut short?")
  end
  -- A maze may happen to have no wall on every other line. Rooms are drawn about square.
  local usual = pitch.x % 4 == 0 and pitch.y % 2 == 0 and (pitch.x == 4 or pitch.y == 2)
  return usual and { x = 4, y = 2 } or pitch
end

---@param lines mazekit.Block
---@param options mazekit.ReadOptions
---@return mazekit.Maze
return function(lines, options)
  local as_typed = { offset = lines.offset, indent = lines.indent } -- narrowing makes spaces of a path
  for y, line in ipairs(lines) do
    as_typed[y] = line:gsub("[\128-\255][\128-\191]*", "#")
  end
  block.refuse_collapsed(as_typed)
  narrow(lines)
  local pitch = find_pitch(lines)
  local in_ascii = { offset = lines.offset, indent = lines.indent }
  for y, line in ipairs(lines) do
    local is_wall_line = (y - 1) % pitch.y == 0
    local walls, stroke = is_wall_line and HORIZONTAL or VERTICAL, is_wall_line and "-" or "|"
    in_ascii[#in_ascii + 1] = core.translate(line, walls, stroke:rep(#walls))
    if pitch.y == 1 and y < #lines then -- the rooms lie between the lines, so add lines for them
      in_ascii[#in_ascii + 1] = core.translate(line, DOWNWARD, ("|"):rep(#DOWNWARD) .. " ")
      in_ascii.line_numbers = in_ascii.line_numbers or {}
      in_ascii.line_numbers[2 * y - 1], in_ascii.line_numbers[2 * y], in_ascii.line_numbers[2 * y + 1] =
        lines.offset + y, lines.offset + y, lines.offset + y + 1
    end
  end
  return drawn.read(in_ascii, { x = pitch.x, y = math.max(2, pitch.y) }, options)
end
