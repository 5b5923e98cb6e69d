-- Carries seals, doors and gates over to tiles, so that no walker gets round them there either.
local core = require "mazekit.core"
local grid = require "mazekit.maze.grid"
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
  local behind = maze.wrap and grid.room_behind(maze, wall)
  local back = behind and maze:side_toward(behind.row, behind.col, wall.row, wall.col)
  return { wall, behind and back and tables.merge(behind, { side = back }) or nil }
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

---Seals the tiles of each sealed wall, and its posts too, or a walker with powers would slip between two
---such walls. A door opens even if it is sealed, so its own tiles stay as they are.
---@param job mazekit.Conversion
local function carry_seals(job)
  local maze, has_locks = job.maze, locks.of(job.maze)
  for _, wall in ipairs(list_seals(maze)) do
    for _, face in ipairs(has_locks and is_barrier(maze, wall) and {} or faces_of(maze, wall)) do
      for _, at in ipairs(tiles_of_wall(face, job, 1)) do
        seal_all_round(job.tiles, at)
      end
    end
  end
end

---Makes the tiles at both ends of a wall solid, so that no one walks round it.
---@param job mazekit.Conversion
---@param wall mazekit.Wall
local function stand_posts(job, wall)
  local across = tiles_of_wall(wall, job, 1)
  for _, at in ipairs { across[1], across[#across] } do
    job.tiles:set_solid(at.row, at.col, true)
    if job.seals then
      seal_all_round(job.tiles, at)
    end
  end
end

---No power crosses rooms that are cut away, so none may dig along their walls and round a lock.
---@param job mazekit.Conversion
local function seal_inner_rim(job)
  local tiles = job.tiles
  for row, col, side in core.border_sides(job.maze) do
    if core.room_across(job.maze, row, col, side) then
      for _, at in ipairs(tiles_of_wall({ row = row, col = col, side = side }, job, 1)) do
        if tiles:is_solid(at.row, at.col) then
          seal_all_round(tiles, at)
        elseif not tiles:is_sealed(at.row, at.col, side) then -- an entrance
          tiles:set_sealed(at.row, at.col, side, true)
        end
      end
    end
  end
end

---A barrier must fill its way from post to post. One in a room covers all that room's tiles.
---@param job mazekit.Conversion
---@param mark mazekit.Mark
local function carry_barrier(job, mark)
  if mark.side then
    local wall = mark --[[@as mazekit.Wall]]
    for _, face in ipairs(faces_of(job.maze, wall)) do
      stand_posts(job, face)
      for _, at in ipairs(tiles_of_wall(face, job, 0)) do
        job.tiles:mark(mark.name, at.row, at.col, { value = mark.value })
      end
    end
    return
  end
  local north = tables.merge(mark, { side = "north" })
  stand_posts(job, north)
  stand_posts(job, tables.merge(mark, { side = "south" }))
  for _, above in ipairs(tiles_of_wall(north, job, 0)) do
    for row = above.row + 1, above.row + job.corridor do
      job.tiles:mark(mark.name, row, above.col, { value = mark.value })
    end
  end
end

---@param job mazekit.Conversion
local function carry(job)
  local has_locks = locks.of(job.maze)
  for _, mark in ipairs(has_locks and job.maze:marks() or {}) do
    if locks.BARRIERS[mark.name] then
      carry_barrier(job, mark)
    end
  end
  if job.seals then
    carry_seals(job)
  end
  if job.seals and has_locks then
    seal_inner_rim(job)
  end
end

return { carry = carry, is_barrier = is_barrier, stand_posts = stand_posts }
