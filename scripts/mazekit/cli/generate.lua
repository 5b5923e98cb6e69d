-- mazekit generate
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local generators = require "mazekit.generators"
local mazekit = require "mazekit"
local paths = require "mazekit.cli.paths"
local tables = require "mazekit.tables"
local words = require "mazekit.words"

local KEY_ORDER = tables.join({ "seed", "rows", "cols", "algorithm", "text" }, paths.KEY_ORDER)

---@param command table
local function declare(command)
  arguments.number(command, "--rows", "Rooms from top to bottom."):default "10"
  arguments.number(command, "--cols", "Rooms from left to right."):default "19"
  command
    :option("--algorithm", table.concat(tables.keys(generators), ", ") .. ".")
    :default "backtracker"
  arguments.number(command, "--seed", "From 0 to 2^53 - 1; drawn and printed if left out.")
  arguments.number(command, "--braid", "The share of dead ends to open into loops, from 0 to 1.")
  command:flag("--solve", "Draw a shortest path.")
  arguments.number(command, "--powers", "How many walls that path may break; implies --solve.")
  arguments.drawing(command)
  arguments.json(command)
end

---@param args table
local function run(args)
  local maze = mazekit.generate {
    rows = args.rows,
    cols = args.cols,
    algorithm = args.algorithm,
    seed = args.seed,
    braid = args.braid,
  }
  local path = (args.solve or args.powers) and console.need(maze:solve { powers = args.powers })
    or nil
  if args.json then
    local fields = path and paths.fields(path) or {}
    fields.seed, fields.rows, fields.cols = maze.seed, maze.rows, maze.cols
    fields.algorithm, fields.text = args.algorithm, tostring(maze)
    console.print_json(fields, KEY_ORDER)
    return
  end
  arguments.draw(args, maze, path)
  if path then
    console.print(paths.sentence(path))
  end
  if not args.seed then
    console.note("made with --seed " .. words.integer(maze.seed))
  end
end

---@type mazekit.Subcommand
return {
  name = "generate",
  summary = "Make a maze.",
  examples = {
    "generate --rows 12 --cols 30 --algorithm kruskal --seed 42 --solve",
    "generate --braid 0.5 > loops.txt",
  },
  declare = declare,
  run = run,
}
