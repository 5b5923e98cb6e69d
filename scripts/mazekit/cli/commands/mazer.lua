-- mazekit mazer
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local mazer = require "mazekit.mazer"
local packs = require "mazekit.cli.packs"

-- stylua: ignore
local KEY_ORDER = {
  "seed", "rows", "cols", "text", "winners", "players",
  "row", "col", "won", "turns", "reason", "trace",
}

---@param command table
local function declare(command)
  command:argument("file", "The board; - is standard input. A random one if left out."):args "?"
  arguments.number(command, "--rows", "The height of a random board. (default: 5)")
  arguments.number(command, "--cols", "The width of a random board. (default: 8)")
  arguments.seed(command)
  packs.declare_count(command)
  arguments.number(command, "--row", "Play only this row.")
  command:option("--rules", "A Lua file that returns other rules."):argname "FILE"
  command:flag("--board", "Print only the board, as a file holds it.")
  command
    :option("-o --output", "Save the board: as a picture with its tracks, if .svg, .png or .pdf.")
    :argname "FILE"
  packs.declare(command)
  arguments.json(command)
end

---@param file string
---@return mazekit.BoardRules
local function load_rules(file)
  local rules = console.run_script(console.load_script(file))
  console.need(type(rules) == "table", file .. ": expected it to return a table of rules")
  return rules
end

---@param args table
---@param rules? mazekit.BoardRules
---@param seed? integer
---@return mazekit.Board
local function get_board(args, rules, seed)
  if not args.file then
    console.stage "generating"
    return mazer.generate {
      rows = args.rows or 5,
      cols = args.cols or 8,
      seed = seed,
      rules = rules,
    }
  elseif args.rows or args.cols or args.seed or args.count then
    console.fail "--rows, --cols, --seed and --count are for a random board, not for a file"
  end
  return console.need(mazer.load(args.file, { rules = rules }))
end

---@param board mazekit.Board
---@param only? integer the one row to play
---@return table fields for JSON
local function describe(board, only)
  local players = {}
  for row = only or 0, only or board.rows - 1 do
    local game = board:play(row) --[[@as table]]
    game.row = row
    players[#players + 1] = game
  end
  local fields = { seed = board.seed, rows = board.rows, cols = board.cols, text = tostring(board) }
  fields.winners, fields.players = board:winners(), players
  return fields
end

---@param args table
---@param rules? mazekit.BoardRules
local function make_pack(args, rules)
  local first, count = packs.seeds(args)
  for made = 1, count do
    console.count(made, count)
    local board = get_board(args, rules, first + made - 1)
    local fields = describe(board, args.row)
    if args.output then
      console.need(board:save(packs.name(args.output, packs.suffix(args, made))))
      packs.save_key(args.output, packs.suffix(args, made), fields, KEY_ORDER)
    end
    if args.json or not args.output then
      console.print_json(fields, KEY_ORDER)
    end
  end
end

---@param args table
local function run(args)
  local rules = args.rules and load_rules(args.rules)
  packs.check(args)
  if args.count then
    return make_pack(args, rules)
  end
  local board = get_board(args, rules, args.seed)
  console.stage "playing"
  if args.output then
    console.need(board:save(args.output, { tracks = not args.board, row = args.row }))
  end
  if args.json then
    return console.print_json(describe(board, args.row), KEY_ORDER)
  elseif args.board and not args.output then
    console.print(tostring(board))
  elseif not args.output then
    local tracks = board:render { format = "tracks", row = args.row, color = console.wants_color() }
    local winners = table.concat(board:winners(), ", ")
    console.print(tostring(board), "\n\n")
    console.print(tracks, "\n\n")
    console.print("winning rows: " .. (winners == "" and "none" or winners))
  end
  if board.seed and not args.seed then
    console.note_seed(board.seed)
  end
end

---@type mazekit.Subcommand
return {
  summary = "Play every row of a Mazer board.",
  examples = { "mazer --rows 5 --cols 8 --seed 7", "mazer mazes/mazer-sample.txt --row 2" },
  declare = declare,
  run = run,
}
