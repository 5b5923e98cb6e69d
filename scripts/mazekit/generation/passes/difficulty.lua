-- Moves walls until a solver's effort, from the easier end, is that of a grade. Each move opens a wall and
-- closes another on the loop that this makes, so the rooms stay connected and the loops as many.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local grid = require "mazekit.maze.grid"
local in_hall = require "mazekit.generation.passes.in_hall"
local links = require "mazekit.maze.links"

-- Each grade's effort, on a scale from 0 (walking straight to the goal) to 1 (visiting every room).
local SHARES = { 0.07, 0.11, 0.16, 0.22, 0.29, 0.37, 0.46, 0.56, 0.66, 0.76 }
local TOLERANCE = 0.005 -- on the same scale

-- Most moves begin on the solution, where they change the most.
local ON_SOLUTION = 0.7
local FEWEST_MOVES, MOST_MOVES, ROOMS_IN_ALL = 400, 8000, 3e8

---@param options { difficulty: any }
---@param maze mazekit.Maze
local function prepare(options, maze)
  options.difficulty = check.integer(options.difficulty, "difficulty", 1, #SHARES)
  if maze.tiles then
    check.bad(options.difficulty, "difficulty", "none in a tile maze, which has no walls to move")
  end
end

---@param maze mazekit.Maze
---@return mazekit.Path? solution
---@return integer effort
local function measure(maze)
  local path = ends.solve(maze)
  return path, path and math.min(core.measure_effort(maze, path)) or 0
end

---@param path mazekit.Path
---@param steps integer no more than it has
---@return integer row, integer col
local function room_on(path, steps)
  local row, col = path:at(steps)
  return assert(row), (assert(col))
end

---@param maze mazekit.Maze
---@param path mazekit.Path
---@return integer least effort, were there no walls
---@return integer most
local function range_of(maze, path)
  local row, col = room_on(path, 0)
  local direct = grid.without_walls(maze):path(row, col, room_on(path, path.steps))
  return (direct or path).steps + 1, grid.count_reached(maze:distances(row, col))
end

---@param maze mazekit.Maze
---@return fun(room: integer, other: integer): boolean is_fixed whether it is a door, a link or a crossing
local function fixed_ways(maze)
  local partners, bridges = {}, {}
  local function fix(at, room)
    partners[core.room_id(maze, at.row, at.col) .. " " .. room] = true
  end
  for _, mark in ipairs(maze:marks()) do
    fix(mark, mark.side and core.room_across(maze, mark.row, mark.col, mark.side) or -1)
  end
  for _, bridge in ipairs(links.bridges(maze)) do
    bridges[core.room_id(maze, bridge.row, bridge.col)] = true
  end
  for _, link in ipairs(maze:links()) do
    fix(link, link.kind ~= "wrap" and core.room_id(maze, link.to.row, link.to.col) or -1)
  end
  return function(room, other)
    return bridges[room]
      or bridges[other]
      or partners[room .. " " .. other]
      or partners[other .. " " .. room]
      or false
  end
end

---@param draft mazekit.Carver
---@param room integer
---@param other integer
---@return mazekit.Path?
local function path_between(draft, room, other)
  local row, col = draft:position(room)
  return (draft.maze:path(row, col, draft:position(other)))
end

---A dead end with no wall to open, such as the corner of a triangle, does not count.
---@param maze mazekit.Maze
---@return boolean
local function is_fully_braided(maze)
  for _, room in ipairs(core.rooms_with_openings(maze, 1, 1)) do
    local row, col = core.position(maze, room)
    for _, _, open, side in maze:neighbors(row, col) do
      if not (open or maze:is_sealed(row, col, side)) then
        return false
      end
    end
  end
  return true
end

---Makes a test of whether closing a way has spoilt a hall or an open square, or has left a dead end in a
---maze that had none.
---@param draft mazekit.Carver
---@return fun(room: integer, other: integer): boolean spoils_loops
local function loop_guard(draft)
  local has_loops = core.census(draft.maze).loops > 0
  local is_braided, share_a_hall = is_fully_braided(draft.maze), in_hall(draft.maze)
  return function(room, other)
    local way_round = has_loops and path_between(draft, room, other)
    return way_round and way_round.steps <= 3
      or share_a_hall(room, other)
      or is_braided and math.min(draft:count_openings(room), draft:count_openings(other)) == 1
  end
end

---Makes one move, if the one that is drawn is allowed.
---@param draft mazekit.Carver
---@param room integer
---@param is_fixed fun(room: integer, other: integer): boolean
---@param spoils_loops fun(room: integer, other: integer): boolean
---@return integer[]? move the two rooms that it joins, and the two that it parts
local function move_from(draft, room, is_fixed, spoils_loops)
  local other = draft.rng:pick(draft:neighbors(room))
  local loop = other and not is_fixed(room, other) and path_between(draft, room, other)
  if not loop or loop.steps == 1 then
    return nil
  end
  local step = draft.rng:integer(1, loop.steps)
  local from, to = draft:room(room_on(loop, step - 1)), draft:room(room_on(loop, step))
  if is_fixed(from, to) or not draft:build(from, to) then
    return nil
  elseif spoils_loops(from, to) then
    draft:carve(from, to)
    return nil
  end
  draft:carve(room, other)
  return { room, other, from, to }
end

---@param carver mazekit.Carver
---@param options { difficulty: integer }
---@return string? failure
local function carve(carver, options)
  local maze, rng = carver.maze:copy(), carver.rng -- an animation should not show the moves taken back
  local path, effort = measure(maze)
  if not path then
    return "no difficulty without a path from the start to a goal"
  end
  local least, most = range_of(maze, path)
  local wanted = least + (most - least) * SHARES[options.difficulty]
  local draft = core.new_carver(maze, rng)
  local is_fixed, spoils_loops = fixed_ways(maze), loop_guard(draft)
  for _ = 1, math.max(FEWEST_MOVES, math.min(MOST_MOVES, math.floor(ROOMS_IN_ALL / most))) do
    if math.abs(effort - wanted) <= math.max(0.5, TOLERANCE * (most - least)) then
      break
    end
    local row, col = room_on(path, rng:integer(0, path.steps))
    if rng:float() >= ON_SOLUTION then
      row, col = core.position(maze, rng:integer(0, core.grid_size(maze) - 1))
    end
    local move = maze:has_room(row, col)
      and move_from(draft, draft:room(row, col), is_fixed, spoils_loops)
    if move then
      local new_path, new_effort = measure(maze)
      if new_path and math.abs(new_effort - wanted) < math.abs(effort - wanted) then
        path, effort = new_path, new_effort
        carver:build(move[3], move[4])
        carver:carve(move[1], move[2])
      else
        draft:build(move[1], move[2])
        draft:carve(move[3], move[4])
      end
    end
  end
  draft:finish()
end

---@type mazekit.Pass
return { prepare = prepare, carve = carve, retry = false, breaks_symmetry = true }
