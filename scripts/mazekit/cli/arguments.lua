-- Arguments that several subcommands share.
local console = require "mazekit.cli.console"
local extensions = require "mazekit.cli.extensions"
local mazekit = require "mazekit"
local registry = require "mazekit.formats.registry"

---@class mazekit.arguments
local arguments = {}

---Adds an option that takes a number. The library checks its range.
---@param command table
---@param name string
---@param help string
---@return table option
function arguments.number(command, name, help)
  return command:option(name, help):argname("N"):convert(function(text)
    local number = text:find "^[%d.eE+-]+$" and tonumber(text)
    return number or nil, ('bad %s: expected a number, got "%s"'):format(name, text)
  end)
end

---@param command table
---@param name string
---@param help string
---@return table option
function arguments.position(command, name, help)
  return command:option(name, help):argname("ROW,COL"):convert(function(text)
    local row, col = text:match "^%(?%s*(%-?%d+)%s*,%s*(%-?%d+)%s*%)?$"
    local at = row and { row = tonumber(row), col = tonumber(col) }
    return at, ('bad %s: expected ROW,COL such as 0,4, got "%s"'):format(name, text)
  end)
end

---@param command table
function arguments.json(command)
  command:flag("--json", "Print the result as one line of JSON.")
end

---@param command table
function arguments.maze_file(command)
  command:argument("file", "The maze; - is standard input.")
  local names = table.concat(registry.names "read", ", ")
  command:option("--input-format", names .. ". By default found from the content."):argname "NAME"
  command:option("--solid", "The characters of a tile map that are solid."):argname "CHARACTERS"
end

---The options of users' readers. It comes after all the command's own flags.
---@param command table
function arguments.declare_extensions(command)
  extensions.declare(command, "readers", registry.formats.list, {}, "read_options")
end

---@param args table
---@return mazekit.Maze
function arguments.load_maze(args)
  if args.file ~= "-" then -- whoever writes there has the terminal
    console.stage "reading"
  end
  local options = { format = args.input_format, solid = args.solid }
  return console.need(mazekit.load(args.file, extensions.values(args, "readers", options)))
end

return arguments
