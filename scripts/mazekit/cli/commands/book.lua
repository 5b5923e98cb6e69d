-- mazekit book
local KINDS = require "mazekit.book.kinds"
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local core = require "mazekit.core"
local mazekit = require "mazekit"
local tables = require "mazekit.base.tables"
local THEMES = require "mazekit.render.themes"

-- The flags whose values go to the library unchanged.
-- stylua: ignore
local AS_GIVEN = {
  "count", "seed", "difficulty", "title", "subtitle", "author", "paper", "margin", "gutter", "answers",
  "theme", "font", "wall_width",
}

---@param text string
---@return integer[]?, string
local function parse_grades(text)
  local first, last = (text:find "^%d+$" and text .. ".." .. text or text):match "^(%d+)%.%.(%d+)$"
  return first and { tonumber(first), tonumber(last) },
    ('bad --difficulty: expected N or FIRST..LAST, got "%s"'):format(text)
end

---@param command table
local function declare(command)
  command:option("-o --output", "The PDF file to write."):argname("FILE"):count(1)
  arguments.number(command, "--count", "How many mazes. (default: 30)")
  arguments.seed(command)
  command
    :option("--kinds", "Those that take turns: " .. table.concat(tables.keys(KINDS), ", ") .. ".")
    :argname "KIND,..."
  command
    :option("--difficulty", "One grade, or the first and the last. (default: 1..10)")
    :convert(parse_grades)
  command:option("--title", "On the first page.")
  command:option("--subtitle", "Under the title.")
  command:option("--author", "At the foot of the first page.")
  command:option("--paper", "a3, a4, a5, letter, legal, or as 6x9in. (default: a4)")
  command:option("--margin", "Round each page. (default: 15mm)"):argname "LENGTH"
  command:option("--gutter", "Added beside the spine. (default: 6mm)"):argname "LENGTH"
  arguments.number(command, "--answers", "How many to a page, or 0 for none. (default: 6)")
  command:option(
    "--theme",
    table.concat(tables.keys(THEMES), ", ") .. "; print is black and white."
  )
  command:option("--font", "One of the system's.")
  arguments.number(command, "--wall-width", "As a share of a room.")
end

---@param args table
---@return integer?
local function run(args)
  console.need(
    args.output:lower():find "%.pdf$" or core.file_kind(args.output) == "stream",
    ('bad --output: expected a .pdf file, got "%s"'):format(args.output)
  )
  local options = tables.pick(args, AS_GIVEN, { kinds = args.kinds and {} })
  for kind in (args.kinds or ""):gmatch "[^,]+" do
    table.insert(options.kinds, kind)
  end
  console.stage "making the mazes"
  local book, message = mazekit.book(options)
  if not book then
    return console.no_result(message)
  end
  console.stage "drawing"
  console.need(book:save(args.output))
  if not args.seed then
    console.note_seed(book.seed)
  end
end

---@type mazekit.Subcommand
return {
  summary = "Make a book of mazes to print.",
  examples = {
    "book --count 30 --seed 1 -o book.pdf",
    "book --count 8 --kinds square,masked --difficulty 1..3 --paper letter --theme print -o easy.pdf",
  },
  declare = declare,
  run = run,
}
