-- Listing a maze's sealed inner walls.
local core = require "mazekit.core"
local links = require "mazekit.maze.links"
local places = require "mazekit.base.text.places"

---@param maze mazekit.Maze
---@return integer[] rooms with a seal that may lead to a later room, in order
local function sealed_rooms(maze)
  local rooms, seen = {}, {}
  local square = links.is_flat_square(maze) -- where only east and south lead to later rooms
  for side = square and 1 or 0, square and 2 or 5 do
    for place in places(core.wall_plane(maze, side), "X") do
      rooms[#rooms + 1], seen[place] = not seen[place] and place - 1 or nil, true
    end
  end
  table.sort(rooms)
  return rooms
end

---@param maze mazekit.Maze
---@return mazekit.Wall[] seals each once, in the order of its first room
return function(maze)
  local seals = {}
  for _, room in ipairs(sealed_rooms(maze)) do
    local row, col = core.position(maze, room)
    for next_row, next_col, _, side in maze:neighbors(row, col) do
      local back = maze:side_toward(next_row, next_col, row, col) --[[@as string]]
      local is_seal = maze:is_sealed(row, col, side) and maze:is_sealed(next_row, next_col, back)
      if is_seal and core.room_id(maze, next_row, next_col) > room then
        seals[#seals + 1] = { row = row, col = col, side = side }
      end
    end
  end
  return seals
end
