-- The rooms and walls of any maze, as the lines that `.maze` and JSON hold. Seals are not in them.
local core = require "mazekit.core"
local lattice = require "mazekit.maze.lattice"
local links = require "mazekit.maze.links"

local SIDES = 6

---Iterates over where each row begins and ends in a plane, which has a byte for each room.
---@param maze mazekit.Maze
---@return fun(): row: integer?, first: integer?, last: integer?
local function spans(maze)
  local row, last = -1, 0
  return function()
    row = row + 1
    if row < maze.rows then
      local first = last + 1
      last = last + maze:row_length(row)
      return row, first, last
    end
  end
end

---@class mazekit.GridCode
---@field write fun(maze: mazekit.Maze): string[]
---@field apply fun(maze: mazekit.Maze, lines: string[])

---A character for each room.
---@type mazekit.GridCode
local TILES = {
  write = function(maze)
    local plane, lines = core.translate(core.room_plane(maze), " ", "."), {}
    for row, first, last in spans(maze) do
      lines[row + 1] = plane:sub(first, last)
    end
    return lines
  end,
  apply = function(maze, lines)
    local rows = {}
    for row, first, last in spans(maze) do
      rows[row + 1] = core.stride(lines[row + 1] or "", 1, 1, last - first + 1)
    end
    core.apply_room_plane(maze, table.concat(rows))
  end,
}

---The `#` text, bare.
---@type mazekit.GridCode
local LATTICE = {
  write = lattice.walls,
  apply = function(maze, lines)
    local rooms, east, south = {}, {}, {}
    for row = 1, maze.rows do
      rooms[row] = core.stride(lines[2 * row] or "", 2, 2, maze.cols)
      east[row] = core.stride(lines[2 * row] or "", 3, 2, maze.cols)
      south[row] = core.stride(lines[2 * row + 1] or "", 2, 2, maze.cols)
    end
    core.apply_room_plane(maze, table.concat(rooms))
    core.apply_wall_plane(maze, 1, table.concat(east))
    core.apply_wall_plane(maze, 2, table.concat(south))
  end,
}

---A word for each room: the numbers of its open sides, "-" if it has none, "~" if it is cut away.
---@type mazekit.GridCode
local OPENINGS = {
  write = function(maze)
    local words = core.translate(core.room_plane(maze), "~", "~-")
    local planes, lines = {}, {}
    for side = 0, SIDES - 1 do
      planes[side] = core.translate(core.wall_plane(maze, side), " ", ("%d_"):format(side))
    end
    -- Interleaved, each room has eight bytes: its sides in order, its flag, and a space.
    local spaces = (" "):rep(#words)
    local even =
      core.interleave(core.interleave(planes[0], planes[4]), core.interleave(planes[2], words))
    local odd =
      core.interleave(core.interleave(planes[1], planes[5]), core.interleave(planes[3], spaces))
    local interleaved = core.interleave(even, odd)
    for row, first, last in spans(maze) do
      lines[row + 1] =
        interleaved:sub(8 * first - 7, 8 * last - 1):gsub("_+", ""):gsub("(%d)%-", "%1")
    end
    return lines
  end,
  apply = function(maze, lines)
    local rooms = {}
    for row, first, last in spans(maze) do
      local next_word = (lines[row + 1] or ""):gmatch "%S+"
      for room = first, last do
        rooms[room] = next_word() or "-"
      end
    end
    local function plane(character, mark)
      local marks = {}
      for room, word in ipairs(rooms) do
        marks[room] = word:find(character, 1, true) and mark or "#"
      end
      return table.concat(marks)
    end
    core.apply_room_plane(maze, plane("~", "~"))
    for side = 0, SIDES - 1 do
      core.apply_wall_plane(maze, side, plane(("%d"):format(side), " "))
    end
  end,
}

---@param maze mazekit.Maze
---@return mazekit.GridCode
local function code_of(maze)
  return maze.tiles and TILES or links.is_flat_square(maze) and LATTICE or OPENINGS
end

return { of = code_of, spans = spans }
