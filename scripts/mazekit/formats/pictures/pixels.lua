-- A picture read as a tile for each pixel, where dark is solid.
local core = require "mazekit.core"
local find_frame = require "mazekit.formats.pictures.frame"
local ink_of = require "mazekit.formats.pictures.ink"
local raster = require "mazekit.formats.pictures.raster"
local seal_outside = require "mazekit.formats.pictures.outside"
local tile_rows = require "mazekit.formats.tilemaps.tile_rows"

local LEAST_RIM = 0.8 -- of a rectangle; the rest may be gaps

---@param ink mazekit.Raster
---@return boolean
local function has_wide_floor(ink)
  local narrow, wide = 0, 0
  for _, line in ipairs(raster.samples(ink, "row")) do
    narrow, wide =
      narrow + select(2, line:gsub("# %f[#]", "")), wide + select(2, line:gsub("#  +%f[#]", ""))
  end
  return wide > 20 * narrow
end

---@class mazekit.Stretch one side of the frame
---@field side string
---@field at fun(along: integer, out: integer): integer, integer the pixel at `along`, `out` pixels outside
---@field first integer
---@field last integer
---@field onward string the direction in which it runs

---@param frame mazekit.Frame
---@return mazekit.Stretch[]
local function sides_of(frame)
  local sides = {}
  for index, side in ipairs { "north", "west", "east", "south" } do
    local is_level, outward = index == 1 or index == 4, index <= 2 and -1 or 1
    local line, span =
      frame[is_level and "row" or "col"][outward < 0 and 1 or 2], frame[is_level and "col" or "row"]
    local function at(along, out)
      return is_level and line + outward * out or along, is_level and along or line + outward * out
    end
    local onward = is_level and "east" or "south"
    sides[index] = { side = side, at = at, first = span[1], last = span[2], onward = onward }
  end
  return sides
end

---Seals the margin across, from the frame to the picture's edge, on both sides of each gap and of each
---corner. Two gaps are the entrances.
---@param maze mazekit.Maze
---@param frame mazekit.Frame
local function block_margin(maze, frame)
  local gaps = {}
  for _, stretch in ipairs(sides_of(frame)) do
    local opened
    for along = stretch.first, stretch.last - 1 do
      local is_open, is_next_open =
        not maze:is_solid(stretch.at(along, 0)), not maze:is_solid(stretch.at(along + 1, 0))
      local out = (is_open ~= is_next_open or along == stretch.first or along == stretch.last - 1)
        and 1
      while out and maze:has_room(stretch.at(along, out)) do
        local row, col = stretch.at(along, out)
        maze:set_sealed(row, col, stretch.onward, true)
        out = out + 1
      end
      if is_open and not is_next_open and opened then
        local row, col = stretch.at(math.floor((opened + along) / 2), 0)
        gaps[#gaps + 1] = { row = row, col = col, side = stretch.side }
      end
      opened = not is_open and along + 1 or opened
    end
  end
  core.set_entrances(maze, #gaps == 2 and gaps or nil)
end

---Hexagons, a heart or rounded corridors can fill most of a frame too.
---@param ink mazekit.Raster
---@param frame mazekit.Frame
---@return boolean
local function is_rectangle(ink, frame)
  local length, inked = 0, 0
  for _, stretch in ipairs(sides_of(frame)) do
    for along = stretch.first, stretch.last do
      local is_wall = raster.pixel_at(ink, stretch.at(along, 0)) == raster.INK
        or raster.pixel_at(ink, stretch.at(along, -1)) == raster.INK
      length, inked = length + 1, inked + (is_wall and 1 or 0)
    end
  end
  return inked >= LEAST_RIM * length
end

---@param kind string of picture
---@return mazekit.Format format that only reads
return function(kind)
  local format = { binary = true }

  function format.recognizes(input)
    return raster.kind_of(input) == kind
  end

  function format.read(input, options)
    local ink = ink_of(input, raster.decode(input, kind), options.solid)
    local maze = tile_rows.from_plane(ink.rows, ink.cols, ink.pixels)
    local frame = not maze:is_solid(0, 0) and find_frame(ink)
    local gaps = not (maze:is_solid(0, 0) or frame and is_rectangle(ink, frame))
      and seal_outside(maze, ink)
    local has_margin = frame
      and (frame.row[1] + frame.col[1] > 0 or frame.row[2] + frame.col[2] < ink.rows + ink.cols - 2)
    if frame and has_margin and not gaps then
      block_margin(maze, frame)
    end
    if gaps then
      local ends = gaps == 2 and "the two gaps in its rim are the ends"
        or "its rim does not have just two gaps"
      input:note(
        "each pixel is read as a tile, and no path goes round the outside; %s (see --from and --to)",
        ends
      )
    elseif has_margin or has_wide_floor(ink) then
      local outside = not (has_margin or maze:is_solid(0, 0))
          and ", and a path may go round the outside"
        or ""
      input:note(
        "each pixel is read as a tile%s; for the rooms of a drawn maze, add --input-format picture",
        outside
      )
    end
    return maze
  end

  return format
end
