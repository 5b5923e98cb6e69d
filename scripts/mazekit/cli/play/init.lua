-- mazekit play
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local core = require "mazekit.core"
local formats = require "mazekit.formats"
local mazekit = require "mazekit"
local record = require "mazekit.base.input.record"
local registry = require("mazekit.puzzles.puzzle").registry
local rules = require "mazekit.cli.rules"
local screen = require "mazekit.cli.play.screen"
local source = require "mazekit.base.input.source"
local view_crossing = require "mazekit.cli.play.crossing"
local view_walk = require "mazekit.cli.play.walk"
local words = require "mazekit.base.words"

local CANNOT_BE_WON = 1

---@param command table
local function declare(command)
  command
    :argument(
      "file",
      "A maze, a puzzle, a Mazer board or a saved game; or a kind of puzzle to make, by default shortcut."
    )
    :args "?"
  arguments.number(command, "--seed", "For the new puzzle; drawn and printed if left out.")
  command:flag("--winding", "Make a shortcut or escape puzzle wind, as it does with no seed.")
  arguments.declare_reading(command)
  rules.declare(command)
  arguments.number(command, "--powers", "How many walls may be broken, or obstacles removed.")
  command:option(
    "--superpower",
    "walk (the default) or fly; or smash or dynamite, which leave a hole."
  )
  arguments.number(command, "--row", "On a board, the row that must win.")
end

---@param args table
---@param given? mazekit.Rules|false
---@return any subject
local function load_subject(args, given)
  return console.need(source.load(args.file, function(input)
    local parse = ({ puzzle = mazekit.puzzles.parse, game = mazekit.game.parse })[record.find(input) or ""]
    local subject, message
    if parse then
      subject, message = parse(input.bytes, { rules = given or nil })
    else
      local read = formats.reader(arguments.read_options(args))
      subject, message = source.parse(input.bytes, read, input.name, input.folder)
    end
    if subject and not parse then
      arguments.tell_guesses(args.file, subject --[[@as any]])
    end
    return subject
      or not parse and mazekit.mazer.parse(input.bytes)
      or source.refuse(nil, "%s", message)
  end))
end

---@param kind string
---@param args table
---@param given? mazekit.Rules|false
---@return mazekit.Puzzle? puzzle
---@return string? message
local function make_puzzle(kind, args, given)
  local options =
    { seed = args.seed, powers = args.powers, rules = given or nil, winding = args.winding }
  if kind == "shortcut" or kind == "escape" then -- as large as fits in 80 x 24
    args.winding = args.winding or not args.seed
    options.rows, options.cols, options.powers, options.winding =
      10, 19, args.powers or 2, args.winding
  end
  console.stage "making a puzzle"
  return mazekit.puzzles[kind](options)
end

---@param args table
---@return integer?
local function run(args)
  local given = rules.load(args.rules)
  local subject, message
  local kind = args.file == nil and (given and "design" or "shortcut")
    or registry.named[args.file] and core.file_kind(args.file) ~= "file" and args.file
  if kind then
    subject, message = make_puzzle(kind, args, given)
  else
    console.need(not args.winding, "--winding is for a new puzzle, not for a file")
    subject = load_subject(args, given)
  end
  local game
  if subject and subject.hint then -- a game under way
    console.need(
      not (args.powers or args.superpower or args.row),
      "a saved game has its own settings"
    )
    game = subject
  elseif subject then
    game, message = mazekit.game.new(
      subject,
      { powers = args.powers, superpower = args.superpower, row = args.row, rules = given }
    )
  end
  if not game then
    console.note(tostring(message))
    return CANNOT_BE_WON
  end
  local state = game --[[@as any]]
  console.need(
    state.board or state.maze.shape == "square",
    "only square mazes can be played in a terminal"
  )
  local is_as_made = type(subject) == "table"
    and (kind or not args.powers)
    and subject.question ~= ""
  local question = is_as_made and subject.question or nil
  screen.run(state.board and view_crossing(state) or view_walk(state, question))
  local spent = (state.rules or state.cost and state.cost ~= state.steps)
      and "a cost of " .. words.integer(state.cost)
    or words.count(state.steps, state.board and "player" or "step")
  console.print(
    ("%s after %s; par is %s."):format(
      state.won and "Won" or "Stopped",
      spent,
      words.integer(state.par)
    )
  )
  if kind and not args.seed then
    local winding = args.winding and " --winding" or ""
    console.note("made with --seed " .. words.integer(assert(subject).seed) .. winding)
  end
end

---@type mazekit.Subcommand
return {
  name = "play",
  summary = "Play a maze, a puzzle or a Mazer board in the terminal.",
  examples = {
    "play",
    "play minotaur",
    "play mazes/favorite.txt --powers 3 --superpower dynamite",
    "play mazes/mazer-sample.txt",
  },
  declare = declare,
  run = run,
}
