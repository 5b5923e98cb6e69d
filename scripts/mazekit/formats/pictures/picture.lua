-- The rooms that a picture of a square maze shows.
local core = require "mazekit.core"
local find_frame = require "mazekit.formats.pictures.frame"
local find_lattice = require "mazekit.formats.pictures.lattice"
local find_oddity = require "mazekit.formats.pictures.oddities"
local raster = require "mazekit.formats.pictures.raster"
local rooms = require "mazekit.formats.drawings.rooms"
local source = require "mazekit.base.input.source"
local words = require "mazekit.base.words"

local MOVES = require("mazekit.maze.lattice").MOVES
local INK, pixel_at = raster.INK, raster.pixel_at
local MOST_FLAWS = 0.15 -- of the rooms, or of the walls

-- Of two colored ends, the one that comes first here is the start.
local FROM_START = { "green", "cyan", "blue", "magenta", "yellow", "red" }

---A wall is looked at in three places, since a solution may cross its middle.
---@param ink mazekit.Raster
---@param along mazekit.Spacing
---@param over mazekit.Spacing
---@param is_level boolean
---@return string[] lines of walls, for each line across `over`
---@return number flaws the share of walls that are drawn in part
local function read_walls(ink, along, over, is_level)
  local reach, slack =
    0.32 * (along.pitch - along.thickness), over.pitch - over.thickness >= 5 and 0.75 or 0
  local function inked(at, line)
    for shift = -slack, slack, math.max(slack, 0.75) do
      if pixel_at(ink, is_level and line + shift or at, is_level and at or line + shift) == INK then
        return 1
      end
    end
    return 0
  end
  local lines, flaws = {}, 0
  for line = 0, over.count do
    local walls, place = {}, over.origin + line * over.pitch
    for index = 1, along.count do
      local middle = along.origin + (index - 0.5) * along.pitch
      local before, center, after =
        inked(middle - reach, place), inked(middle, place), inked(middle + reach, place)
      walls[index], flaws =
        before + center + after >= 2 and "#" or " ", flaws + (before ~= after and 1 or 0)
    end
    lines[line + 1] = table.concat(walls)
  end
  return lines, flaws / (#lines * along.count)
end

---@param ink mazekit.Raster
---@param down mazekit.Spacing
---@param across mazekit.Spacing
---@return mazekit.Walls? walls if the picture fits the lattice
local function walls_of(ink, down, across)
  local level, level_flaws = read_walls(ink, across, down, true)
  local upright, upright_flaws = read_walls(ink, down, across, false)
  local walls, all, filled =
    { across = level, down = {}, line_of = function() end }, table.concat(upright), 0
  for row = 1, down.count do
    walls.down[row] = core.stride(all, row, down.count, across.count + 1)
    local y = down.origin + (row - 0.5) * down.pitch + 0.3 * (down.pitch - down.thickness)
    for col = 1, across.count do
      local x = across.origin + (col - 0.5) * across.pitch + 0.3 * (across.pitch - across.thickness)
      filled = filled + (pixel_at(ink, y, x) == INK and 1 or 0)
    end
  end
  local flaws = math.max(level_flaws, upright_flaws, filled / (down.count * across.count))
  return flaws <= MOST_FLAWS and walls or nil
end

---An end is a room, or an arrow outside a gap, of a hue that no other has.
---@param picture mazekit.Raster
---@param maze mazekit.Maze
---@param down mazekit.Spacing
---@param across mazekit.Spacing
---@return { row: integer, col: integer, hue: string }[] ends the start first
local function colored_ends(picture, maze, down, across)
  local by_hue = {}
  local function look(at, row, col, spread)
    local y, x, seen =
      down.origin + (row + 0.5) * down.pitch, across.origin + (col + 0.5) * across.pitch, {}
    for corner = 0, 3 do -- off the middle, where a solution's line runs
      local dy, dx = corner < 2 and -spread or spread, (corner % 2 * 2 - 1) * spread
      local tone = pixel_at(picture, y + dy * down.pitch, x + dx * across.pitch)
      local hue = raster.HUES[math.floor((tone or 0) / raster.GRAYS)] or ""
      seen[hue] = (seen[hue] or 0) + 1
      if seen[hue] == 3 then
        by_hue[hue] = by_hue[hue] == nil and { row = at.row, col = at.col, hue = hue }
      end
    end
  end
  for row, col in maze:rooms() do
    look({ row = row, col = col }, row, col, 0.17)
  end
  for _, gap in ipairs(maze.entrances or {}) do
    look(gap, gap.row + 1.4 * MOVES[gap.side][1], gap.col + 1.4 * MOVES[gap.side][2], 0)
  end
  local found = {}
  for _, hue in ipairs(FROM_START) do
    found[#found + 1] = by_hue[hue] or nil
  end
  return found
end

---@param input mazekit.Source
---@param maze mazekit.Maze
---@param ends { row: integer, col: integer, hue: string }[]
local function place_ends(input, maze, ends)
  local first, is_alone = ends[1], not ends[2]
  local start = first and not (is_alone and first.hue == "red") and first or nil
  local goal = not (is_alone and start) and ends[#ends] or nil
  maze.start, maze.goals = start, { goal }
  local told = {}
  told[#told + 1] = start and ("%s at %s for the start"):format(start.hue, words.position(start))
  told[#told + 1] = goal and ("%s at %s for the goal"):format(goal.hue, words.position(goal))
  if told[1] then
    local note = "colors are taken for the ends: %s; --from and --to give other ends"
    input:note(note, table.concat(told, ", "))
  end
end

---What walls may be drawn in, the likeliest first: dark gray, one hue, or light on dark.
---@param picture mazekit.Raster
---@return (fun(gray: integer, hue: integer): boolean)[]
local function inks_of(picture)
  local counts, middle = core.histogram(picture.pixels), raster.GRAYS / 2
  local split, inks, hues = raster.threshold(counts), {}, {}
  -- Halfway between two far grays, but as light as need be for gray walls.
  local darkest = 0
  while darkest < raster.GRAYS and not counts[darkest] do
    darkest = darkest + 1
  end
  for _, limit in ipairs { math.min(middle + 2, darkest + middle), split, raster.GRAYS - 5 } do
    inks[#inks + 1] = function(gray, hue)
      return hue == 0 and gray < limit
    end
  end
  for tone, count in pairs(counts) do
    hues[math.floor(tone / raster.GRAYS)] = (hues[math.floor(tone / raster.GRAYS)] or 0) + count
  end
  for wanted = 1, #raster.HUES do
    local share = (hues[wanted] or 0) / #picture.pixels
    if share > 0.01 and share < 0.6 then
      inks[#inks + 1] = function(_, hue)
        return hue == wanted
      end
    end
  end
  local ground, ground_hue =
    picture.pixels:byte() % raster.GRAYS, math.floor(picture.pixels:byte() / raster.GRAYS)
  local is_on_dark_color = ground < middle
    and ground_hue > 0
    and 2 * hues[ground_hue] > #picture.pixels
  table.insert(inks, is_on_dark_color and 1 or #inks + 1, function(gray, hue)
    return (hue == 0 or hue == ground_hue)
      and gray >= (ground < middle and ground / 2 or 0) + middle
  end)
  return inks
end

---@param maze mazekit.Maze
---@return boolean
local function may_wrap(maze)
  local lines, gaps = {}, maze.entrances or {}
  for _, gap in ipairs(gaps) do
    local line = MOVES[gap.side][1] == 0 and "row " .. gap.row or "col " .. gap.col
    if lines[line] and #gaps > 2 then
      return true
    end
    lines[line] = true
  end
  return false
end

---@type mazekit.Format
local picture = { binary = true }

function picture.read(input)
  local unknown = "expected a PNG, JPEG, GIF, BMP or PBM file; convert others, such as SVG, first"
  local kind = raster.kind_of(input) or source.refuse(nil, unknown)
  local tones = raster.decode(input, kind)
  for _, is_ink in ipairs(inks_of(tones)) do
    local ink = raster.ink(tones, is_ink)
    local frame = find_frame(ink)
    local down, across
    if frame then
      down, across = find_lattice(ink, frame)
    end
    local walls = down and across and walls_of(ink, down, across)
    if walls and down and across then
      local maze = rooms.assemble(walls, {}, true)
      local oddity =
        find_oddity { tones = tones, ink = ink, down = down, across = across, maze = maze }
      if oddity then
        local cause =
          "the picture seems to have %s, and only plain square rooms can be read from one"
        source.refuse(nil, cause, oddity)
      elseif may_wrap(maze) then
        input:note "its gaps face each other; if they lead round to the other side, that is not read"
      end
      place_ends(input, maze, colored_ends(tones, maze, down, across))
      local parts = core.census(maze).parts
      if parts > 1 then
        input:note(
          "the rooms found are in %d parts: if the maze is not, it may be no plain square one",
          parts
        )
      end
      return maze
    end
  end
  return source.refuse(
    nil,
    "no maze found: expected an upright rectangle of evenly spaced walls; "
      .. "without --input-format picture, each pixel is a tile"
  )
end

return picture
