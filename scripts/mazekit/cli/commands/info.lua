-- mazekit info
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local core = require "mazekit.core"
local links = require "mazekit.maze.links"
local locks = require "mazekit.maze.locks"
local terrain = require "mazekit.maze.terrain"
local words = require "mazekit.base.words"

-- stylua: ignore
local KEY_ORDER = {
  "format", "shape", "tiles", "seed", "rows", "cols", "floors", "wrap", "links", "rooms",
  "start", "goals", "entrances",
  "perfect", "parts", "loops", "dead_ends", "junctions", "diameter",
  "locks", "steps_to_win",
  "solution", "cost", "turns", "decisions", "routes", "effort", "effort_forward", "effort_back",
  "part_of", "needed_rooms", "needed_passages",
  "row", "col", "side",
}

-- These mean nothing in a Sokoban level, which no mere walk wins.
local OF_A_WALK =
  { "solution", "cost", "turns", "decisions", "routes", "effort", "effort_forward", "effort_back" }

---@param command table
local function declare(command)
  arguments.maze_file(command)
  command:flag("--diameter", "Find the diameter even if there are loops, when it can be slow.")
  command:flag("--bottlenecks", "List the rooms and passages that every route to a goal must use.")
  arguments.position(command, "--part-of", "Give the number of the part that this room is in.")
  arguments.json(command)
  arguments.declare_extensions(command)
end

---@param value any
---@return string
local function show(value)
  if type(value) == "boolean" then
    return value and "yes" or "no"
  elseif type(value) == "number" then
    return words.integer(value)
  elseif type(value) == "string" then
    return value
  elseif value.row then
    return words.position(value) .. (value.side and " " .. value.side or "")
  end
  local items = {}
  for index, item in ipairs(value) do
    items[index] = show(item)
  end
  return items[1] and table.concat(items, ", ") or "none"
end

---@param args table
local function run(args)
  local maze = arguments.load_maze(args)
  console.stage "measuring"
  local facts = maze:analyze { diameter = args.diameter } --[[@as table<string, any>]]
  facts.format, facts.rows, facts.cols = maze.format, maze.rows, maze.cols
  facts.shape, facts.tiles, facts.seed = maze.shape, maze.tiles, maze.seed
  facts.floors, facts.wrap = maze.floors > 1 and maze.floors or nil, maze.wrap
  facts.links = links.feature_of(maze) and #maze:links()
  facts.start, facts.goals, facts.entrances =
    maze.start, maze.goals[1] and maze.goals, maze.entrances
  local win = locks.of(maze) and maze:solve()
  facts.locks, facts.steps_to_win = locks.of(maze), win and win.steps
  for _, name in ipairs(locks.is_sokoban(maze) and OF_A_WALK or {}) do
    facts[name] = nil
  end
  local needed = {}
  if args.bottlenecks and facts.solution then
    needed = assert(maze:bottlenecks())
  elseif args.bottlenecks then
    console.note "there is no route to a goal, and so no bottleneck"
  end
  local asked = arguments.room(maze, args.part_of, "--part-of")
  facts.needed_rooms, facts.needed_passages = needed.rooms, needed.passages
  facts.part_of = asked
    and console.need(maze:parts():at(asked.row, asked.col), "bad --part-of: that tile is solid")
  if args.json then
    console.print_json(facts, KEY_ORDER)
    return
  end
  facts.diameter = facts.diameter or not terrain.of(maze) and "add --diameter to find it" or nil
  facts.steps_to_win = facts.steps_to_win or facts.locks and "none"
  local ground = facts.locks and ", with every door and gate open" or ""
  facts.solution = facts.solution and words.count(facts.solution, "step") .. ground
    or locks.is_sokoban(maze) and "it is Sokoban, so ask mazekit solve"
    or "none"
  facts.effort = facts.effort
    and ("%d rooms from the start, %d from the goal"):format(
      facts.effort_forward,
      facts.effort_back
    )
  facts.effort_forward, facts.effort_back = nil, nil
  facts.routes = facts.routes == core.max_integer and "2^53 - 1 or more" or facts.routes
  for _, key in ipairs(KEY_ORDER) do
    if facts[key] ~= nil then
      console.print(("%-11s %s"):format(key:gsub("_", " "), show(facts[key])))
    end
  end
end

---@type mazekit.Subcommand
return {
  summary = "Measure a maze.",
  examples = { "info mazes/sample.txt", "generate --braid 1 | mazekit info - --diameter" },
  declare = declare,
  run = run,
}
