-- The flags of `solve` that say how the walker gets about, and where it comes from or flees.
local arguments = require "mazekit.cli.arguments"
local check = require "mazekit.base.check"
local console = require "mazekit.cli.console"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local tables = require "mazekit.base.tables"

---@class mazekit.travel
local travel = {}

---@param command table
function travel.declare(command)
  command:flag("--diagonal", "The walker may step diagonally, where both ways round are open.")
  command:flag("--cut-corners", "Or where only one is; implies --diagonal.")
  arguments.number(
    command,
    "--diagonal-cost",
    "From 1 to 2; implies --diagonal. (default: the root of 2)"
  )
  arguments.position(command, "--avoid", "A room to keep out of."):count "*"
  arguments.position(command, "--flee", "A pursuer: run from it, instead of to a goal."):count "*"
  arguments.room_option(
    command,
    "--also-from",
    "ROW,COL=N",
    "=(%d+)",
    "Another start, over which the first has a head start of N."
  )
end

---@param args table
---@return mazekit.PathOptions
function travel.options(args)
  return {
    powers = args.powers,
    diagonal = (args.diagonal or args.cut_corners or args.diagonal_cost) and true,
    cut_corners = args.cut_corners,
    diagonal_cost = args.diagonal_cost,
    avoid = args.avoid[1] and args.avoid,
  }
end

---@param maze mazekit.Maze
---@param args table
---@param options mazekit.PathOptions
function travel.check(maze, args, options)
  for _, name in ipairs { "avoid", "flee", "also_from" } do
    for _, at in ipairs(args[name]) do
      arguments.room(maze, at, "--" .. name:gsub("_", "-"))
    end
  end
  console.need(
    not (options.rules and (options.diagonal or options.avoid)),
    "--rules goes with neither --diagonal nor --avoid"
  )
  console.need(
    not (args.flee[1] and (args.to or options.rules or args.powers ~= 0 or args.also_from[1])),
    "--flee knows nothing of --to, --rules, --powers or --also-from"
  )
end

---Where a flight from the pursuers ends. The options then keep the way there clear of them.
---@param maze mazekit.Maze
---@param args table
---@param from mazekit.Position
---@param options mazekit.PathOptions
---@return mazekit.Position
function travel.refuge(maze, args, from, options)
  local own = tables.pick(options, { "diagonal", "cut_corners", "diagonal_cost", "avoid" })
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
---@return mazekit.Path? path from whichever start gets there at the least cost, the first among equals
---@return string? message
function travel.first_to_arrive(maze, args, from, to, options)
  local starts, costs = starts_of(args, from)
  local best, least, message = nil, math.huge, nil
  for index, start in ipairs(starts) do
    local path, why = ends.path(maze, start, to, options)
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
function travel.field(maze, args, from, options)
  local starts, costs = starts_of(args, from)
  return maze:distances_from(starts, tables.merge(options, { start_costs = starts[2] and costs }))
end

return travel
