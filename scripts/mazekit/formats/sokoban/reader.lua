-- One level of a Sokoban collection, as a tile maze with the marks `box` and `target`.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local file_names = require "mazekit.base.file_names"
local legend = require "mazekit.formats.legend"
local levels = require "mazekit.formats.sokoban.levels"
local source = require "mazekit.base.input.source"
local words = require "mazekit.base.words"

local EXTENSIONS = { xsb = true, sok = true, slc = true }
local PLAYER, BOX, TARGET = "[@+pP]", "[$*bB]", "[.*+PB]"
local MOST_TILES, LEVELS_SAMPLED = 65536, 20

---@param rows string[]
---@param pattern string
---@return integer
local function count(rows, pattern)
  return (select(2, table.concat(rows):gsub(pattern, "")))
end

---Other maps use these characters too: dots for floor, "$" for gold, "*" and "P" for a path. A level may
---have one slip in its counts, so that it is refused and not solved as a maze.
---@param level mazekit.SokobanLevel
---@return boolean
local function looks_like_sokoban(level)
  local text, players = table.concat(level, "\n"), count(level, PLAYER)
  local has_loose_box = text:find "%$" or text:find "[pP]" and text:find "b"
  if
    not (has_loose_box and text:find "#" and text:find "[.+P]")
    or text:find "[^#@+$*.pPbB_%s%d|()-]"
  then
    return false
  end
  local surplus = math.abs(count(level, TARGET) - count(level, BOX))
  return players == 1 and (surplus <= 2 or text:find "%d[-_#]" ~= nil)
    or players == 0 and surplus == 0
end

---@param rows string[]
---@return string? flaw
local function flaw_in_counts(rows)
  local players, boxes, targets = count(rows, PLAYER), count(rows, BOX), count(rows, TARGET)
  if players ~= 1 then
    return players == 0 and "has no player" or ("has %d players"):format(players)
  elseif boxes ~= targets or boxes == 0 then
    local text = boxes == 1 and "1 box" or ("%d boxes"):format(boxes)
    return ("has %s for %s"):format(text, words.count(targets, "target"))
  end
end

---@param tiles string[] by room, from 1
---@param cols integer
---@param barriers string
---@return table<integer, boolean> reached the rooms that the player could walk to
---@return boolean leaks
local function flood(tiles, cols, barriers)
  local start = assert(table.concat(tiles):find "[@+]")
  local reached, queue, leaks = { [start] = true }, { start }, false
  for _, room in ipairs(queue) do
    local col = (room - 1) % cols
    local sideways = { col > 0 and room - 1 or 0, col < cols - 1 and room + 1 or 0 }
    for _, other in ipairs { room - cols, room + cols, sideways[1], sideways[2] } do
      leaks = leaks or not tiles[other]
      if tiles[other] and not reached[other] and not barriers:find(tiles[other], 1, true) then
        reached[other], queue[#queue + 1] = true, other
      end
    end
  end
  return reached, leaks
end

---@param rows string[]
---@return mazekit.Maze? maze in which the floor outside the walls is cut away
---@return string? flaw
local function assemble(rows)
  local cols, tiles = 0, {}
  for _, row in ipairs(rows) do
    cols = math.max(cols, #row)
  end
  if #rows * cols > MOST_TILES then
    return nil, ("has over %d tiles"):format(MOST_TILES)
  end
  for _, row in ipairs(rows) do
    for tile in (row .. (" "):rep(cols - #row)):gmatch "." do
      tiles[#tiles + 1] = tile
    end
  end
  if select(2, flood(tiles, cols, "#*")) then
    return nil,
      "has a gap in its walls: is a wall missing, or were spaces or line ends changed in copying?"
  end
  local maze, inside = core.new_maze(#rows, cols, true), flood(tiles, cols, "#")
  for room, tile in ipairs(tiles) do
    local row, col = core.position(maze, room - 1)
    if tile == "#" then
      maze:set_solid(row, col, true)
    elseif tile == " " and not inside[room] then
      maze:cut(row, col)
    end
    for _, mark in ipairs { { "target", TARGET }, { "box", BOX } } do
      if tile:find(mark[2]) then
        maze:mark(mark[1], row, col)
      end
    end
    maze.start = tile:find(PLAYER) and { row = row, col = col } or maze.start
  end
  return maze
end

---@param input mazekit.Source
---@return boolean
local function has_own_extension(input)
  return EXTENSIONS[file_names.extension(input.name or "")] ~= nil
end

---@class mazekit.sokoban.reader
local reader = {}

---@param input mazekit.Source
---@param options? mazekit.ReadOptions
---@return boolean
function reader.recognizes(input, options)
  if options and (options.legend or options.tile_width or legend.solid_in(options) ~= "") then
    return false
  elseif has_own_extension(input) or levels.is_xml(input) then
    return true
  end
  local found = input:text():find "[$*b]" and input:text():find "[.*B]" and levels.find(input) or {}
  local lines = input:lines()
  for number = 1, math.min(#found, LEVELS_SAMPLED) do
    local level = found[number]
    local neighbors = (lines[level.line - 1] or "") .. "\n" .. (lines[level.line + #level] or "")
    if not neighbors:find "##" and looks_like_sokoban(level) then -- else it is a piece of another map
      return true
    end
  end
  return false
end

---@param input mazekit.Source
---@param options mazekit.ReadOptions
---@return mazekit.Maze
function reader.read(input, options)
  local number, found = check.integer(options.level or 1, "level", 1), levels.find(input)
  local level = found[number]
  if not found[1] then
    source.refuse(1, "no Sokoban level here")
  elseif not level then
    local cause = "there is no level %s: it holds %s"
    source.refuse(nil, cause, words.integer(number), words.count(#found, "level"))
  elseif found[2] and not options.level then
    input:note("it holds %d levels, and this is the first; --level picks another", #found)
  end
  local rows = levels.rows(level, number)
  local maze, flaw = nil, flaw_in_counts(rows)
  if not flaw then
    maze, flaw = assemble(rows)
  end
  local is_guess = not (options.format or has_own_extension(input))
  flaw = flaw and flaw .. (is_guess and " (if it is not Sokoban, give the format tiles)" or "")
  core.notes(maze or source.refuse(level.line, "level %d %s", number, flaw)).level_count = #found
  return maze --[[@as mazekit.Maze]]
end

return reader
