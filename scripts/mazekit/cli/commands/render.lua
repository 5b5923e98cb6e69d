-- mazekit render
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local drawing = require "mazekit.cli.drawing"

---@param command table
local function declare(command)
  arguments.maze_file(command)
  drawing.declare_solution(command)
  drawing.declare(command)
  drawing.declare_extensions(command)
  arguments.declare_extensions(command)
end

---@param args table
---@return integer?
local function run(args)
  local maze = arguments.load_maze(args)
  local path, message = drawing.solution(args, maze)
  if message then
    return console.no_result(message)
  end
  drawing.show(args, maze, path)
end

---@type mazekit.Subcommand
return {
  summary = "Draw a maze, or convert it to another format.",
  examples = {
    "render mazes/favorite.txt --solve --heat -o favorite.png",
    "render mazes/sample.txt --corridor 2 -o level.tmx",
  },
  declare = declare,
  run = run,
}
