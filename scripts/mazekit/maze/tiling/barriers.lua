-- Carries seals, doors and gates over to tiles, so that no walker gets round them there either.
local core = require "mazekit.core"
local list_seals = require "mazekit.maze.seals"
local locks = require "mazekit.maze.locks"
local tables = require "mazekit.base.tables"
local tiles_of_wall = require("mazekit.maze.tiling.places").tiles_of_wall

---@param tiles mazekit.Maze
---@param at mazekit.Position
local function seal_all_round(tiles, at)
  for _, _, _, side in tiles:neighbors(at.row, at.col) do
    tiles:set_sealed(at.row, at.col, side, true)
  end
end

---@param maze mazekit.Maze
---@param wall mazekit.Wall
---@return mazekit.Wall[] faces itself; across a wrap also its other face, which has tiles of its own
local function faces_of(maze, wall)
  local behind = maze.wrap and core.room_across(maze, wall.row, wall.col, wall.side)
  local row, col = core.position(maze, behind or 0)
  local back = behind and maze:has_room(row, col) and maze:side_toward(row, col, wall.row, wall.col)
  return { wall, back and { row = row, col = col, side = back } or nil }
end

---@param maze mazekit.Maze
---@param wall mazekit.Wall
---@return boolean
local function is_barrier(maze, wall)
  for _, name in ipairs(maze:marks_at(wall.row, wall.col, wall.side)) do
    if locks.BARRIERS[name] then
      return true
    end
  end
  return false
end

---Its posts too, or a walker with powers would slip between two sealed walls. A door opens even if it is
---sealed, so its own tiles stay as they are.
---@param maze mazekit.Maze
---@param tiles mazekit.Maze
---@param scale mazekit.TileScale
local function carry_seals(maze, tiles, scale)
  local has_locks = locks.of(maze)
  for _, wall in ipairs(list_seals(maze)) do
    for _, face in ipairs(has_locks and is_barrier(maze, wall) and {} or faces_of(maze, wall)) do
      for _, at in ipairs(tiles_of_wall(face, scale, 1)) do
        seal_all_round(tiles, at)
      end
    end
  end
end

---Stands the posts beside a wall that must not be walked round.
---@param tiles mazekit.Maze
---@param wall mazekit.Wall
---@param scale mazekit.TileScale
---@param seals? boolean nor can one dig through them
local function stand_posts(tiles, wall, scale, seals)
  local across = tiles_of_wall(wall, scale, 1)
  for _, at in ipairs { across[1], across[#across] } do
    tiles:set_solid(at.row, at.col, true)
    if seals then
      seal_all_round(tiles, at)
    end
  end
end

---No power crosses rooms that are cut away, so none may dig along their walls and round a lock.
---@param maze mazekit.Maze
---@param tiles mazekit.Maze
---@param scale mazekit.TileScale
local function seal_inner_rim(maze, tiles, scale)
  for row, col, side in core.border_sides(maze) do
    local wall = { row = row, col = col, side = side }
    for _, at in
      ipairs(core.room_across(maze, row, col, side) and tiles_of_wall(wall, scale, 1) or {})
    do
      if tiles:is_solid(at.row, at.col) then
        seal_all_round(tiles, at)
      elseif not tiles:is_sealed(at.row, at.col, side) then -- an entrance
        tiles:set_sealed(at.row, at.col, side, true)
      end
    end
  end
end

---A barrier must fill its way from post to post. One in a room covers all that room's tiles.
---@param maze mazekit.Maze
---@param tiles mazekit.Maze
---@param scale mazekit.TileScale
---@param seals? boolean
local function carry_barriers(maze, tiles, scale, seals)
  for _, mark in ipairs(maze:marks()) do
    local function cover(at)
      tiles:mark(mark.name, at.row, at.col, { value = mark.value })
    end
    if locks.BARRIERS[mark.name] and mark.side then
      for _, face in
        ipairs(faces_of(maze, mark --[[@as mazekit.Wall]]))
      do
        stand_posts(tiles, face, scale, seals)
        for _, at in ipairs(tiles_of_wall(face, scale, 0)) do
          cover(at)
        end
      end
    elseif locks.BARRIERS[mark.name] then
      local north, south =
        tables.merge(mark, { side = "north" }), tables.merge(mark, { side = "south" })
      stand_posts(tiles, north, scale, seals)
      stand_posts(tiles, south, scale, seals)
      for _, above in ipairs(tiles_of_wall(north, scale, 0)) do
        for row = above.row + 1, above.row + scale.corridor do
          cover { row = row, col = above.col }
        end
      end
    end
  end
end

---@param maze mazekit.Maze
---@param tiles mazekit.Maze
---@param scale mazekit.TileScale
---@param seals? boolean
local function carry(maze, tiles, scale, seals)
  local has_locks = locks.of(maze)
  if has_locks then
    carry_barriers(maze, tiles, scale, seals)
  end
  if seals then
    carry_seals(maze, tiles, scale)
  end
  if seals and has_locks then
    seal_inner_rim(maze, tiles, scale)
  end
end

return { carry = carry, is_barrier = is_barrier, stand_posts = stand_posts }
