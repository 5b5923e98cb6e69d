-- mazekit solve
local arguments = require "mazekit.cli.arguments"
local chase = require "mazekit.cli.chase"
local console = require "mazekit.cli.console"
local ends = require "mazekit.maze.ends"
local drawing = require "mazekit.cli.drawing"
local json = require "mazekit.base.text.json"
local paths = require "mazekit.cli.paths"
local rule_names = require "mazekit.rules.names"
local rules = require "mazekit.cli.rules"
local ruleset = require "mazekit.rules.ruleset"
local run_scenarios = require "mazekit.cli.commands.scenarios"
local search_flags = require "mazekit.cli.search_flags"
local searches = require "mazekit.rules.searches"
local walker_flags = require "mazekit.cli.walker_flags"
local words = require "mazekit.base.words"

---@param command table
local function declare(command)
  arguments.maze_file(command):args "?"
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
  search_flags.declare(command)
  walker_flags.declare_walking(command)
  chase.declare(command)
  command
    :option("--scenarios", "Solve the problems of a Moving AI .scen, and compare the lengths.")
    :argname "FILE"
  rules.declare(command)
  command:flag("--counts", "Also print how many rooms lie at each distance.")
  drawing.declare(command)
  arguments.json(command)
  drawing.declare_extensions(command)
  arguments.declare_extensions(command)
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
  local options = search_flags.options(args)
  options.rules = drawing.rules(args)
  if args.scenarios then
    return run_scenarios(args, options)
  end
  console.need(args.file, "missing argument 'file' (see mazekit --help)")
  local maze = arguments.load_maze(args)
  local start, goal = ends.of(maze)
  local from =
    console.need(arguments.room(maze, args.from, "--from") or start, "every room is solid")
  search_flags.check_rooms(maze, args)
  chase.check(maze, args)
  local has_rules = rule_names.for_maze(maze, options.rules)
  local for_pieces, takes_default =
    ruleset.of_pieces(has_rules), ruleset.takes_default_goal(has_rules)
  local to = arguments.room(maze, args.to, "--to")
    or takes_default and not maze.goals[1] and goal
    or nil
  console.need(
    not (args.to and for_pieces and next(for_pieces.aims) and not for_pieces.needs_goal),
    "--to has no meaning under these rules, which are won without a goal"
  )
  local plain_flag = args.flee[1] and "--flee" or args.counts and "--counts"
  local source = args.rules and "--rules" or "this level's locks; --rules none ignores them"
  console.need(
    not (has_rules and plain_flag),
    ("%s knows nothing of %s"):format(plain_flag, source)
  )
  options = searches.options_for(maze, options)
  local walker = walker_flags.walker(maze, args)
  if walker ~= maze and not walker:fits(from.row, from.col) then
    console.note(("the walker does not fit at the start, %s"):format(words.position(from)))
  elseif walker == maze and maze:is_solid(from.row, from.col) then
    console.note(("the start, %s, is inside a solid tile"):format(words.position(from)))
  end
  console.stage "solving"
  to = args.flee[1] and chase.safest_room(walker, args, from, options) or to
  console.need(to or maze.goals[1] or for_pieces, "every room is solid")
  local path, message = chase.first_to_arrive(walker, args, from, to, options)
  local counts = args.counts and paths.counts(chase.field(walker, args, from, options)) or nil

  if args.json then
    local fields = path and paths.fields(path)
      or { steps = json.module().null, from = { row = from.row, col = from.col } }
    fields.powers, fields.counts = args.powers or 0, counts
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
    local advice = maze.format == "sokoban"
      and "; it was read as Sokoban, which --legend would prevent"
    return console.no_result(message .. (advice or ""))
  end
end

---@type mazekit.Subcommand
return {
  summary = "Find a shortest path.",
  examples = {
    "solve mazes/sample.txt --from 0,0 --to 4,1 --powers 2",
    "solve mazes/sample.txt --rules ice",
    "solve mazes/sample.txt --counts --json",
    "solve mazes/sample.txt --cost 0,1=5 --one-way 0,0,east --diagonal",
  },
  declare = declare,
  run = run,
}
