-- Makes a maze puzzle: a spanning maze, repaired a wall at a time until one way is best.
local blank_for = require "mazekit.puzzles.blank"
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local rival_of = require "mazekit.puzzles.rival"
local wind = require "mazekit.puzzles.winding"
local words = require "mazekit.base.words"

local ATTEMPTS, JOINTS_TRIED = 4, 4

---The openings that a path goes through, but for those that another uses too.
---@param maze mazekit.Maze
---@param path mazekit.Path
---@param other? mazekit.Path
---@return table[]
local function openings_on(maze, path, other)
  local found, last_row, last_col = {}, nil, nil
  for row, col in path:rooms() do
    if last_row and last_col then
      local side = assert(maze:side_toward(row, col, last_row, last_col))
      local shared = other and other:contains(row, col) and other:contains(last_row, last_col)
      if not shared and not maze:has_wall(row, col, side) then
        found[#found + 1] = { row = row, col = col, side = side }
      end
    end
    last_row, last_col = row, col
  end
  return found
end

---@class mazekit.Draft
---@field maze mazekit.Maze
---@field powers integer
---@field reach integer the goal must stay in reach with this many powers
---@field layers table<integer, integer> only rooms of one layer may be joined
---@field rng mazekit.Rng

---Whether a best way goes through both of two rooms.
---@param draft mazekit.Draft
---@param wall integer[]
---@return boolean
local function is_on_best_way(draft, wall)
  local maze = draft.maze
  for _, path in ipairs { maze:solve { powers = draft.powers }, rival_of(maze, draft.powers) } do
    if
      path:contains(core.position(maze, wall[1])) and path:contains(core.position(maze, wall[2]))
    then
      return true
    end
  end
  return false
end

---Closes an opening, and joins the two halves again where that opens no best way. If there is no
---such place they stay apart, unless the goal needs them joined.
---@param draft mazekit.Draft
---@param at mazekit.Wall
local function reroute(draft, at)
  local maze, layers = draft.maze, draft.layers
  maze:set_wall(at.row, at.col, at.side, true)
  local carver, joints = core.new_carver(maze, draft.rng), {}
  local one = carver:room(at.row, at.col)
  local two = assert(core.room_across(maze, at.row, at.col, at.side))
  for room, other in carver:shuffled_walls() do
    local bridges = carver:connected(room, one) and carver:connected(other, two)
      or carver:connected(room, two) and carver:connected(other, one)
    joints[#joints + 1] = bridges and layers[room] == layers[other] and { room, other } or nil
    if #joints == JOINTS_TRIED then
      break
    end
  end
  for _, wall in ipairs(joints) do
    carver:carve(wall[1], wall[2])
    if not is_on_best_way(draft, wall) then
      return carver:finish()
    end
    carver:build(wall[1], wall[2])
  end
  if not maze:solve { powers = draft.reach } then
    carver:carve(joints[1][1], joints[1][2])
  end
  carver:finish()
end

---Blocks one unwanted way after another, until the best needs every power, and has no rival.
---@param draft mazekit.Draft
---@param unique boolean
---@return mazekit.Path? solution
local function repair(draft, unique)
  local maze = draft.maze
  for _ = 1, 40 + 60 * draft.powers do
    local path = assert(maze:solve { powers = draft.powers })
    local spends_all = #path.breaks == draft.powers
    local rival = spends_all and unique and rival_of(maze, draft.powers)
    if spends_all and not rival then
      return path
    end
    local openings = rival and openings_on(maze, rival, path) or {}
    openings = openings[1] and openings or openings_on(maze, path, rival or nil)
    openings = openings[1] and openings or openings_on(maze, path)
    if not openings[1] then
      return nil
    end
    reroute(draft, draft.rng:pick(openings))
  end
end

---@param request table
---@param rng mazekit.Rng
---@param variant mazekit.WalkVariant
---@return table? puzzle
---@return string? message
return function(request, rng, variant)
  local powers = check.integer(request.powers or 3, "powers", 1)
  check.optional(request.winding, "winding", "boolean")
  local blank = blank_for(request, 15, rng)
  local start, goal = ends.corners(blank)
  blank.start, blank.goals = start, { goal }
  local straight = assert(blank:solve { powers = math.huge }).steps
  if powers > straight then
    local cause = "the goal is only %s away, too near for %s"
    return nil, cause:format(words.count(straight, "step"), words.count(powers, "power"))
  end
  local reach = powers - variant.spare_powers
  for _ = 1, ATTEMPTS do
    local maze = blank:copy()
    local layers = variant.layers and variant.layers(maze, powers, rng) or {}
    local carver = core.new_carver(maze, rng)
    for room, other in carver:shuffled_walls() do
      if layers[room] == layers[other] then
        carver:join(room, other)
      end
    end
    carver:finish()
    local draft = { maze = maze, powers = powers, reach = reach, layers = layers, rng = rng }
    local path = repair(draft, request.unique)
    if path then
      local made = { maze = maze, powers = powers, par = path.steps }
      if request.winding then
        wind(made, request.unique, rng)
      end
      return made
    end
  end
  return nil, ("found none in %d attempts: try fewer powers or a larger maze"):format(ATTEMPTS)
end
