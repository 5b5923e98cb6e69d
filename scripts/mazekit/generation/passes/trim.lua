-- Cuts away dead ends, a room at a time, which leaves a sparse maze like a dungeon's. It spares the
-- start, the goals, entrances, and rooms with a mark, or with a seal, which may be a locked door.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local list_seals = require "mazekit.maze.seals"
local symmetry = require "mazekit.generation.symmetry"
local tables = require "mazekit.base.tables"

---@param options { trim: any }
local function prepare(options)
  options.trim = check.count(options.trim, "trim")
end

---@param carver mazekit.Carver
---@return table<integer, boolean>
local function spared_rooms(carver)
  local maze, spared = carver.maze, {}
  local ends = tables.join({ maze.start }, maze.goals, maze.entrances or {})
  for _, at in ipairs(tables.join(ends, maze:marks(), list_seals(maze))) do
    if maze:has_room(at.row, at.col) then
      spared[carver:room(at.row, at.col)] = true
      for row, col, _, side in maze:neighbors(at.row, at.col) do
        local behind = carver:room(row, col)
        spared[behind] = spared[behind] or side == (at --[[@as mazekit.Mark]]).side
      end
    end
  end
  return spared
end

---@param carver mazekit.Carver
---@param room integer
---@param other integer
---@return boolean
local function is_open_between(carver, room, other)
  local maze, row, col = carver.maze, carver:position(room)
  local other_row, other_col = core.position(maze, other)
  local side = maze:has_room(other_row, other_col)
    and maze:side_toward(row, col, other_row, other_col)
  return side and not maze:has_wall(row, col, side) or false
end

---@param carver mazekit.Carver
---@param options { trim: integer }
local function carve(carver, options)
  local spared, depth = spared_rooms(carver), options.trim
  local ends, twin = core.rooms_with_openings(carver.maze, 1, 1), symmetry.of(carver.maze)
  local function is_spared(room)
    -- The last two rooms may be twins, and both would go.
    return spared[room]
      or twin and (spared[twin(room)] or is_open_between(carver, room, twin(room)))
  end
  while depth > 0 and ends[1] do
    local next_ends = {}
    for _, room in ipairs(ends) do
      if carver:count_openings(room) == 1 and not is_spared(room) then
        for _, neighbor in ipairs(carver:neighbors(room)) do
          local openings = carver:count_openings(neighbor)
          carver:build(room, neighbor)
          if openings == 2 and carver:count_openings(neighbor) == 1 then
            next_ends[#next_ends + 1] = neighbor
          end
        end
        carver:cut(room)
      end
    end
    ends, depth = next_ends, depth - 1
  end
end

---@type mazekit.Pass
return { prepare = prepare, carve = carve, never_fails = true }
