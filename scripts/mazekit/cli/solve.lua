-- mazekit solve
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local ends = require "mazekit.maze.ends"
local drawing = require "mazekit.cli.drawing"
local json = require "mazekit.base.text.json"
local paths = require "mazekit.cli.paths"
local rules = require "mazekit.cli.rules"
local words = require "mazekit.base.words"

local NO_PATH = 1

---@param command table
local function declare(command)
  arguments.maze_file(command)
  arguments.position(
    command,
    "--from",
    "By default the start, else an entrance, else the first room."
  )
  arguments.position(
    command,
    "--to",
    "By default the nearest goal, else the other entrance, else the last room."
  )
  arguments.number(command, "--powers", "How many walls the walker may break."):default "0"
  rules.declare(command)
  arguments.number(command, "--max-megabytes", "With rules, the search's limit. (default: 512)")
  command:flag("--counts", "Also print how many rooms lie at each distance.")
  drawing.declare(command)
  arguments.json(command)
  drawing.declare_extensions(command)
  arguments.declare_extensions(command)
end

---@param maze mazekit.Maze
---@param args table
---@param name "from"|"to"
---@return mazekit.Position?
local function given_room(maze, args, name)
  local at = args[name]
  if at and not maze:has_room(at.row, at.col) then
    local size = words.size(maze)
    console.fail(
      ("bad --%s: %s is not a room of this %s maze (rows and columns count from 0)"):format(
        name,
        words.position(at),
        size
      )
    )
  end
  return at
end

---@param field mazekit.Field
---@return integer[] counts from distance 0 on
local function count_rooms(field)
  local counts = {}
  for steps = 0, select(3, field:farthest()) do
    counts[steps + 1] = field:count(steps)
  end
  return counts
end

---@param counts integer[]
local function print_counts(counts)
  console.print "steps  rooms"
  for index, count in ipairs(counts) do
    console.print(("%5d  %5d"):format(index - 1, count))
  end
end

---@param args table
---@return integer?
local function run(args)
  local maze = arguments.load_maze(args)
  local start, goal = ends.of(maze)
  local from = console.need(given_room(maze, args, "from") or start, "every room is solid")
  local to = console.need(given_room(maze, args, "to") or goal, "every room is solid")
  local options =
    { powers = args.powers, rules = rules.load(args.rules), max_megabytes = args.max_megabytes }
  console.need(not (args.rules and args.counts), "--counts knows nothing of --rules")
  console.need(args.rules or not args.max_megabytes, "--max-megabytes is for --rules")
  if maze.format == "png" and not (args.from or maze.entrances or maze:is_solid(0, 0)) then
    console.note "each pixel is a tile, and the picture has a margin: the path may go round the outside"
  end
  if maze:is_solid(from.row, from.col) then
    console.note(("the start, %s, is inside a solid tile"):format(words.position(from)))
  end
  console.stage "solving"
  local path, message
  if args.to or not maze.goals[1] then
    path, message = maze:path(from.row, from.col, to.row, to.col, options)
  else
    path, message = maze:path_to_goal(from.row, from.col, options)
  end
  local counts = args.counts and count_rooms(maze:distances(from.row, from.col, options)) or nil

  if args.json then
    local fields = path and paths.fields(path)
      or { steps = json.module().null, from = { row = from.row, col = from.col } }
    fields.powers, fields.counts = args.powers, counts
    drawing.save(args, maze, path)
    console.print_json(fields, paths.KEY_ORDER)
  else
    if path then
      drawing.show(args, maze, path)
    end
    if counts then
      print_counts(counts)
    end
  end
  if message then
    console.note(message)
    return NO_PATH
  end
end

---@type mazekit.Subcommand
return {
  name = "solve",
  summary = "Find a shortest path.",
  examples = {
    "solve mazes/sample.txt --from 0,0 --to 4,1 --powers 2",
    "solve mazes/sample.txt --rules ice",
    "solve mazes/sample.txt --counts --json",
  },
  declare = declare,
  run = run,
}
