-- Adds loops, by opening random walls between rooms that are connected already.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local symmetry = require "mazekit.generation.symmetry"
local words = require "mazekit.base.words"

---@param options { loops: any }
local function prepare(options)
  options.loops = check.integer(options.loops, "loops", 0)
end

---With symmetry a wall's twin opens too, so an odd count takes a wall that is its own twin.
---@param twin? mazekit.Twin
---@param room integer
---@param other integer
---@param wanted integer
---@return integer loops 0 if it should be passed over
local function loops_added(twin, room, other, wanted)
  if not twin then
    return 1
  end
  local is_first, is_own_twin = symmetry.leads(twin, room, other)
  if is_own_twin then
    return wanted % 2
  end
  return is_first and wanted >= 2 and 2 or 0
end

---@param carver mazekit.Carver
---@param options { loops: integer }
---@return string? failure
local function carve(carver, options)
  local chosen, count, added, twin = {}, options.loops, 0, symmetry.of(carver.maze)
  for room, other in carver:shuffled_walls() do
    if added == count then
      break
    end
    local loops = carver:connected(room, other) and loops_added(twin, room, other, count - added)
      or 0
    chosen[#chosen + 1], added = loops > 0 and { room, other } or nil, added + loops
  end
  if added < count then
    local cause = twin and "with its symmetry, %d were found" or "the maze has space for %d"
    return ("cannot add %s: " .. cause):format(words.count(count, "loop"), added)
  end
  for _, wall in ipairs(chosen) do
    carver:carve(wall[1], wall[2])
  end
end

---Tells whether opening the wall between two rooms would shorten the solution.
---@param maze mazekit.Maze
---@return fun(room: integer, other: integer): boolean is_shortcut
local function find_shortcuts(maze)
  local start, goal = ends.of(maze)
  local from_start = maze:distances_from { start }
  local from_goal = maze:distances_from(maze.goals[1] and maze.goals or { goal })
  local steps = start and from_goal:at(start.row, start.col) or 0
  local function steps_through(room, other)
    local before = from_start:at(core.position(maze, room))
    local after = from_goal:at(core.position(maze, other))
    return before and after and before + 1 + after or math.huge
  end
  return function(room, other)
    return math.min(steps_through(room, other), steps_through(other, room)) < steps
  end
end

---Opens walls until the maze has so many loops. It prefers walls that do not shorten the solution.
---@param carver mazekit.Carver
---@param wanted integer
---@return string? failure
local function restore_loops(carver, wanted)
  local missing = wanted - core.census(carver.maze).loops
  if missing <= 0 then
    return nil
  end
  local is_shortcut, walls, shortcuts = find_shortcuts(carver.maze), {}, {}
  for room, other in carver:shuffled_walls() do
    if #walls == missing then
      break
    elseif carver:connected(room, other) then
      table.insert(is_shortcut(room, other) and shortcuts or walls, { room, other })
    end
  end
  for index = 1, missing do
    local wall = walls[index] or shortcuts[index - #walls]
    if not wall then
      return ("the locks leave no space for %s"):format(words.count(wanted, "loop"))
    end
    carver:carve(wall[1], wall[2])
  end
end

---@param maze mazekit.Maze
---@param options { loops: integer }
---@return mazekit.Restore
local function protect(maze, options)
  local wanted = math.min(options.loops, core.census(maze).loops)
  return function(carver)
    return restore_loops(carver, wanted)
  end
end

---@type mazekit.Pass
return { prepare = prepare, carve = carve, protect = protect, retry = false }
