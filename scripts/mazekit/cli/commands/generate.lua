-- mazekit generate
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local mazekit = require "mazekit"
local drawing = require "mazekit.cli.drawing"
local ends = require "mazekit.maze.ends"
local packs = require "mazekit.cli.packs"
local paths = require "mazekit.cli.paths"
local recipe_flags = require "mazekit.cli.recipe_flags"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

-- stylua: ignore
local KEY_ORDER = tables.join({
  "seed", "rows", "cols", "algorithm", "text", "analysis", "rooms", "perfect", "parts", "loops",
  "dead_ends", "junctions", "diameter", "solution", "turns", "decisions", "routes",
  "effort", "effort_forward", "effort_back",
}, paths.KEY_ORDER)

---@param command table
local function declare(command)
  recipe_flags.declare(command)
  drawing.declare_solution(command)
  packs.declare_count(command)
  packs.declare(command)
  drawing.declare(command)
  arguments.json(command)
  recipe_flags.declare_extensions(command)
  drawing.declare_extensions(command)
end

---@param args table
---@param maze mazekit.Maze
---@param path? mazekit.Path
---@return table fields for JSON
local function describe(args, maze, path)
  console.stage "measuring"
  local fields = path and paths.fields(path) or {}
  fields.seed, fields.rows, fields.cols = maze.seed, maze.rows, maze.cols
  fields.algorithm, fields.analysis = args.algorithm, maze:analyze()
  return fields
end

---@param args table
---@param maze mazekit.Maze
---@param path? mazekit.Path
local function print_json(args, maze, path)
  local fields = describe(args, maze, path)
  local format = not args.output and args.format or drawing.lossless_format(args, maze)
  fields.text = maze:render { format = format, locks = not args.no_locks }
  console.print_json(fields, KEY_ORDER)
end

---Saves the maze, its answer key in JSON, and with --solve a drawing of its solution.
---@param args table
---@param maze mazekit.Maze
---@param path? mazekit.Path
---@param number integer
local function save_with_key(args, maze, path, number)
  local suffix = packs.suffix(args, number)
  drawing.save(tables.merge(args, { output = packs.name(args.output, suffix) }), maze)
  packs.save_answer(args.output, suffix, args.solve and path, function(name)
    drawing.save(tables.merge(args, { output = name }), maze, path)
  end)
  local fields, start = describe(args, maze, path), assert(ends.of(maze))
  fields.powers = args.powers
  fields.counts = paths.counts(maze:distances(start.row, start.col, { powers = args.powers }))
  packs.save_key(args.output, suffix, fields, KEY_ORDER)
end

---@param args table
---@param options mazekit.GenerateOptions
---@param number integer
---@return string? failure
local function make_maze(args, options, number)
  console.stage "generating"
  local maze, message = mazekit.generate(options)
  if not maze then
    return message
  end
  local is_pack = args.count and args.output
  local path, no_path = drawing.solution(args, maze, is_pack)
  if is_pack then
    save_with_key(args, maze, path, number)
  elseif args.animate then
    drawing.save_carving(args, options, path)
  elseif args.json or args.count then
    drawing.save(args, maze, path)
  else
    drawing.show(args, maze, path)
  end
  if args.json or args.count and not is_pack then
    print_json(args, maze, path)
  end
  return no_path
end

---@param args table
---@return integer?
local function run(args)
  console.need(not (args.count and args.animate), "--animate shows one maze: leave out --count")
  local options, first, count = recipe_flags.options(args), packs.seeds(args)
  local exit_code
  for made = 1, count do
    console.count(made, count)
    options.seed = first + made - 1
    local failure = make_maze(args, options, made)
    if failure then
      exit_code = console.no_result(("seed %s: %s"):format(words.integer(options.seed), failure))
    end
  end
  if not (args.seed or args.json or args.count or exit_code) then
    console.note_seed(first)
  end
  return exit_code
end

---@type mazekit.Subcommand
return {
  summary = "Make a maze.",
  examples = {
    "generate --rows 12 --cols 30 --algorithm wilson --seed 42 --solve",
    "generate --rows 15 --cols 20 --weave 0.7 --seed 1 -o weave.svg",
    "generate --shape polar --place center --difficulty 7 --seed 1 -o rings.pdf",
    "generate --algorithm wilson --seed 1 --animate -o wilson.gif",
    "generate --mask mazes/heart.mask --place farthest --solve",
    "generate --where solution=60..70 --where decisions=8.. --seed 1 --count 100 > pack.jsonl",
  },
  declare = declare,
  run = run,
}
