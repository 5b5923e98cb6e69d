-- The flags that say who is walking or looking: a body, and what marks mean to it.
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"

---@param command table
---@param name string
---@param help string
local function marks_option(command, name, help)
  command:option(name, help):argname("MARK,..."):convert(function(text)
    local list = {}
    for marks in text:gmatch "[^,]+" do
      list[#list + 1] = marks:match "^%s*(.-)%s*$"
    end
    return list
  end)
end

---@param items? string[] such as "mud=3"
---@return table<string, number>?
local function costs_in(items)
  local costs = items and {}
  for _, item in ipairs(items or {}) do
    local marks, cost = item:match "^(.+)=(%d+)$"
    console.need(marks, ('bad --mark-costs: expected MARK=N, got "%s"'):format(item))
    costs[marks] = tonumber(cost)
  end
  return costs
end

---@class mazekit.walker_flags
local walker_flags = {}

---@param command table
local function declare_body(command)
  arguments.number(
    command,
    "--body",
    "The side of a square body, whose position is its top left room."
  )
end

---@param command table
function walker_flags.declare_walking(command)
  declare_body(command)
  marks_option(
    command,
    "--solid-marks",
    "Rooms and passages with these marks are rock, as in chasm,door:shut."
  )
  marks_option(command, "--open-marks", "Solid rooms and walls with these marks are open.")
  marks_option(command, "--mark-costs", "What rooms with these marks cost, as in mud=3.")
end

---@param command table
function walker_flags.declare_looking(command)
  declare_body(command)
  marks_option(command, "--opaque", "Rooms and passages with these marks block sight.")
  marks_option(command, "--transparent", "Solid rooms and walls with these marks let it through.")
end

---@param maze mazekit.Maze
---@param args table
---@return any walker or the maze itself, if no flag describes one
function walker_flags.walker(maze, args)
  local options = {
    size = args.body,
    solid = args.solid_marks,
    open = args.open_marks,
    costs = costs_in(args.mark_costs),
    opaque = args.opaque,
    transparent = args.transparent,
  }
  return next(options) and maze:walker(options) or maze
end

return walker_flags
