-- A weave's crossings and the stairs between floors. They are placed and opened before carving, so that
-- any generator can use them, and the loops that this leaves are closed afterward.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local grid = require "mazekit.maze.grid"
local links = require "mazekit.maze.links"
local tables = require "mazekit.base.tables"

local NORTH, EAST, SOUTH = 0, 1, 2
local ACROSS = { [EAST] = { "north", "south" }, [SOUTH] = { "east", "west" } }
local ROOMS_A_STAIRCASE = 60

---@class mazekit.passages
local passages = {}

---A crossing cuts nothing off if all eight rooms round it are there.
---@param plane string
---@param room integer
---@param cols integer
---@return boolean
local function is_surrounded(plane, room, cols)
  for middle = room + 1 - cols, room + 1 + cols, cols do
    if plane:sub(middle - 1, middle + 1) ~= "   " then
      return false
    end
  end
  return true
end

---@param blank mazekit.Maze
---@param share any of the places where a crossing fits, with none beside another
---@param rng mazekit.Rng
---@param spared mazekit.Position[] rooms that no crossing may touch
function passages.weave(blank, share, rng, spared)
  check.share(share, "weave")
  if blank.shape ~= "square" then
    check.bad(share, "weave", ("none in a %s maze"):format(blank.shape))
  end
  local plane, cols, rooms, is_taken = core.room_plane(blank), blank.cols, {}, {}
  local width = cols / blank.floors
  for room = cols, #plane - cols - 1 do
    local is_inner = room % width > 0 and room % width < width - 1
    rooms[#rooms + 1] = is_inner and is_surrounded(plane, room, cols) and room or nil
  end
  local function take(room)
    for _, step in ipairs { 0, -1, 1, -cols, cols } do
      is_taken[room + step] = true
    end
  end
  for _, at in ipairs(spared) do
    take(at.row * cols + at.col)
  end
  for _, room in ipairs(rng:shuffle(rooms)) do
    if not is_taken[room] then
      take(room)
      if rng:float() < share then
        local row, col = core.position(blank, room)
        core.tunnel(blank, row, col, rng:integer(NORTH, EAST))
      end
    end
  end
end

---The rooms of a floor in random order, but with those that have stairs or a bridge last.
---@param blank mazekit.Maze
---@param floor integer
---@param is_used table<integer, true>
---@param rng mazekit.Rng
---@return integer[] rooms
local function landings_on(blank, floor, is_used, rng)
  local width, free, used = math.floor(blank.cols / blank.floors), {}, {}
  for row = 0, blank.rows - 1 do
    for col = (floor - 1) * width, floor * width - 1 do
      local room = row * blank.cols + col
      if blank:has_room(row, col) then
        table.insert((is_used[room] or is_used[room + width]) and used or free, room)
      end
    end
  end
  return tables.join(rng:shuffle(free), rng:shuffle(used))
end

---@param blank mazekit.Maze
---@param count any between each floor and the next; a piece of a mask that gets none gets one more
---@param rng mazekit.Rng
function passages.add_stairs(blank, count, rng)
  local rooms = core.census(blank).rooms / blank.floors
  count = count == nil and math.ceil(rooms / ROOMS_A_STAIRCASE)
    or check.integer(count, "stairs", 1, math.floor(rooms))
  local width, is_used = math.floor(blank.cols / blank.floors), {}
  for _, bridge in ipairs(links.bridges(blank)) do
    is_used[bridge.row * blank.cols + bridge.col] = true
  end
  local pieces = grid.without_walls(blank):parts()
  for floor = 1, blank.floors - 1 do
    local landings = landings_on(blank, floor, is_used, rng)
    local is_joined = {}
    for index, room in ipairs(landings) do
      local row, col = core.position(blank, room)
      local piece = pieces:at(row, col) --[[@as integer]]
      if index <= count or not is_joined[piece] then
        blank:link(row, col, row, col + width)
        is_used[room + width], is_joined[piece] = true, true
      end
    end
  end
end

---Opens the way over each bridge. Tunnels and stairs are open already.
---@param blank mazekit.Maze
---@return integer[] kept two rooms for each passage that is open then
function passages.open_bridges(blank)
  local kept, cols = {}, blank.cols
  for row, col, side, to_row, to_col, _, kind in core.far_passages(blank) do
    local room, other = row * cols + col, to_row * cols + to_col
    if kind ~= "wrap" then
      kept[#kept + 1], kept[#kept + 2] = room, other
    end
    local bridge = math.floor((room + other) / 2)
    for _, way in ipairs(kind == "tunnel" and ACROSS[side] or {}) do
      local at_row, at_col = core.position(blank, bridge)
      blank:set_wall(at_row, at_col, way, false)
      kept[#kept + 1], kept[#kept + 2] = bridge, core.room_across(blank, at_row, at_col, way)
    end
  end
  return kept
end

---For each loop through the kept passages, closes another passage on it. The generator's own loops stay.
---@param carver mazekit.Carver
---@param kept integer[]
function passages.close_loops(carver, kept)
  local function new_forest()
    return core.new_carver(core.new_maze_like(carver.maze), carver.rng)
  end
  local with_kept, without, is_kept = new_forest(), new_forest(), {}
  for index = 1, #kept, 2 do
    local room = math.min(kept[index], kept[index + 1])
    local other = math.max(kept[index], kept[index + 1])
    if with_kept:join(room, other) then
      is_kept[room] = is_kept[room] or {}
      is_kept[room][other] = true
    else
      carver:build(room, other)
    end
  end
  for room, other in carver:shuffled_openings() do
    local is_free = not (is_kept[room] and is_kept[room][other])
    if is_free and without:join(room, other) and not with_kept:join(room, other) then
      carver:build(room, other)
    end
  end
  with_kept:finish()
  without:finish()
end

return passages
