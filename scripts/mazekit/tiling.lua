-- A square room maze as tiles, the way most games hold a map.
local check = require "mazekit.check"
local core = require "mazekit.core"
local lattice = require "mazekit.formats.parts.lattice"

local MOVES = lattice.MOVES

---@class mazekit.TileOptions
---@field corridor? integer the width of a corridor in tiles; walls are one thick

---A corner that no wall meets would stand in a hall as a pillar.
---@param lines string[]
---@return string[] lines
local function without_lone_corners(lines)
  for y = 3, #lines - 2, 2 do
    local changes = {}
    for place in lines[y]:gmatch " ()#%f[ ]" do
      local x = place --[[@as integer]]
      changes[x] = lines[y - 1]:sub(x, x) == " " and lines[y + 1]:sub(x, x) == " " and " " or nil
    end
    lines[y] = core.patch(lines[y], changes)
  end
  return lines
end

---@param maze mazekit.Maze
---@param corridor integer
---@return mazekit.Maze
local function spread_out(maze, corridor)
  local pitch = corridor + 1
  local tiles = check.forward(core.new_maze, maze.rows * pitch + 1, maze.cols * pitch + 1, true)
  local rows, widened = {}, "%1" .. ("%2"):rep(corridor)
  for y, line in ipairs(without_lone_corners(lattice.draw(maze))) do
    local plain = core.translate(line, "#~", "#~ ")
    rows[y] = (corridor == 1 and plain or plain:gsub("(.)(.)", widened)):rep(
      y % 2 == 0 and corridor or 1
    )
  end
  core.apply_room_plane(tiles, table.concat(rows))

  local function tile_of(at)
    local move = MOVES[at.side] or { 0, 0 }
    local function along(index, step)
      return step == 0 and index * pitch + math.ceil(corridor / 2)
        or (index + (step + 1) / 2) * pitch
    end
    return { row = math.floor(along(at.row, move[1])), col = math.floor(along(at.col, move[2])) }
  end
  local goals, entrances = {}, {}
  for index, goal in ipairs(maze.goals) do
    goals[index] = tile_of(goal)
  end
  for _, gap in ipairs(maze.entrances or {}) do
    local at = tile_of(gap)
    entrances[#entrances + 1] = { row = at.row, col = at.col, side = gap.side }
  end
  for _, mark in ipairs(maze:marks()) do
    tiles:mark(mark.name, tile_of(mark).row, tile_of(mark).col)
  end
  tiles.start, tiles.goals = maze.start and tile_of(maze.start), goals
  core.notes(tiles).entrances = entrances[1] and entrances
  return tiles
end

---@class mazekit.tiling
local tiling = {}

---@param maze mazekit.Maze
---@param corridor? integer
---@return mazekit.Maze tiles the maze itself, if it is tiles already
function tiling.of(maze, corridor)
  corridor = check.integer(corridor or 1, "corridor", 1, 1000)
  if maze.shape ~= "square" then
    check.bad(maze.shape, "shape", "square, the one that tiles can hold")
  elseif maze.tiles and corridor ~= 1 then
    check.bad(corridor, "corridor", "1 for a maze that is tiles already")
  end
  return maze.tiles and maze or spread_out(maze, corridor)
end

---A string for each row: 0 for floor, 1 for solid or cut away, 2 for the start and 3 for a goal.
---@param maze mazekit.Maze
---@param corridor? integer
---@return string[]
function tiling.digits(maze, corridor)
  local tiles, changes, rows = tiling.of(maze, corridor), {}, {}
  for _, goal in ipairs(tiles.goals) do
    changes[core.room_id(tiles, goal.row, goal.col) + 1] = "3"
  end
  if tiles.start then
    changes[core.room_id(tiles, tiles.start.row, tiles.start.col) + 1] = "2"
  end
  local plane, cols =
    core.patch(core.translate(core.room_plane(tiles), " ", "01"), changes), tiles.cols
  for row = 1, tiles.rows do
    rows[row] = plane:sub((row - 1) * cols + 1, row * cols)
  end
  return rows
end

---@class mazekit.Maze
local Maze = core.methods.maze

---A tile maze with the same corridors, start, goals and marks. Seals become plain solid tiles.
---@param options? mazekit.TileOptions
---@return mazekit.Maze
function Maze:to_tiles(options)
  local tiles =
    tiling.of(check.object(self, "self", "maze"), check.options(options, { "corridor" }).corridor)
  return tiles == self and self:copy() or tiles
end

---Rows of tiles, indexed from 1: 0 for floor, 1 for solid, 2 for the start and 3 for a goal.
---@param options? mazekit.TileOptions
---@return integer[][]
function Maze:to_table(options)
  local corridor, rows = check.options(options, { "corridor" }).corridor, {}
  for row, digits in ipairs(tiling.digits(check.object(self, "self", "maze"), corridor)) do
    rows[row] = {}
    for col = 1, #digits do
      rows[row][col] = digits:byte(col) - 48
    end
  end
  return rows
end

return tiling
