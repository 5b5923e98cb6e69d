-- Where a room maze's rooms and walls lie among its tiles.
local MOVES = require("mazekit.maze.lattice").MOVES

---@class mazekit.TileScale
---@field corridor integer
---@field width integer of a floor, in rooms

---The middle tile of a room, or of one of its walls. Each floor has a border of its own.
---@param at mazekit.Position|mazekit.Wall
---@param scale mazekit.TileScale
---@return mazekit.Position
local function tile_of(at, scale)
  local move, pitch = MOVES[at.side] or { 0, 0 }, scale.corridor + 1
  local function along(index, step)
    local middle = index * pitch + math.ceil(scale.corridor / 2)
    return math.floor(step == 0 and middle or (index + (step + 1) / 2) * pitch)
  end
  return {
    row = along(at.row, move[1]),
    col = along(at.col, move[2]) + math.floor(at.col / scale.width),
  }
end

---@param wall mazekit.Wall
---@param scale mazekit.TileScale
---@param beyond integer 1 takes in the posts at its ends
---@return mazekit.Position[] tiles none for a link
local function tiles_of_wall(wall, scale, beyond)
  if not MOVES[wall.side] then
    return {}
  end
  local middle, is_level, tiles = tile_of(wall, scale), MOVES[wall.side][1] ~= 0, {}
  for shift = 1 - math.ceil(scale.corridor / 2) - beyond, math.floor(scale.corridor / 2) + beyond do
    tiles[#tiles + 1] =
      { row = middle.row + (is_level and 0 or shift), col = middle.col + (is_level and shift or 0) }
  end
  return tiles
end

return { tile_of = tile_of, tiles_of_wall = tiles_of_wall }
