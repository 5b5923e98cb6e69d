-- Signs that a picture shows more than plain square rooms, which reading only its walls would lose.
local core = require "mazekit.core"
local raster = require "mazekit.formats.pictures.raster"

local SMALLEST_ROOM = 10 -- pixels, in which a sign can be made out
local MIDDLE = raster.GRAYS / 2
local NOISE = 8 -- grays, by which JPEG may darken the floor beside a wall

---@class mazekit.Sighting the lattice found in a picture
---@field tones mazekit.Raster
---@field ink mazekit.Raster
---@field down mazekit.Spacing
---@field across mazekit.Spacing
---@field maze mazekit.Maze as read from its walls

---@param seen mazekit.Sighting
---@param row number 0 is the top wall
---@param col number
---@return number y, number x
local function place_of(seen, row, col)
  return seen.down.origin + row * seen.down.pitch, seen.across.origin + col * seen.across.pitch
end

---Straight walls meet at the lattice's corners. The outlines of corridors curve away before them.
---@param seen mazekit.Sighting
---@return boolean
local function has_rounded_corridors(seen)
  local bare, out = 0, 0.7 * math.max(0, seen.across.thickness / 2 - 1)
  for corner = 0, 3 do
    local down, across = corner < 2 and -1 or 1, corner % 2 * 2 - 1
    local y, x =
      place_of(seen, math.max(0, down) * seen.down.count, math.max(0, across) * seen.across.count)
    bare = bare
      + (raster.pixel_at(seen.ink, y + down * out, x + across * out) == raster.INK and 0 or 1)
  end
  return bare >= 3
end

---Floors stand side by side, with an empty strip from top to bottom between each two.
---@param seen mazekit.Sighting
---@return boolean
local function has_floors(seen)
  local top, left = place_of(seen, 0, 0)
  local bottom, right = place_of(seen, seen.down.count, seen.across.count)
  local function has_ink(x)
    local line = raster.line(seen.ink, "col", x):sub(math.floor(top) + 1, math.floor(bottom) + 1)
    return line:find("#", 1, true)
  end
  local blank = 0
  for x = math.ceil(left), math.floor(right) do
    blank = raster.pixel_at(seen.ink, top, x) ~= raster.INK and not has_ink(x) and blank + 1 or 0
    if blank > 1.2 * seen.across.pitch then
      return true
    end
  end
  return false
end

---@param seen mazekit.Sighting
---@return integer tone of most rooms
local function floor_tone(seen)
  local counts, best = {}, nil
  for row, col in seen.maze:rooms() do
    local tone = raster.pixel_at(seen.tones, place_of(seen, row + 0.3, col + 0.3)) or 0
    counts[tone] = (counts[tone] or 0) + 1
    best = counts[tone] > (counts[best] or 0) and tone or best
  end
  return best
end

---@param tones string
---@param contrast integer
---@param edge integer the gray before and after
---@return integer strokes that are so much darker than what is on both sides
local function count_strokes(tones, contrast, edge)
  local strokes, lightest, darkest = 0, edge, nil
  local deepest = edge < MIDDLE and raster.GRAYS or edge - NOISE
  for index = 1, #tones + 1 do
    local gray = (tones:byte(index) or edge) % raster.GRAYS
    if darkest and gray >= darkest + contrast then
      strokes, lightest, darkest = strokes + (darkest <= deepest and 1 or 0), gray, nil
    elseif darkest or gray <= lightest - contrast then
      darkest = math.min(darkest or gray, gray)
    else
      lightest = math.max(lightest, gray)
    end
  end
  return strokes
end

---Both ends of a link have a sign: a letter on a tint, within an outline that shows on a light floor.
---@param seen mazekit.Sighting
---@param floor integer
---@return boolean
local function has_signs(seen, floor)
  local pitch, gray = seen.across.pitch, floor % raster.GRAYS
  local top, left = place_of(seen, 0, 0)
  local bottom, right = place_of(seen, seen.down.count, seen.across.count)
  local contrast, fewest_strokes = gray < MIDDLE and 10 or 4, gray < MIDDLE and 1 or 3
  local first_y, first_x
  for y = top, pitch >= SMALLEST_ROOM and bottom or -1, math.max(1, pitch / 24) do
    local off_wall = seen.down.pitch / 2
      - math.abs((y - top) % seen.down.pitch - seen.down.pitch / 2)
    local line = off_wall > seen.down.thickness / 2 + 1.5
        and raster.line(seen.tones, "row", math.floor(y))
      or ""
    for from, to in core.translate(line, string.char(floor), " #"):gmatch "()#####+()" do
      local is_sign = to - from > 0.4 * pitch
        and to - from < 1.9 * pitch
        and to > left
        and from < right
        and count_strokes(line:sub(from --[[@as integer]], to - 1), contrast, gray)
          >= fewest_strokes
      if is_sign and first_y and math.max(y - first_y, math.abs(from - first_x)) > pitch then
        return true
      end
      first_y, first_x = first_y or is_sign and y, first_x or is_sign and from
    end
  end
  return false
end

---A way that was read as open, with a stroke of another color along it, as a seal is drawn.
---@param seen mazekit.Sighting
---@return boolean
local function has_colored_walls(seen)
  local function tone_at(row, col)
    return raster.pixel_at(seen.tones, place_of(seen, row, col))
  end
  for row, col in seen.maze:rooms() do
    for next_row, next_col, open in seen.maze:neighbors(row, col) do
      local down, across = 0.3 * (next_row - row), 0.3 * (next_col - col)
      local y, x = (row + next_row + 1) / 2, (col + next_col + 1) / 2
      local tone = open and down + across > 0 and tone_at(y + across, x + down)
      if
        tone
        and tone >= raster.GRAYS
        and tone == tone_at(y - across, x - down)
        and tone == tone_at(y, x)
        and tone ~= tone_at(y + across + down, x + down + across)
        and tone ~= tone_at(y + across - down, x + down - across)
      then
        return true
      end
    end
  end
  return false
end

---@param seen mazekit.Sighting
---@return string? oddity
return function(seen)
  local is_porous = #(seen.maze.entrances or {}) > 2 and core.census(seen.maze).parts > 1
  return has_floors(seen) and "several floors"
    or (is_porous or has_rounded_corridors(seen)) and "rounded corridors, a weave or a wrap"
    or has_signs(seen, floor_tone(seen)) and "lettered signs, such as links, stairs or keys"
    or seen.across.pitch >= SMALLEST_ROOM and has_colored_walls(seen) and "walls of two colors, such as seals"
    or nil
end
