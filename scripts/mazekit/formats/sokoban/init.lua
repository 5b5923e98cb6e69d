-- Sokoban's usual text, in which "#" is a wall, "@" the player, "$" a box and "." a target.
local check = require "mazekit.base.check"
local links = require "mazekit.maze.links"
local reader = require "mazekit.formats.sokoban.reader"
local terrain = require "mazekit.maze.terrain"
local words = require "mazekit.base.words"

local ON_TARGET = { [" "] = ".", ["@"] = "+", ["$"] = "*" }

---@param maze mazekit.Maze
---@return string|false what it would need to be written
local function lack_of(maze)
  local boxes, targets, is_misplaced = #maze:marks "box", #maze:marks "target", false
  for _, mark in ipairs(boxes > 0 and maze.start and maze:marks() or {}) do
    local is_on_start = mark.row == maze.start.row and mark.col == maze.start.col
    is_misplaced = is_misplaced
      or mark.side ~= nil
      or maze:is_solid(mark.row, mark.col)
      or mark.name == "box" and is_on_start
  end
  return not (maze.tiles and links.is_flat_square(maze)) and "square tiles"
    or not maze.start and "a start"
    or (boxes == 0 or boxes ~= targets) and "as many marks box as target"
    or (maze.goals[1] ~= nil or #maze:marks() > boxes + targets) and "no goal, and no other marks"
    or (is_misplaced or maze:is_solid(maze.start.row, maze.start.col))
      and "all on floor, and no box on the start"
end

---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@return boolean
local function is_floor(maze, row, col)
  return maze:has_room(row, col) and not maze:is_solid(row, col)
end

---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@return string
local function floor_at(maze, row, col)
  local start = assert(maze.start)
  local has_box = maze:mark_value("box", row, col) ~= nil
  local tile = start.row == row and start.col == col and "@" or has_box and "$" or " "
  return maze:mark_value("target", row, col) ~= nil and ON_TARGET[tile] or tile
end

---Where the maze's own edge would stop the player, this adds a wall.
---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@return string
local function tile_at(maze, row, col)
  if is_floor(maze, row, col) then
    return floor_at(maze, row, col)
  end
  local is_wall = maze:has_room(row, col)
  for _, way in ipairs { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } } do
    is_wall = is_wall or is_floor(maze, row + way[1], col + way[2])
  end
  return is_wall and "#" or " "
end

---A solution may begin from another position than the maze's own.
---@param maze mazekit.Maze
---@param pieces mazekit.PlacedPiece[]
---@return mazekit.Maze
local function as_placed(maze, pieces)
  local copy = maze:copy()
  for _, box in ipairs(maze:marks "box") do
    copy:unmark("box", box.row, box.col)
  end
  for _, piece in ipairs(pieces) do
    if piece.kind == "player" then
      copy.start = piece
    else
      copy:mark(piece.kind, piece.row, piece.col)
    end
  end
  return copy
end

---@type mazekit.Format
local sokoban = {
  extensions = { "xsb", "sok" },
  read_options = { "level" },
  recognizes = reader.recognizes,
  read = reader.read,
}

function sokoban.write(maze, options)
  local lack = lack_of(maze)
  if lack then
    check.fail("bad format: sokoban needs a maze with " .. lack)
  end
  local first = options.path and options.path.moves and options.path.moves[1]
  maze = first and first["before"] and as_placed(maze, first["before"]) or maze
  local lines, indent = {}, 1
  for row = -1, maze.rows do
    local tiles = {}
    for col = -1, maze.cols do
      tiles[#tiles + 1] = tile_at(maze, row, col)
    end
    local line = table.concat(tiles):match "^.*%S"
    lines[#lines + 1] = line or row >= 0 and row < maze.rows and lines[1] and " -" or nil
    indent = line and line:find "^%S" and 0 or indent
  end
  for index, line in ipairs(lines) do
    lines[index] = line:sub(indent + 1)
  end
  local has_moves = options.path and options.path.moves
  return table.concat(lines, "\n")
    .. (has_moves and "\n\nSolution\n" .. words.moves(options.path) or "")
end

return {
  format = sokoban,

  ---Whether it is the format to draw a maze in, if none is asked for.
  ---@param maze mazekit.Maze
  ---@param options mazekit.RenderOptions
  ---@return boolean
  suits = function(maze, options)
    for name, value in pairs(options) do
      if
        value and not (" path color terrain locks "):find(" " .. tostring(name) .. " ", 1, true)
      then
        return false
      end
    end
    return maze.tiles and not lack_of(maze) and not terrain.of(maze)
  end,
}
