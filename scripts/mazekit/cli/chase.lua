-- The flags of `solve` for others in the maze: pursuers to flee from, and rivals who start elsewhere.
local arguments = require "mazekit.cli.arguments"
local check = require "mazekit.base.check"
local console = require "mazekit.cli.console"
local core = require "mazekit.core"
local tables = require "mazekit.base.tables"

---@class mazekit.chase
local chase = {}

---@param command table
function chase.declare(command)
  arguments.position(command, "--flee", "A pursuer: run from it, instead of to a goal."):count "*"
  arguments.room_option(
    command,
    "--also-from",
    "ROW,COL=N",
    "=(%d+)",
    "Another start, over which the first has a head start of N."
  )
end

---@param maze mazekit.Maze
---@param args table
function chase.check(maze, args)
  arguments.check_rooms(maze, args, "flee")
  arguments.check_rooms(maze, args, "also_from")
  console.need(
    not (args.flee[1] and (args.to or (args.powers or 0) ~= 0 or args.also_from[1])),
    "--flee knows nothing of --to, --powers or --also-from"
  )
end

---The room where fleeing from the pursuers ends. Also adds their rooms to `options.avoid`.
---@param maze mazekit.Maze
---@param args table
---@param from mazekit.Position
---@param options mazekit.PathOptions
---@return mazekit.Position
function chase.safest_room(maze, args, from, options)
  local own = tables.pick(options, core.options_of.flee)
  local field, at = maze:flee_from(args.flee, own), from
  local row, col = field:next_step(at.row, at.col)
  while row do
    at, row, col = { row = row, col = col }, field:next_step(row, col)
  end
  options.avoid = tables.join(args.avoid, args.flee)
  return at
end

---@param args table
---@param from mazekit.Position
---@return mazekit.Position[] starts
---@return integer[] costs that they start from
local function starts_of(args, from)
  local costs = { 0 }
  for index, given in ipairs(args.also_from) do
    costs[index + 1] = check.integer(tonumber(given.rest), "--also-from", 0, core.max_rooms)
  end
  return tables.join({ from }, args.also_from), costs
end

---@param maze mazekit.Maze
---@param args table
---@param from mazekit.Position
---@param to? mazekit.Position
---@param options mazekit.PathOptions
---@return mazekit.Path? path the cheapest from any start; the earlier start wins a tie
---@return string? message
function chase.first_to_arrive(maze, args, from, to, options)
  local starts, costs = starts_of(args, from)
  local best, least, message = nil, math.huge, nil
  for index, start in ipairs(starts) do
    local path, why
    if to then
      path, why = maze:path(start.row, start.col, to.row, to.col, options)
    else
      path, why = maze:path_to_goal(start.row, start.col, options)
    end
    if path and path.cost + costs[index] < least then
      best, least = path, path.cost + costs[index]
    end
    message = message or why
  end
  return best, not best and message or nil
end

---@param maze mazekit.Maze
---@param args table
---@param from mazekit.Position
---@param options mazekit.PathOptions
---@return mazekit.Field
function chase.field(maze, args, from, options)
  local starts, costs = starts_of(args, from)
  return maze:distances_from(starts, tables.merge(options, { start_costs = starts[2] and costs }))
end

return chase
