-- Decides which pixels of a picture are solid. Dark ones are, and any other guess gets a note.
local core = require "mazekit.core"
local find_frame = require "mazekit.formats.pictures.frame"
local raster = require "mazekit.formats.pictures.raster"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"

local MIDDLE, WHITE = raster.GRAYS / 2, raster.GRAYS - 3 -- the darkest of each
local LEAST_PIXELS, MOST_RUNS = 25, 4
local COLORS = tables.join({ "black", "gray" }, raster.HUES)

---@param picture mazekit.Raster
---@param limit integer
---@return mazekit.Raster
local function darker_than(picture, limit)
  return raster.ink(picture, function(gray, hue)
    return gray < (hue == 0 and limit or MIDDLE)
  end)
end

---@param picture mazekit.Raster
---@param names string such as "gray,yellow"
---@return mazekit.Raster ink what is dark, or of those colors
local function with_colors(picture, names)
  local is_named = {}
  for name in names:lower():gsub("grey", "gray"):gmatch "[^, ]+" do
    if not tables.find(COLORS, name) then
      local cause = 'in a picture, solid names colors among %s, not "%s"'
      source.refuse(nil, cause, table.concat(COLORS, ", "), name)
    end
    is_named[name] = true
  end
  return raster.ink(picture, function(gray, hue)
    return gray < MIDDLE or is_named[raster.HUES[hue] or gray < WHITE and "gray"] ~= nil
  end)
end

---Walls are gray if most of the darker pixels are, and those make a frame.
---@param picture mazekit.Raster
---@param counts table<integer, integer> by tone
---@return mazekit.Raster? ink
local function gray_walls(picture, counts)
  local dark, gray, split = 0, 0, raster.threshold(counts)
  for level = 0, split - 1 do
    dark, gray =
      dark + (level < MIDDLE and counts[level] or 0),
      gray + (level >= MIDDLE and counts[level] or 0)
  end
  local ink = gray > 2 * dark and #picture.pixels >= LEAST_PIXELS and darker_than(picture, split)
  return ink and find_frame(ink) and ink or nil
end

---A light shape on white is a silhouette if it has more pixels than the dark has, and no walls cut it up.
---@param picture mazekit.Raster
---@param dark mazekit.Raster
---@return mazekit.Raster? ink
local function silhouette(picture, dark)
  local corner = picture.pixels:byte()
  local light = corner >= WHITE
    and corner < raster.GRAYS
    and raster.ink(picture, function(gray, hue)
      return gray >= MIDDLE and (hue > 0 or gray < WHITE)
    end)
  local area = light and raster.count_ink(light.pixels)
  if not light or #light.pixels < LEAST_PIXELS or area <= raster.count_ink(dark.pixels) then
    return nil
  end
  local frame = find_frame(dark)
  if frame and (frame.row[2] - frame.row[1]) * (frame.col[2] - frame.col[1]) > area then
    return nil -- the walls of a small maze, round its colored floor
  end
  local runs, lines = 0, 0
  for _, line in ipairs(raster.samples(light, "row")) do
    local _, count = line:gsub("##+", "")
    runs, lines = runs + count, lines + math.min(count, 1)
  end
  return lines > 0 and runs <= MOST_RUNS * lines and with_colors(picture, table.concat(COLORS, ","))
    or nil
end

---Smoothed edges have many grays and little of each, where an area has one.
---@param counts table<integer, integer> by tone
---@param pixels integer
---@return boolean
local function has_third_tone(counts, pixels)
  local levels, most, white = 0, 0, 0
  for level = MIDDLE, raster.GRAYS - 1 do
    local count = counts[level] or 0
    levels, white = levels + math.min(count, 1), white + (level >= WHITE and count or 0)
    most = level < WHITE and math.max(most, count) or most
  end
  return white >= pixels / 50 and most > (levels <= 3 and 0 or pixels / 10)
end

---@param input mazekit.Source
---@param picture mazekit.Raster
---@param solid? string the user's colors
---@return mazekit.Raster ink
return function(input, picture, solid)
  if solid then
    return with_colors(picture, solid)
  end
  local counts, dark = core.histogram(picture.pixels), darker_than(picture, MIDDLE)
  local gray = gray_walls(picture, counts)
  local shape = not gray and silhouette(picture, dark)
  if gray then
    input:note "gray is taken for walls, since there is little black"
  elseif shape then
    input:note "it looks like a silhouette, so all but white is solid; --solid black takes only what is dark"
  elseif has_third_tone(counts, #picture.pixels) then
    input:note "light gray is taken for floor, like white; --solid gray makes it solid"
  end
  return gray or shape or dark
end
