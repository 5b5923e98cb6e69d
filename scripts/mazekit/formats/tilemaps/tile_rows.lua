-- Builds a tile maze from rows of characters.
local block = require "mazekit.base.input.block"
local core = require "mazekit.core"
local decode = require "mazekit.base.text.decode"
local legends = require "mazekit.formats.tilemaps.legend"
local markers = require "mazekit.formats.markers"
local places = require "mazekit.base.text.places"
local source = require "mazekit.base.input.source"

local WIDE = "[\194-\244][\128-\191]*"
local NARROW = {
  ["█"] = "#",
  ["▓"] = "#",
  ["▒"] = "#",
  ["■"] = "#",
  ["╳"] = "#",
  ["·"] = ".",
  ["░"] = ".",
}

---Makes every tile one byte.
---@param rows mazekit.Block
---@param solid? string
---@return string? solid
local function narrow(rows, solid)
  local map = NARROW ---@type table|function
  if solid then
    local named = {}
    for character in solid:gmatch(decode.CHARACTER) do
      named[character] = "\1"
    end
    map = function(character)
      return named[character] or "."
    end
    solid = solid:gsub(WIDE, "\1")
  end
  for y, row in ipairs(rows) do
    rows[y] = row:find "[\194-\244]" and row:gsub(WIDE, map) or row
  end
  return solid
end

---Where the floor is spaces, an editor may have stripped them, so short rows are filled out.
---@param rows mazekit.Block
---@param may_pad boolean
---@return integer cols
local function square_up(rows, may_pad)
  local counts, usual, longest = {}, 1, 1
  for y, row in ipairs(rows) do
    counts[#row] = (counts[#row] or 0) + 1
    usual = counts[#row] > counts[#rows[usual]] and y or usual
    longest = #row > #rows[longest] and y or longest
  end
  local cols = #rows[(not may_pad or 4 * counts[#rows[usual]] >= 3 * #rows) and usual or longest]
  source.check_size(#rows, cols)
  if cols == 0 then
    source.refuse(block.line_of(rows, usual), "a row with no tiles")
  end
  for y, row in ipairs(rows) do
    local cut_short = y == #rows and counts[cols] == #rows - 1 and 2 * #row < cols
    if #row > cols or (#row < cols and (not may_pad or cut_short or row == "")) then
      block.refuse_length(rows, y, #rows[usual] == cols and usual or longest)
    end
  end
  for y, row in ipairs(rows) do
    rows[y] = #row < cols and row .. (" "):rep(cols - #row) or row
  end
  return cols
end

---Floor on the border, if it makes exactly two gaps.
---@param maze mazekit.Maze
---@return mazekit.Wall[]?
local function find_entrances(maze)
  local bottom, right = maze.rows - 1, maze.cols - 1
  local gaps, was_open = {}, false
  local function pass(row, col, side)
    local open = maze:has_room(row, col) and not maze:is_solid(row, col)
    gaps[#gaps + 1] = open and not was_open and { row = row, col = col, side = side } or nil
    was_open = open
  end
  was_open = bottom > 0 and maze:has_room(1, 0) and not maze:is_solid(1, 0)
  for step = 0, (bottom > 0 and right > 0) and 2 * (bottom + right) - 1 or -1 do
    if step < right then
      pass(0, step, "north")
    elseif step < right + bottom then
      pass(step - right, right, "east")
    elseif step < 2 * right + bottom then
      pass(bottom, 2 * right + bottom - step, "south")
    else
      pass(2 * (right + bottom) - step, 0, "west")
    end
  end
  if #gaps == 2 and gaps[2].row < gaps[1].row then
    return { gaps[2], gaps[1] }
  end
  return #gaps == 2 and gaps or nil
end

---@class mazekit.tile_rows
local tile_rows = { NARROW = NARROW }

---@param rows integer
---@param cols integer
---@param plane string "#" for solid, "~" for cut away
---@return mazekit.Maze
function tile_rows.from_plane(rows, cols, plane)
  local maze = core.new_maze(rows, cols, true)
  core.apply_room_plane(maze, plane)
  maze.entrances = find_entrances(maze)
  return maze
end

---@param rows mazekit.Block
---@param legend mazekit.Legend
---@param text string
---@return mazekit.Marker[]
local function find_markers(rows, legend, text)
  local goal = legend.goal and text:find(legend.goal, 1, true)
  local lone_goal = goal and not text:find(legend.goal, goal + 1, true) and legend.goal or ""
  local found = {}
  for y, row in ipairs(rows) do
    for x in places(row, legend.markers .. lone_goal) do
      local character = row:sub(x, x)
      if not legend.solid:find(character, 1, true) then
        character = character == lone_goal and "G" or character
        found[#found + 1] =
          { character = character, row = y - 1, col = x - 1, line = block.line_of(rows, y) }
      end
    end
  end
  return found
end

---@param rows mazekit.Block a character for each tile
---@param options mazekit.ReadOptions
---@param legend? mazekit.Legend found from the characters, if left out
---@return mazekit.Maze
function tile_rows.read(rows, options, legend)
  local solid = narrow(rows, options.solid)
  local text = table.concat(rows)
  legend = not solid and legend or legends.of(text, solid)
  local cols = square_up(rows, not rows.line_numbers and text:find(" ", 1, true) ~= nil)
  local open = (legend.floor or "") .. legend.markers
  local meanings = (" "):rep(#open)
    .. "~"
    .. ("#"):rep(#legend.solid)
    .. (legend.floor and "?" or " ")
  local plane = core.translate(table.concat(rows), open .. "~" .. legend.solid, meanings)
  local stray = plane:find("?", 1, true)
  if stray then
    local expected = "floor, a marker such as S or G, or "
      .. legend.solid:sub(1, 1)
      .. " (the option solid names other walls)"
    block.refuse_character(rows, math.ceil(stray / cols), (stray - 1) % cols + 1, expected)
  end
  local corner = rows[1]:sub(1, 1)
  if
    cols > 3
    and rows[1] == corner:rep(cols)
    and rows[#rows] == rows[1]
    and legend.markers:find(corner, 1, true)
    and not legend.solid:find(corner, 1, true)
  then
    source.refuse(
      block.line_of(rows, 1),
      'a border of markers: if "%s" is a wall, name it with the option solid',
      corner
    )
  end
  local maze = tile_rows.from_plane(#rows, cols, plane)
  markers.place(maze, find_markers(rows, legend, text))
  return maze
end

return tile_rows
