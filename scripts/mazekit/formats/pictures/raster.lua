-- A picture of any kind as tones: a byte a pixel, with one of 32 grays in its low bits and a hue above them.
local core = require "mazekit.core"
local decode_bmp = require "mazekit.formats.pictures.bmp"
local decode_pbm = require "mazekit.formats.pictures.pbm"
local orientation_of = require "mazekit.formats.pictures.exif"
local optional = require "mazekit.base.optional"
local source = require "mazekit.base.input.source"

local GRAYS, INK = 32, ("#"):byte()
local SAMPLES = 40 -- lines

---@class mazekit.Raster
---@field rows integer
---@field cols integer
---@field pixels string tones, or else "#" for ink and " " for none

---@param load fun(): any, string
---@return fun(bytes: string): integer, integer, string
local function decoder_in(load)
  return function(bytes)
    local module, message = load()
    local rows, cols, tones = (module or source.refuse(nil, "%s", message)).decode(bytes)
    return rows or source.refuse(nil, "%s", cols), cols, tones
  end
end

local KINDS = {
  png = { begins = "^\137PNG", decode = decoder_in(optional.png) },
  jpeg = { begins = "^\255\216\255", decode = decoder_in(optional.jpeg) },
  gif = { begins = "^GIF8[79]a", decode = decoder_in(optional.gif) },
  bmp = { begins = "^BM............[\12(48l|]%z%z%z", decode = decode_bmp },
  pbm = { begins = "^P[1-6]%f[%s#]%s*[%d#]", decode = decode_pbm },
}

---@class mazekit.raster
local raster = { GRAYS = GRAYS, INK = INK, OTHER_AXIS = { row = "col", col = "row" } }
raster.HUES = { "red", "yellow", "green", "cyan", "blue", "magenta" }

---@param input mazekit.Source
---@return string? kind
function raster.kind_of(input)
  for name, kind in pairs(KINDS) do
    if input.bytes:find(kind.begins) then
      return name
    end
  end
end

---@param picture mazekit.Raster
---@param axis "row"|"col"
---@param change? fun(line: string, index: integer): string the index counts from 0
---@return mazekit.Raster picture whose rows are those lines of this one
function raster.by_lines(picture, axis, change)
  local lines = {}
  for index = 1, picture[axis .. "s"] do
    local line = raster.line(picture, axis, index - 1)
    lines[index] = change and change(line, index - 1) or line
  end
  return { rows = #lines, cols = #lines[1], pixels = table.concat(lines) }
end

---@param picture mazekit.Raster
---@param orientation integer Exif's
---@return mazekit.Raster
local function upright(picture, orientation)
  if orientation == 3 or orientation == 4 or orientation == 7 or orientation == 8 then
    picture.pixels = picture.pixels:reverse() -- half a turn
  end
  local mirror = orientation % 2 == 0 and string.reverse or nil
  local axis = orientation > 4 and "col" or "row"
  return orientation == 1 and picture or raster.by_lines(picture, axis, mirror)
end

---@param input mazekit.Source
---@param kind string
---@return mazekit.Raster
function raster.decode(input, kind)
  local rows, cols, tones = KINDS[kind].decode(input.bytes)
  local picture = { rows = rows, cols = cols, pixels = tones }
  return upright(picture, kind == "jpeg" and orientation_of(input.bytes) or 1)
end

---@param picture mazekit.Raster
---@param is_ink fun(gray: integer, hue: integer): boolean
---@return mazekit.Raster ink
function raster.ink(picture, is_ink)
  local tones = ""
  for tone = 0, 255 do
    tones = tones .. (is_ink(tone % GRAYS, math.floor(tone / GRAYS)) and string.char(tone) or "")
  end
  local pixels = core.translate(picture.pixels, tones, ("#"):rep(#tones) .. " ")
  return { rows = picture.rows, cols = picture.cols, pixels = pixels }
end

---@param pixels string
---@return integer
function raster.count_ink(pixels)
  return core.histogram(pixels)[INK] or 0
end

---Otsu's method, over the pixels that have no hue.
---@param counts table<integer, integer> by tone
---@return integer gray the darkest of those that are light
function raster.threshold(counts)
  local total, sum, below, sum_below, best, most = 0, 0, 0, 0, GRAYS / 2, 0
  for gray = 0, GRAYS - 1 do
    total, sum = total + (counts[gray] or 0), sum + gray * (counts[gray] or 0)
  end
  for gray = 0, GRAYS - 2 do
    below, sum_below = below + (counts[gray] or 0), sum_below + gray * (counts[gray] or 0)
    local is_split = below > 0 and below < total
    local gap = is_split and (sum - sum_below) / (total - below) - sum_below / below or 0
    local spread = gap * gap * below * (total - below)
    if spread > most then
      best, most = gray + 1, spread
    end
  end
  return math.floor(best)
end

---@param picture mazekit.Raster
---@param axis "row"|"col"
---@param index integer counted from 0
---@return string pixels
function raster.line(picture, axis, index)
  if axis == "row" then
    return picture.pixels:sub(index * picture.cols + 1, (index + 1) * picture.cols)
  end
  return core.stride(picture.pixels, index + 1, picture.cols, picture.rows)
end

---@param picture mazekit.Raster
---@param axis "row"|"col"
---@return string[] lines evenly spaced over the picture
function raster.samples(picture, axis)
  local lines = {}
  for sample = 1, SAMPLES do
    local index = math.floor((sample - 0.5) * picture[axis .. "s"] / SAMPLES)
    lines[sample] = raster.line(picture, axis, index)
  end
  return lines
end

---@param picture mazekit.Raster
---@param y number
---@param x number
---@return integer? pixel
function raster.pixel_at(picture, y, x)
  local is_inside = x >= 0 and x < picture.cols and y >= 0
  return is_inside and picture.pixels:byte(math.floor(y) * picture.cols + math.floor(x) + 1) or nil
end

return raster
