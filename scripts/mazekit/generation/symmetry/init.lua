-- A square maze that is its own mirror image, or the same upside down. Each room and wall has a twin.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local links = require "mazekit.maze.links"

local EAST, SOUTH, ROOMS = 1, 2, 3

---@alias mazekit.Twin fun(room: integer): integer

---@class mazekit.symmetry
local symmetry = {}

---@param maze mazekit.Maze
---@param kind "mirror"|"rotate"
---@return mazekit.Twin
function symmetry.twin_in(maze, kind)
  local cols, last = maze.cols, core.grid_size(maze) - 1
  return function(room)
    return kind == "rotate" and last - room or room + cols - 1 - 2 * (room % cols)
  end
end

---@param plane string
---@param maze mazekit.Maze
---@param kind "mirror"|"rotate"
---@param height integer of the part that is not the border
---@param width integer
---@return boolean
local function is_symmetric(plane, maze, kind, height, width)
  local function line(row)
    return plane:sub(row * maze.cols + 1, row * maze.cols + width)
  end
  for row = 0, height - 1 do
    if line(row) ~= line(kind == "rotate" and height - 1 - row or row):reverse() then
      return false
    end
  end
  return true
end

---@param maze mazekit.Maze
---@return string[] planes at the indexes EAST, SOUTH and ROOMS
function symmetry.planes_of(maze)
  return { core.wall_plane(maze, EAST), core.wall_plane(maze, SOUTH), core.room_plane(maze) }
end

---@param maze mazekit.Maze
---@param kind "mirror"|"rotate"
---@return boolean
local function has_symmetry(maze, kind)
  local planes, rows, cols = symmetry.planes_of(maze), maze.rows, maze.cols --[[@as integer]]
  return is_symmetric(planes[EAST], maze, kind, rows, cols - 1)
    and is_symmetric(planes[SOUTH], maze, kind, rows - 1, cols)
    and is_symmetric(planes[ROOMS], maze, kind, rows, cols)
end

---@param kind any
---@param blank mazekit.Maze
---@param obstacle? string such as "floors"
function symmetry.check(kind, blank, obstacle)
  check.choice(kind, "symmetry", { "mirror", "rotate" })
  if blank.shape ~= "square" then
    check.bad(kind, "symmetry", ("none in a %s maze"):format(blank.shape))
  elseif obstacle then
    check.bad(kind, "symmetry", "none with " .. obstacle)
  elseif not has_symmetry(blank, kind) then
    check.bad(kind, "symmetry", "none with a mask that lacks it")
  end
end

---@param maze mazekit.Maze
---@return mazekit.Twin? twin if the maze was made with a symmetry, and no edit has broken that
function symmetry.of(maze)
  local kind = (core.notes(maze).recipe or {}).symmetry
  if kind ~= "mirror" and kind ~= "rotate" then
    return nil
  end
  local has_one_ways = select(2, core.has_terrain(maze))
  local is_plain = links.is_flat_square(maze) and not maze.tiles and not has_one_ways
  return is_plain and has_symmetry(maze, kind) and symmetry.twin_in(maze, kind) or nil
end

---Whether a wall comes before its twin, or is its own.
---@param twin mazekit.Twin
---@param room integer
---@param other integer
---@return boolean is_first
---@return boolean is_own_twin
function symmetry.leads(twin, room, other)
  local order = room + other - twin(room) - twin(other) -- twins lie the same way, so sums tell them apart
  return order <= 0, order == 0
end

---@param carver mazekit.Carver
---@param room integer
---@param other integer
---@param state string as in a plane
local function set_wall(carver, room, other, state)
  local maze, row, col = carver.maze, core.position(carver.maze, room)
  if not (maze:has_room(row, col) and maze:has_room(core.position(maze, other))) then
    return
  end
  local side = maze:side_toward(row, col, core.position(maze, other)) --[[@as string]]
  maze:set_sealed(row, col, side, state == "X")
  carver[state == " " and "carve" or "build"](carver, room, other)
end

---Repeats on its twin each change to a wall or room since `before`. If both twins were changed, the
---earlier one wins.
---@param carver mazekit.Carver
---@param twin mazekit.Twin
---@param before string[]
function symmetry.repeat_changes(carver, twin, before)
  local maze, after, done = carver.maze, symmetry.planes_of(carver.maze), {}
  for side, offset in ipairs { 1, maze.cols } do
    for room = 0, before[side] == after[side] and -1 or #after[side] - 1 do
      local has_changed = before[side]:byte(room + 1) ~= after[side]:byte(room + 1)
      if has_changed and not done[2 * room + side] then
        local one, other = twin(room), twin(room + offset)
        done[2 * math.min(one, other) + side] = true
        set_wall(carver, one, other, after[side]:sub(room + 1, room + 1))
      end
    end
  end
  for room = 0, before[ROOMS] == after[ROOMS] and -1 or #after[ROOMS] - 1 do
    local is_cut = after[ROOMS]:sub(room + 1, room + 1) == "~"
    if is_cut and maze:has_room(core.position(maze, twin(room))) then
      carver:cut(twin(room))
    end
  end
end

return symmetry
