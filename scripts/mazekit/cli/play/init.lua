-- mazekit play
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local mazekit = require "mazekit"
local record = require "mazekit.base.input.record"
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
      "A maze, a puzzle, a Mazer board or a saved game. A new shortcut puzzle if left out."
    )
    :args "?"
  arguments.number(command, "--seed", "For the new puzzle; drawn and printed if left out.")
  arguments.number(command, "--powers", "How many walls may be broken, or obstacles removed.")
  command:option(
    "--superpower",
    "walk (the default) or fly; or smash or dynamite, which leave a hole."
  )
  arguments.number(command, "--row", "On a board, the row that must win.")
end

---@param input mazekit.Source
---@return any subject
local function read_subject(input)
  local saved = { puzzle = mazekit.puzzles.parse, game = mazekit.game.parse }
  local parse = saved[record.find(input) or ""] or mazekit.parse
  local subject, message = parse(input.bytes)
  return subject
    or parse == mazekit.parse and mazekit.mazer.parse(input.bytes)
    or source.refuse(nil, "%s", message)
end

---@param args table
---@return integer?
local function run(args)
  local subject, message
  if args.file then
    subject = console.need(source.load(args.file, read_subject))
  else
    subject, message =
      mazekit.puzzles.shortcut { rows = 10, cols = 19, powers = args.powers or 2, seed = args.seed }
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
      { powers = args.powers, superpower = args.superpower, row = args.row }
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
  screen.run((state.board and view_crossing or view_walk)(state))
  console.print(
    ("%s after %s; par is %d."):format(
      state.won and "Won" or "Stopped",
      words.count(state.steps, state.board and "player" or "step"),
      state.par
    )
  )
  if not args.file and not args.seed then
    console.note("made with --seed " .. words.integer(assert(subject).seed))
  end
end

---@type mazekit.Subcommand
return {
  name = "play",
  summary = "Play a maze, a puzzle or a Mazer board in the terminal.",
  examples = {
    "play",
    "play mazes/favorite.txt --powers 3 --superpower dynamite",
    "play mazes/mazer-sample.txt",
  },
  declare = declare,
  run = run,
}
