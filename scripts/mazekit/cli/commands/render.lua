-- mazekit render
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local drawing = require "mazekit.cli.drawing"
local rules = require "mazekit.cli.rules"

local NO_PATH = 1

---@param command table
local function declare(command)
  arguments.maze_file(command)
  command:flag("--solve", "Draw a shortest path.")
  arguments.number(command, "--powers", "How many walls that path may break; implies --solve.")
  rules.declare(command)
  drawing.declare(command)
  drawing.declare_extensions(command)
  arguments.declare_extensions(command)
end

---@param args table
---@return integer?
local function run(args)
  local maze = arguments.load_maze(args)
  local path, message
  if args.solve or args.powers or args.rules then
    console.stage "solving"
    path, message = maze:solve { powers = args.powers, rules = drawing.rules(args) }
  end
  if message then
    console.note(message)
    return NO_PATH
  end
  drawing.show(args, maze, path)
end

---@type mazekit.Subcommand
return {
  name = "render",
  summary = "Draw a maze, or convert it to another format.",
  examples = {
    "render mazes/favorite.txt --solve --heat -o favorite.png",
    "render mazes/sample.txt --corridor 2 -o level.tmx",
  },
  declare = declare,
  run = run,
}
