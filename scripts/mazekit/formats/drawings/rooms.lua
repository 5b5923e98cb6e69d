-- Builds a room maze from the walls that a reader found in a drawing.
local core = require "mazekit.core"
local legend = require "mazekit.formats.legend"
local source = require "mazekit.base.input.source"

local EAST, SOUTH = 1, 2

---In the strings, "#" is a wall and " " an opening.
---@class mazekit.Walls
---@field across string[] rows + 1 strings of cols: the walls above each row, and the last below
---@field down string[] rows strings of cols + 1: the walls left of each room, and the last right
---@field rooms? string a plane, with "~" for a room that is cut away
---@field line_of fun(row: integer, side: string): integer? where in the file that side of a row is

---@param walls mazekit.Walls
---@param side string
---@return mazekit.Wall[]
local function gaps_on(walls, side)
  local rows, cols = #walls.down, #walls.across[1]
  local gaps = {}
  if side == "north" or side == "south" then
    for at in walls.across[side == "north" and 1 or rows + 1]:gmatch "() " do
      gaps[#gaps + 1] = { row = side == "north" and 0 or rows - 1, col = at - 1, side = side }
    end
  else
    local at = side == "west" and 1 or cols + 1
    for row, down in ipairs(walls.down) do
      if down:sub(at, at) == " " then
        gaps[#gaps + 1] = { row = row - 1, col = side == "west" and 0 or cols - 1, side = side }
      end
    end
  end
  return gaps
end

---@param walls mazekit.Walls
---@param most integer a side with no more gaps than this is never refused
---@return mazekit.Wall[] entrances from the top left to the bottom right
local function find_entrances(walls, most)
  local entrances = {}
  for _, side in ipairs { "north", "west", "east", "south" } do
    local gaps = gaps_on(walls, side)
    local length = (side == "north" or side == "south") and #walls.across[1] or #walls.down
    if #gaps > most and #gaps > length / 2 then
      local cause = "the %s border is mostly gaps (%d of %d): is the maze cut short?"
      source.refuse(walls.line_of(gaps[1].row, side), cause, side, #gaps, length)
    end
    for _, gap in ipairs(gaps) do
      entrances[#entrances + 1] = gap
    end
  end
  return entrances
end

---@class mazekit.rooms
local rooms = {}

---@param walls mazekit.Walls
---@param found mazekit.Placed[]
---@param is_whole? boolean it is not from text, whose lines may have been cut short
---@return mazekit.Maze
function rooms.assemble(walls, found, is_whole)
  local entrances = find_entrances(walls, is_whole and 2 or 1)
  -- A lone gap that leads from nowhere to nowhere is more likely the end of a line gone missing.
  if #entrances == 1 and entrances[1].side == "east" and not (found[1] or is_whole) then
    local cause = "the line ends with no wall (if that is the only way in, mark a start or a goal)"
    source.refuse(walls.line_of(entrances[1].row, "east"), cause)
  end
  local east = {}
  for row, down in ipairs(walls.down) do
    east[row] = down:sub(2)
  end
  local maze = core.new_maze(#walls.down, #walls.across[1])
  core.apply_wall_plane(maze, EAST, table.concat(east))
  core.apply_wall_plane(maze, SOUTH, table.concat(walls.across, "", 2))
  maze.entrances = entrances
  if walls.rooms and walls.rooms:find("~", 1, true) then
    core.apply_room_plane(maze, walls.rooms)
  end
  legend.place(maze, found)
  core.notes(maze).lines = { walls.line_of(0, "north"), walls.line_of(#walls.down - 1, "south") }
  return maze
end

return rooms
