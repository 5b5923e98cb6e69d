-- mazekit generate
local arguments = require "mazekit.cli.arguments"
local check = require "mazekit.base.check"
local console = require "mazekit.cli.console"
local core = require "mazekit.core"
local design = require "mazekit.cli.design"
local links = require "mazekit.maze.links"
local locks = require "mazekit.generation.levels.locks"
local mazekit = require "mazekit"
local drawing = require "mazekit.cli.drawing"
local paths = require "mazekit.cli.paths"
local seeds = require "mazekit.base.seeds"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

local NO_SUCH_MAZE = 1

-- stylua: ignore
local KEY_ORDER = tables.join({
  "seed", "rows", "cols", "algorithm", "text", "analysis", "rooms", "perfect", "parts", "loops",
  "dead_ends", "junctions", "diameter", "solution", "turns", "decisions", "routes",
}, paths.KEY_ORDER)

---@param command table
local function declare(command)
  design.declare(command)
  command:flag("--solve", "Draw a shortest path.")
  arguments.number(command, "--powers", "How many walls that path may break; implies --solve.")
  arguments.number(command, "--count", "Make this many, from consecutive seeds; implies --json.")
  drawing.declare(command)
  arguments.json(command)
  design.declare_extensions(command)
  drawing.declare_extensions(command)
end

---@param args table
---@param maze mazekit.Maze
---@param path? mazekit.Path
local function print_json(args, maze, path)
  console.stage "measuring"
  local fields = path and paths.fields(path) or {}
  fields.seed, fields.rows, fields.cols = maze.seed, maze.rows, maze.cols
  fields.algorithm, fields.analysis = args.algorithm, maze:analyze()
  local format = not args.output and args.format or links.feature_of(maze) and "maze" or nil
  fields.text = maze:render { format = format }
  console.print_json(fields, KEY_ORDER)
end

---@param args table
---@param options mazekit.GenerateOptions
---@return string? failure
local function print_maze(args, options)
  console.stage "generating"
  local maze, message = mazekit.generate(options)
  if not maze then
    return message
  end
  local path
  if args.solve or args.powers then
    console.stage "solving"
    local rules = (args.locks or args.switches) and locks.rules_for(maze)
    path, message = maze:solve { powers = args.powers, rules = rules }
  end
  if args.json or args.count then
    drawing.save(args, maze, path)
    print_json(args, maze, path)
  else
    drawing.show(args, maze, path)
  end
  return message
end

---@param args table
---@return integer?
local function run(args)
  console.need(
    not (args.count and args.output),
    "--count writes to standard output: use > FILE, not -o"
  )
  local options = design.options(args)
  local first = seeds.resolve(args.seed)
  local count = check.integer(
    args.count or 1,
    "--count",
    1,
    math.min(core.max_integer - first + 1, core.max_integer)
  )
  local exit_code
  for made = 1, count do
    console.count(made, count)
    options.seed = first + made - 1
    local failure = print_maze(args, options)
    if failure then
      console.note(("seed %s: %s"):format(words.integer(options.seed), failure))
      exit_code = NO_SUCH_MAZE
    end
  end
  if not (args.seed or args.json or args.count or exit_code) then
    console.note("made with --seed " .. words.integer(first))
  end
  return exit_code
end

---@type mazekit.Subcommand
return {
  name = "generate",
  summary = "Make a maze.",
  examples = {
    "generate --rows 12 --cols 30 --algorithm wilson --seed 42 --solve",
    "generate --rows 15 --cols 20 --weave 0.7 --seed 1 -o weave.svg",
    "generate --mask mazes/heart.mask --place farthest --solve",
    "generate --where solution=60..70 --where decisions=8.. --seed 1 --count 100 > pack.jsonl",
  },
  declare = declare,
  run = run,
}
