-- Divides a maze into zones, one behind the other, with a single way from each into the next.
--
-- Where a zone ends, the crossings are shut, all but one. The next zone is measured from that one, which
-- keeps it whole.
local choose_gate = require "mazekit.generation.levels.gates"
local core = require "mazekit.core"
local grid = require "mazekit.maze.grid"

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

---Rock, and rooms that no one reaches, go with the nearest zone.
---@param maze mazekit.Maze
---@param gates mazekit.Gate[]
---@return table<integer, integer> zones from 0, by room id
---@return integer[] rooms that have one
---@return integer[] unreached those of them that the start does not lead to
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
  local unreached = {}
  for _, room in ipairs(#queue < core.grid_size(maze) and queue or {}) do
    for row, col in maze:neighbors(core.position(maze, room)) do
      local other = core.room_id(maze, row, col)
      if not zones[other] then
        zones[other], queue[#queue + 1], unreached[#unreached + 1] = zones[room], other, other
      end
    end
  end
  return zones, queue, unreached
end

---Puts each pocket of floor that only powers reach into one zone, or it would lead round a gate.
---@param maze mazekit.Maze
---@param zones table<integer, integer>
---@param rooms integer[] of the pockets and the rock
local function unite_pockets(maze, zones, rooms)
  local is_done = {}
  for _, first in ipairs(rooms) do
    local pocket = not (is_done[first] or maze:is_solid(core.position(maze, first))) and { first }
      or {}
    for _, room in ipairs(pocket) do
      is_done[room], zones[room] = true, zones[first]
      for row, col, open in maze:neighbors(core.position(maze, room)) do
        local other = core.room_id(maze, row, col)
        pocket[#pocket + 1] = open and not is_done[other] and other or nil
        is_done[other] = is_done[other] or open
      end
    end
  end
end

---Seals the walls between zones, so that no power gets round a gate. Only the gates are still open.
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
---@field may_bulge? boolean lets a zone grow round spared tiles, which a large level has at every distance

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
    gates[index], from, behind = gate, gate.behind, {}
    for number, wall in ipairs(gate.crossings) do
      behind[number] = grid.room_behind(maze, wall)
    end
  end
  local zones, rooms, unreached = number_zones(maze, gates)
  unite_pockets(maze, zones, unreached)
  seal_borders(maze, zones, rooms)
  return gates, zones
end
