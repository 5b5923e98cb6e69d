-- mazekit.puzzles: makes and loads puzzles. None is handed out until its claims have been checked.
local check = require "mazekit.base.check"
local puzzle = require "mazekit.puzzles.puzzle"
local saved = require "mazekit.formats.native.saved"
local seeds = require "mazekit.base.seeds"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"

---@class mazekit.PuzzleOptions
---@field rows? integer
---@field cols? integer
---@field shape? string for escape and shortcut
---@field powers? integer
---@field winner_count? integer for pick
---@field row? integer for repair
---@field seed? integer
---@field unique? boolean false allows several best solutions
---@field difficulty? "easy"|"medium"|"hard"

---@alias mazekit.PuzzleMaker fun(options?: mazekit.PuzzleOptions): mazekit.Puzzle?, string?

-- What every puzzle has already.
local RESERVED =
  " kind seed unique difficulty maze board solution effort question render save serialize verify "

-- A difficulty is a rank, by effort, among this many puzzles of the seed.
local CANDIDATES, RANKS = 5, { easy = 1, medium = 3, hard = 5 }

---@param fields table a request, or a puzzle from a file
local function check_common(fields)
  check.optional(fields.unique, "unique", "boolean")
  check.integer(fields.seed == nil and 0 or fields.seed, "seed", 0)
  if fields.difficulty ~= nil then
    check.choice(fields.difficulty, "difficulty", { "easy", "medium", "hard" })
  end
end

---@param name string
---@param options table
---@param rng mazekit.Rng
---@param seed integer
---@return mazekit.Puzzle? puzzle
---@return string? message
local function make_one(name, options, rng, seed)
  local request = { unique = options.unique ~= false }
  for _, option in ipairs(puzzle.kinds[name].options) do
    request[option] = options[option]
  end
  local made, message = puzzle.kinds[name].make(request, rng)
  if not made then
    return nil, ("no such %s: %s"):format(name, message)
  end
  made.kind, made.seed, made.unique, made.difficulty =
    name, seed, request.unique, options.difficulty
  local verified, flaw = setmetatable(made, puzzle.class):verify()
  return verified and made, flaw
end

---@param name string
---@param given? mazekit.PuzzleOptions
---@return mazekit.Puzzle? puzzle
---@return string? message
local function make(name, given)
  local options = check.options(
    given,
    tables.join(puzzle.kinds[name].options, { "seed", "unique", "difficulty" })
  )
  check_common(options)
  local rank = RANKS[options.difficulty]
  local rng, seed = seeds.rng(options.seed, name)
  local ranked = {}
  for _ = 1, rank and CANDIDATES or 1 do
    local made, message = make_one(name, options, rng, seed)
    if not made then
      return nil, message
    end
    local place = #ranked + 1
    while place > 1 and ranked[place - 1].effort > made.effort do
      place = place - 1
    end
    table.insert(ranked, place, made)
  end
  return ranked[rank or 1]
end

---@class mazekit.puzzles
---@field escape mazekit.PuzzleMaker
---@field shortcut mazekit.PuzzleMaker
---@field pick mazekit.PuzzleMaker
---@field repair mazekit.PuzzleMaker
local puzzles = {}

---Adds a kind, which is then made by `mazekit.puzzles[name]`.
---@param name string
---@param kind mazekit.PuzzleKind
function puzzles.define(name, kind)
  if not check.type(name, "name", "string"):find "^%a[%w_]*$" or puzzles[name] then
    check.bad(name, "name", "a word that is not yet in mazekit.puzzles")
  end
  check.options(
    check.type(kind, "kind", "table"),
    { "options", "claims", "make", "check", "effort", "question", "answer" },
    "field"
  )
  check.type(kind.options, "options", "table")
  for _, claim in ipairs(check.type(kind.claims, "claims", "table")) do
    if
      not check.type(claim, "claim", "string"):find "^%a[%w_]*$"
      or RESERVED:find(" " .. claim .. " ")
    then
      check.bad(claim, "claim", "a word, and none of" .. RESERVED:sub(1, -2))
    end
  end
  check.type(kind.make, "make", "function")
  check.type(kind.check, "check", "function")
  puzzle.kinds[name] = kind
  puzzles[name] = function(options)
    return make(name, options)
  end
end

---@param input mazekit.Source
---@return mazekit.Puzzle
local function read(input)
  local fields, maze, board = saved.read(input, "puzzle")
  local kind = puzzle.kinds[fields.kind]
    or source.refuse(nil, "unknown kind of puzzle: %s", tostring(fields.kind))
  local loaded = setmetatable({}, puzzle.class)
  for _, name in ipairs(tables.join(puzzle.COMMON, kind.claims)) do
    loaded[name], fields[name] = fields[name], nil
  end
  if next(fields) then
    source.refuse(nil, "a %s has no field %s", loaded.kind, tables.keys(fields)[1])
  end
  source.attempt(nil, nil, check_common, loaded)
  loaded.maze, loaded.board = maze, board
  local verified, message = source.attempt(nil, nil, loaded.verify, loaded)
  return verified and loaded or source.refuse(nil, "%s", message)
end

---A puzzle whose claims do not hold is refused.
---@param text string
---@return mazekit.Puzzle? puzzle
---@return string? message
function puzzles.parse(text)
  return source.parse(check.type(text, "text", "string"), read)
end

---@param file string
---@return mazekit.Puzzle? puzzle
---@return string? message
function puzzles.load(file)
  return source.load(file, read)
end

puzzles.define("escape", require "mazekit.puzzles.escape")
puzzles.define("shortcut", require "mazekit.puzzles.shortcut")
puzzles.define("pick", require "mazekit.puzzles.pick")
puzzles.define("repair", require "mazekit.puzzles.repair")

return puzzles
