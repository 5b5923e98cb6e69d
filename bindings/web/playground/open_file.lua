-- Turns a file of any format into a script, so that it can be changed, and shared in the link.
local mazekit = require "mazekit"
local raster = require "mazekit.formats.pictures.raster"
local record = require "mazekit.base.input.record"
local source = require "mazekit.base.input.source"

local LARGEST_PITCH_OF_TILES = 3
local SCRIPT = 'local mazekit = require "mazekit"\n\nreturn %s [%s[\n%s\n]%s]\n'

---@param parser string
---@param text string
---@return string script in which that text stays text
local function script_for(parser, text)
  local level = ""
  while text:find("]" .. level .. "]", 1, true) do
    level = level .. "="
  end
  return SCRIPT:format(parser, level, text, level)
end

---A picture gives the rooms that it shows, unless they are in doubt or so small as to be tiles.
---@param input mazekit.Source
---@return mazekit.Maze? maze
---@return string? message
local function read_maze(input)
  local kind = raster.kind_of(input)
  local drawn = kind and mazekit.parse(input.bytes, { format = "picture" })
  if
    drawn
    and drawn:analyze().parts == 1
    and raster.decode(input, assert(kind)).rows > LARGEST_PITCH_OF_TILES * drawn.rows
  then
    return drawn
  end
  return mazekit.parse(input.bytes)
end

---@param input mazekit.Source
---@return string[] script and the reader's guesses
local function read(input)
  local kind = not raster.kind_of(input) and record.find(input)
  if kind then
    local module = kind == "puzzle" and "puzzles" or "game"
    local saved, message = mazekit[module].parse(input.bytes)
    local text = (saved or source.refuse(nil, "%s", message)):serialize()
    return { script_for(("mazekit.%s.parse"):format(module), text) }
  end
  local maze, message = read_maze(input)
  if maze then
    return {
      script_for("mazekit.parse", maze:render { format = "maze" }),
      table.concat(maze.notes, "; "),
    }
  end
  local board = mazekit.mazer.parse(input.bytes) or source.refuse(nil, "%s", message)
  return { script_for("mazekit.mazer.parse", board:render()) }
end

---@param name string
---@param bytes string
---@return string script
---@return string? guesses
return function(name, bytes)
  local opened, message = source.parse(bytes, read, name)
  if not opened then
    error(message, 0)
  end
  return opened[1], opened[2]
end
