-- Divides a maze into zones, one behind the other, with a single way from each into the next.
--
-- All routes to the goal cross each distance from the start. So a zone ends at some distance, and the
-- crossings there are shut, all but one. The next zone is measured from that one, which keeps it whole.
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"

-- A zone holds its way in and a key, and the last the goal too.
local LEAST_STEPS = 2
local DISTANCES_TRIED = 12

-- In crossings: how bad a zone is that holds little but the way through it.
local BARE_ZONE = 4

---@class mazekit.Gate
---@field before mazekit.Position
---@field behind mazekit.Position
---@field front mazekit.Position[] the rooms at its distance that lead on to a goal
---@field crossings mazekit.Wall[] the passages into those
---@field beyond mazekit.Field reaches all that lies behind it

---@param maze mazekit.Maze
---@param field mazekit.Field from the zone's way in
---@param steps integer
---@param path mazekit.Path from there to a goal
---@return mazekit.Gate
local function gate_at(maze, field, steps, path)
  local before, behind, goal = {}, {}, {}
  goal.row, goal.col = path:at(path.steps)
  before.row, before.col = path:at(steps - 1)
  behind.row, behind.col = path:at(steps)
  local beyond = maze:distances_from({ goal }, { avoid = field:rooms_at(steps - 1) })
  local gate = { before = before, behind = behind, front = {}, crossings = {}, beyond = beyond }
  for _, at in ipairs(field:rooms_at(steps)) do
    if beyond:at(at.row, at.col) then
      gate.front[#gate.front + 1] = at
      for row, col, open, side in maze:neighbors(at.row, at.col) do
        if open and field:at(row, col) == steps - 1 then
          gate.crossings[#gate.crossings + 1] = { row = at.row, col = at.col, side = side }
        end
      end
    end
  end
  return gate
end

---@param maze mazekit.Maze
---@param gate mazekit.Gate
---@param field mazekit.Field from the zone's way in
---@param is_spared? fun(at: mazekit.Position): boolean
---@return boolean
local function is_usable(maze, gate, field, is_spared)
  for _, goal in ipairs(maze.goals) do
    if field:at(goal.row, goal.col) and not gate.beyond:at(goal.row, goal.col) then
      return false
    end
  end
  for _, at in ipairs(maze.tiles and gate.front or {}) do
    if is_spared and is_spared(at) or maze:marks_at(at.row, at.col)[1] then
      return false
    end
  end
  for _, wall in ipairs(gate.crossings) do
    if maze:marks_at(wall.row, wall.col, wall.side)[1] then
      return false
    end
  end
  return true
end

---@param field mazekit.Field
---@return integer
local function count_reached(field)
  local count = 0
  for steps = 0, select(3, field:farthest()) do
    count = count + field:count(steps)
  end
  return count
end

---Of the distances near an even share of the way, one whose zone has space to hide a key, and then the
---fewest crossings.
---@param maze mazekit.Maze
---@param from mazekit.Position
---@param behind? mazekit.Position[] the way back out of the zone
---@param count integer of gates still to place
---@param plan mazekit.ZonePlan
---@return mazekit.Gate?
local function choose_gate(maze, from, behind, count, plan)
  local field = maze:distances(from.row, from.col, { avoid = behind })
  local path = ends.path(maze, from)
  if not path then
    return nil
  end
  local share, last = path.steps / (count + 1), path.steps - LEAST_STEPS * (count - 1) - 1
  local distances, rooms, best, least = {}, count_reached(field), nil, math.huge
  for steps = math.max(LEAST_STEPS, math.floor(share / 2)), math.min(last, math.ceil(share * 1.5) + 1) do
    distances[#distances + 1] = steps
  end
  for tried, steps in ipairs(plan.rng:shuffle(distances)) do
    local gate = gate_at(maze, field, steps, path)
    local is_bare = rooms - count_reached(gate.beyond) < 2 * steps
    local flaws = #gate.crossings - 1 + (is_bare and BARE_ZONE or 0)
    if flaws < least and is_usable(maze, gate, field, plan.is_spared) then
      best, least = gate, flaws
    end
    if best and (least == 0 or tried >= DISTANCES_TRIED) then
      break
    end
  end
  return best
end

---Leaves the gate as the only crossing. Among tiles the others are filled in.
---@param maze mazekit.Maze
---@param gate mazekit.Gate
local function narrow(maze, gate)
  local kept, ways_in = gate.behind, {}
  local back = maze:side_toward(kept.row, kept.col, gate.before.row, gate.before.col)
  for _, wall in ipairs(gate.crossings) do
    local is_kept_room = wall.row == kept.row and wall.col == kept.col
    if is_kept_room and (maze.tiles or wall.side == back) then
      ways_in[#ways_in + 1] = wall
    elseif maze.tiles then
      maze:set_solid(wall.row, wall.col, true)
    else
      maze:set_sealed(wall.row, wall.col, wall.side, true)
    end
  end
  gate.crossings = ways_in
end

---@param maze mazekit.Maze
---@param walls mazekit.Wall[]
---@return mazekit.Position[] rooms behind them
local function rooms_across(maze, walls)
  local rooms = {}
  for index, wall in ipairs(walls) do
    local row, col =
      core.position(maze, assert(core.room_across(maze, wall.row, wall.col, wall.side)))
    rooms[index] = { row = row, col = col }
  end
  return rooms
end

---Rock, and rooms that no one reaches, go with the nearest zone.
---@param maze mazekit.Maze
---@param gates mazekit.Gate[]
---@return table<integer, integer> zones from 0, by room id
---@return integer[] rooms that have one
local function number_zones(maze, gates)
  local zones, queue, reach = {}, {}, maze:distances(maze.start.row, maze.start.col)
  for row, col in maze:rooms() do
    if reach:at(row, col) then
      local zone, room = 0, core.room_id(maze, row, col)
      while gates[zone + 1] and gates[zone + 1].beyond:at(row, col) do
        zone = zone + 1
      end
      zones[room], queue[#queue + 1] = zone, room
    end
  end
  for _, room in ipairs(#queue < core.grid_size(maze) and queue or {}) do
    for row, col in maze:neighbors(core.position(maze, room)) do
      local other = core.room_id(maze, row, col)
      if not zones[other] then
        zones[other], queue[#queue + 1] = zones[room], other
      end
    end
  end
  return zones, queue
end

---So that no power gets round a gate. What is still open between two zones is a gate.
---@param maze mazekit.Maze
---@param zones table<integer, integer>
---@param rooms integer[]
local function seal_borders(maze, zones, rooms)
  for _, room in ipairs(rooms) do
    local row, col = core.position(maze, room)
    for next_row, next_col, open, side in maze:neighbors(row, col) do
      if not open and zones[core.room_id(maze, next_row, next_col)] ~= zones[room] then
        maze:set_sealed(row, col, side, true)
      end
    end
  end
end

---@class mazekit.ZonePlan
---@field rng mazekit.Rng
---@field is_spared? fun(at: mazekit.Position): boolean whether a tile must be neither filled nor a gate

---@param maze mazekit.Maze with a start, a goal, and no costs
---@param count integer of gates
---@param plan mazekit.ZonePlan
---@return mazekit.Gate[]? gates nil if they do not fit
---@return table<integer, integer> zones from 0, by room id
return function(maze, count, plan)
  local gates, from, behind = {}, assert(maze.start), nil
  for index = 1, count do
    local gate = choose_gate(maze, from, behind, count - index + 1, plan)
    if not gate then
      return nil, {}
    end
    narrow(maze, gate)
    gates[index], from, behind = gate, gate.behind, rooms_across(maze, gate.crossings)
  end
  local zones, rooms = number_zones(maze, gates)
  seal_borders(maze, zones, rooms)
  return gates, zones
end
