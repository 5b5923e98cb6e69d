-- A flag for each option of a path, from the core's list of them.
local arguments = require "mazekit.cli.arguments"
local core = require "mazekit.core"
local words = require "mazekit.base.words"

---@type mazekit.SearchOption[]
local OPTIONS = {}
for _, name in ipairs(core.options_of.path) do
  local option = core.search_options[name]
  OPTIONS[#OPTIONS + 1] = option.form ~= "object" and option or nil
end

---@param option mazekit.SearchOption
---@return string? name of a flag that it needs, and so turns on
local function implied_by(option)
  local needed = core.search_options[option.needs[1]]
  return needed and needed.form == "flag" and needed.name or nil
end

---@class mazekit.search_flags
local search_flags = {}

---@param command table
function search_flags.declare(command)
  for _, option in ipairs(OPTIONS) do
    local flag, implied = words.flag(option.name), implied_by(option)
    local help = option.help .. (implied and (" Implies %s."):format(words.flag(implied)) or "")
    if option.form == "flag" then
      command:flag(flag, help)
    elseif option.form == "number" then
      arguments.number(command, flag, help)
    else
      arguments.position(command, flag, help):count "*"
    end
  end
end

---@param args table
---@return mazekit.PathOptions
function search_flags.options(args)
  local options = {}
  for _, option in ipairs(OPTIONS) do
    local value, implied = args[option.name], implied_by(option)
    if value and (option.form ~= "rooms" or value[1]) then
      options[option.name] = value
      if implied then
        options[implied] = true
      end
    end
  end
  return options
end

---@param maze mazekit.Maze
---@param args table
function search_flags.check_rooms(maze, args)
  for _, option in ipairs(OPTIONS) do
    if option.form == "rooms" then
      arguments.check_rooms(maze, args, option.name)
    end
  end
end

return search_flags
