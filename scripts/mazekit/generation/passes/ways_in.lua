-- The ends of a printed maze: the longest way between two places, each on the rim or at the center.
local core = require "mazekit.core"
local rim = require "mazekit.maze.rim"
local terrain = require "mazekit.maze.terrain"

local HEADINGS = { north = { 0, -1 }, east = { 1, 0 }, south = { 0, 1 }, west = { -1, 0 } }
local LEAST_FACING = 115 -- in 256ths: a side may face up to 63 degrees away

---@class mazekit.End: mazekit.Position
---@field gap? mazekit.Wall in the rim; in a tile maze, perhaps of a solid tile next to it

---@class mazekit.ways_in
local ways_in = { PLACES = { "border", "center", "north", "east", "south", "west" } }

---@param maze mazekit.Maze
---@param floor integer
---@return mazekit.RimSide[] sides
---@return { x: number, y: number, width: number, height: number } middle and size, in 256ths
local function rim_of(maze, floor)
  local sides, left, top, right, bottom = {}, math.huge, math.huge, 0, 0
  for _, side in ipairs(rim.sides(maze)) do
    if maze:floor_of(side.row, side.col) == floor then
      sides[#sides + 1] = side
      left, right = math.min(left, side.x), math.max(right, side.x)
      top, bottom = math.min(top, side.y), math.max(bottom, side.y)
    end
  end
  if not sides[1] then -- a torus
    local width, height = maze:extent()
    left, right = 256 * width * (floor - 1) / maze.floors, 256 * width * floor / maze.floors
    top, bottom = 0, 256 * height
  end
  local x, y = (left + right) / 2, (top + bottom) / 2
  return sides, { x = x, y = y, width = right - left + 1, height = bottom - top + 1 }
end

---@param maze mazekit.Maze
---@param floor integer
---@return mazekit.End[] ends the one room nearest to the middle
local function center_of(maze, floor)
  local _, middle = rim_of(maze, floor)
  local best, nearest = nil, math.huge
  for row, col in maze:rooms() do
    local x, y = maze:center(row, col)
    x, y = math.floor(x * 256 - middle.x + 0.3), math.floor(y * 256 - middle.y + 0.3)
    local distance = x * x + y * y
    if distance < nearest and not maze:is_solid(row, col) and maze:floor_of(row, col) == floor then
      best, nearest = { row = row, col = col }, distance
    end
  end
  return { best }
end

---@param maze mazekit.Maze
---@param side mazekit.RimSide
---@return mazekit.End? end none if the rock is more than a tile thick there
local function end_behind(maze, side)
  local gap = { row = side.row, col = side.col, side = side.side }
  if not maze:is_solid(side.row, side.col) then
    return { row = side.row, col = side.col, gap = gap }
  end
  for row, col in maze:neighbors(side.row, side.col) do
    if not maze:is_solid(row, col) then
      return { row = row, col = col, gap = gap }
    end
  end
end

---Each room comes once, with its side that faces most squarely the right way. For a compass point, only
---the rooms in that quarter of the page count, if there are any.
---@param maze mazekit.Maze
---@param place string
---@param floor integer
---@return mazekit.End[]
local function ends_on_rim(maze, place, floor)
  local sides, middle = rim_of(maze, floor)
  local heading, facing_ends, quarter_ends, facings, by_room = HEADINGS[place], {}, {}, {}, {}
  for _, side in ipairs(sides) do
    local x, y = (side.x - middle.x) / middle.width, (side.y - middle.y) / middle.height
    local east, south = heading and heading[1] or x, heading and heading[2] or y
    local facing, found = side.out_x * east + side.out_y * south, end_behind(maze, side)
    if found and (not heading or facing >= LEAST_FACING) then
      local room = core.room_id(maze, found.row, found.col)
      if not by_room[room] then
        by_room[room], facings[room], facing_ends[#facing_ends + 1] = found, facing, found
        if x * east + y * south >= math.abs(x * south + y * east) then
          quarter_ends[#quarter_ends + 1] = found
        end
      elseif facing > facings[room] then
        by_room[room].gap, facings[room] = found.gap, facing
      end
    end
  end
  return heading and quarter_ends[1] and quarter_ends or facing_ends
end

---@param field mazekit.Field
---@param rooms mazekit.End[]
---@return mazekit.End? farthest
---@return number distance
local function farthest_among(field, rooms)
  local best, most = nil, 0
  for _, room in ipairs(rooms) do
    local distance = field:at(room.row, room.col) or 0
    if distance > most then
      best, most = room, distance
    end
  end
  return best, most
end

---Finds the start and the goal that are farthest apart. A search from any room bounds how far each start
---can be from a goal, and one from the middle of a long path rules out nearly every start.
---@param maze mazekit.Maze
---@param starts mazekit.End[]
---@param goals mazekit.End[]
---@return mazekit.End? start
---@return mazekit.End? goal
local function farthest_pair(maze, starts, goals)
  local bounds, longest, best_start, best_goal = {}, 0, nil, nil
  local function search_from(row, col)
    local field = maze:distances(row, col)
    local goal, reach = farthest_among(field, goals)
    for index, start in ipairs(terrain.of(maze) and {} or starts) do
      bounds[index] =
        math.min(bounds[index] or math.huge, (field:at(start.row, start.col) or math.huge) + reach)
    end
    return goal, reach
  end
  while true do
    local next_index, highest = nil, longest
    for index = 1, #starts do
      if (bounds[index] or math.huge) > highest then
        next_index, highest = index, bounds[index] or math.huge
      end
    end
    if not next_index then
      return best_start, best_goal
    end
    local start = starts[next_index]
    local goal, reach = search_from(start.row, start.col)
    bounds[next_index] = reach
    if goal and reach > longest then
      best_start, best_goal, longest = start, goal, reach
      local path = assert(maze:path(start.row, start.col, goal.row, goal.col))
      search_from(path:at(math.floor(path.steps / 2)))
    end
  end
end

---Sets the start, the goal and the entrances. With floors they lie on the first and the last.
---@param maze mazekit.Maze
---@param from string one of `PLACES`
---@param to string
---@return string? failure
function ways_in.place(maze, from, to)
  local function ends_at(place, floor)
    return place == "center" and center_of(maze, floor) or ends_on_rim(maze, place, floor)
  end
  local starts, goals = ends_at(from, 1), ends_at(to, maze.floors)
  if not (starts[1] and goals[1]) then
    return ("no room lies at the %s of this maze"):format(starts[1] and to or from)
  end
  local start, goal = farthest_pair(maze, starts, goals)
  if not (start and goal) then
    return ("no path leads from the %s to another room at the %s"):format(from, to)
  end
  local is_upside_down = from == to
    and maze.floors == 1
    and not terrain.of(maze)
    and goal.row < start.row
  local gaps, rooms = {}, {}
  for index, found in ipairs(is_upside_down and { goal, start } or { start, goal }) do
    local at = maze.tiles and found.gap or found
    gaps[#gaps + 1], rooms[index] = found.gap, { row = at.row, col = at.col }
    if maze.tiles then
      maze:set_solid(at.row, at.col, false)
    end
  end
  maze.start, maze.goals, maze.entrances = rooms[1], { rooms[2] }, gaps
end

return ways_in
