-- Places the start and one goal.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local grid = require "mazekit.maze.grid"
local terrain = require "mazekit.maze.terrain"
local ways_in = require "mazekit.generation.passes.ways_in"
local words = require "mazekit.base.words"

---@alias mazekit.Place "border"|"center"|"north"|"east"|"south"|"west"

---@alias mazekit.Places { start: mazekit.Place?, goal: mazekit.Place? }

---A number is the length wanted for the shortest path between them, or with costs its cost. Two places ask
---for [the longest way](print.md#ends) between them; "border" and "center" say where the goal goes, and the
---start is then on the border.
---@alias mazekit.Placement "corners"|"random"|"farthest"|"border"|"center"|integer|mazekit.Places

-- Random starts to try, before falling back on an end of the diameter.
local TRIES = 8

---@param options { place: any }
local function prepare(options)
  local placement = options.place
  if type(placement) == "number" then
    options.place = check.integer(placement, "place", 0)
  elseif placement == "border" or placement == "center" then
    options.place = { start = "border", goal = placement }
  elseif type(placement) == "table" then
    check.options(placement, { "start", "goal" }, "place field")
    options.place = {
      start = check.choice(placement.start or "border", "place.start", ways_in.PLACES),
      goal = check.choice(placement.goal or "border", "place.goal", ways_in.PLACES),
    }
  elseif placement ~= "corners" and placement ~= "random" and placement ~= "farthest" then
    local expected =
      "corners, random, farthest, border, center, a number of steps, or a start and a goal"
    check.bad(placement, "place", expected)
  end
end

---@param options { place: mazekit.Placement }
---@return boolean
local function retry(options)
  return type(options.place) == "number"
end

---@param maze mazekit.Maze
---@param plane string its rooms, some of them floor
---@param rng mazekit.Rng
---@return mazekit.Position
local function random_floor(maze, plane, rng)
  local room
  repeat
    room = rng:integer(1, #plane)
  until plane:sub(room, room) == " "
  return grid.position(maze, room - 1)
end

---The distance of a random room other than the source, among those reached.
---@param field mazekit.Field
---@param rng mazekit.Rng
---@return integer
local function random_distance(field, rng)
  local steps, roll = 0, rng:integer(1, grid.count_reached(field) - 1)
  while roll > 0 do
    steps = steps + 1
    roll = roll - field:count(steps)
  end
  return steps
end

---@param maze mazekit.Maze
---@param wanted integer? any distance above 0, if left out
---@param rng mazekit.Rng
---@return mazekit.Position? start
---@return mazekit.Position? goal
local function random_pair(maze, wanted, rng)
  local plane = core.room_plane(maze)
  for try = 0, terrain.of(maze) and TRIES - 1 or TRIES do
    local start = try < TRIES and random_floor(maze, plane, rng) or select(2, maze:diameter())
    local field = maze:distances(start.row, start.col)
    local _, _, farthest = field:farthest()
    if farthest >= (wanted or 1) and field:count(wanted or 0) > 0 then -- costs leave gaps
      local goals = field:rooms_at(wanted or random_distance(field, rng))
      return start, rng:pick(goals)
    end
  end
end

---Walls can be opened or broken later, but nothing will ever cross rooms that are cut away.
---@param maze mazekit.Maze
---@param from mazekit.Position
---@param to mazekit.Position
---@return boolean
local function in_one_piece(maze, from, to)
  local plane = core.translate(core.room_plane(maze), "~", "~ ")
  if not plane:find("~", 1, true) then
    return true
  end
  return grid.without_walls(maze, plane):path(from.row, from.col, to.row, to.col) ~= nil
end

---@param maze mazekit.Maze
---@param options { place: mazekit.Placement }
---@param rng mazekit.Rng
---@return string? failure
local function apply(maze, options, rng)
  local placement = options.place
  local start, goal = ends.corners(maze)
  local wanted = type(placement) == "number" and placement or nil
  if not start or not goal then
    return "no place for a start: every room is solid"
  elseif type(placement) == "table" then
    return ways_in.place(maze, placement.start, placement.goal)
  elseif placement == "farthest" then
    start, goal = select(2, maze:diameter())
  elseif placement ~= "corners" then
    start, goal = random_pair(maze, wanted, rng)
  elseif not in_one_piece(maze, start, goal) then
    local cause = 'the corners %s and %s lie in separate pieces: place "farthest" keeps to one'
    return cause:format(words.position(start), words.position(goal))
  end
  if not start then
    local cause = terrain.of(maze) and "no two rooms were found %s apart"
      or "no two rooms are %s apart"
    return cause:format(words.count(wanted or 1, "step"))
  end
  maze.start, maze.goals = start, { goal }
end

---Loops that are opened again beside locks may have shortened the way.
---@param maze mazekit.Maze
---@param options { place: mazekit.Placement }
---@return mazekit.Restore?
local function protect(maze, options)
  local way = type(options.place) == "number" and ends.solve(maze)
  if not way then
    return nil
  end
  return function()
    return assert(ends.solve(maze)).cost ~= way.cost and "the loops give a shorter way" or nil
  end
end

---@type mazekit.Pass
return { prepare = prepare, apply = apply, protect = protect, retry = retry }
