-- Where a room maze's rooms and walls lie among its tiles.
local MOVES = require("mazekit.maze.lattice").MOVES

---A room maze that is being turned into tiles.
---@class mazekit.Conversion
---@field maze mazekit.Maze
---@field tiles mazekit.Maze
---@field corridor integer its width in tiles
---@field width integer of a floor, in rooms
---@field seals boolean whether sealed walls and posts are sealed among the tiles too

---The middle tile of a room, or of one of its walls. Each floor has a border of its own.
---@param at mazekit.Position|mazekit.Wall
---@param job mazekit.Conversion
---@return mazekit.Position
local function tile_of(at, job)
  local move, pitch = MOVES[at.side] or { 0, 0 }, job.corridor + 1
  local function along(index, step)
    local middle = index * pitch + math.ceil(job.corridor / 2)
    return math.floor(step == 0 and middle or (index + (step + 1) / 2) * pitch)
  end
  return {
    row = along(at.row, move[1]),
    col = along(at.col, move[2]) + math.floor(at.col / job.width),
  }
end

---@param wall mazekit.Wall
---@param job mazekit.Conversion
---@param beyond integer 1 takes in the posts at its ends
---@return mazekit.Position[] tiles none for a link
local function tiles_of_wall(wall, job, beyond)
  if not MOVES[wall.side] then
    return {}
  end
  local middle, is_horizontal, tiles = tile_of(wall, job), MOVES[wall.side][1] ~= 0, {}
  for shift = 1 - math.ceil(job.corridor / 2) - beyond, math.floor(job.corridor / 2) + beyond do
    tiles[#tiles + 1] = {
      row = middle.row + (is_horizontal and 0 or shift),
      col = middle.col + (is_horizontal and shift or 0),
    }
  end
  return tiles
end

return { tile_of = tile_of, tiles_of_wall = tiles_of_wall }
