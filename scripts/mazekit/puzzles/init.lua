-- mazekit.puzzles: makes and loads puzzles. None is handed out until its claims have been checked.
local check = require "mazekit.base.check"
local design = require "mazekit.puzzles.design"
local puzzle = require "mazekit.puzzles.puzzle"
local rules = require "mazekit.rules"
local rule_names = require "mazekit.rules.names"
local ruleset = require "mazekit.rules.ruleset"
local saved = require "mazekit.formats.native.saved"
local seeds = require "mazekit.base.seeds"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"

---@class mazekit.PuzzleOptions
---@field rows? integer
---@field cols? integer
---@field seed? integer
---@field unique? boolean false allows several best solutions
---@field difficulty? "easy"|"medium"|"hard" the least, middle or most effort of five puzzles of the seed

---@class mazekit.WalkPuzzleOptions: mazekit.PuzzleOptions
---@field shape? string
---@field powers? integer the walls to break; 3 if left out
---@field winding? boolean move its walls until the best way is long, which takes more time

---@class mazekit.PickOptions: mazekit.PuzzleOptions
---@field winner_count? integer 1 if left out

---@class mazekit.RepairOptions: mazekit.PuzzleOptions
---@field row? integer that must win; the middle one if left out
---@field powers? integer the obstacles to remove; 2 if left out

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
  local own = options.rules or puzzle.kinds[name].rules
  for _, suggested in
    ipairs(options.unique == nil and own and ruleset.all(ruleset.check(own), "design") or {})
  do
    request.unique = request.unique and suggested.unique ~= false
  end
  for _, option in ipairs(puzzle.kinds[name].options) do
    request[option] = options[option]
  end
  local made, message = puzzle.kinds[name].make(request, rng)
  if not made then
    return nil, ("no such %s: %s"):format(name, message)
  end
  made.kind, made.seed = name, seed
  made.unique, made.difficulty = request.unique, options.difficulty
  made.rules = made.rules or puzzle.kinds[name].rules
  local verified, flaw = setmetatable(made, puzzle.class):verify()
  return verified and made, flaw
end

---@param name string
---@param given? mazekit.PuzzleOptions
---@return mazekit.Puzzle? puzzle
---@return string? message
local function make(name, given)
  local known = tables.join(puzzle.kinds[name].options, { "seed", "unique", "difficulty" })
  local options = check.options(given, known)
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
local puzzles = {}

---Adds a kind, which is then made by `mazekit.puzzles[name]`.
---
---Example: `mazekit.puzzles.define("any", { claims = {}, make = print, check = print })`
---@param name string
---@param kind mazekit.PuzzleKind
function puzzles.define(name, kind)
  if puzzles[check.word(name, "name")] and not puzzle.registry:is_built_in(name) then
    check.bad(name, "name", "a word that is not yet in mazekit.puzzles")
  end
  local part = puzzle.registry:check(name, kind)
  if part.rules == nil then
    check.type(part.check, "check", "function")
  else
    ruleset.check(part.rules)
  end
  for _, claim in ipairs(part.claims) do
    if RESERVED:find(" " .. check.word(claim, "claim") .. " ") then
      check.bad(claim, "claim", "a word, and none of" .. RESERVED:sub(1, -2))
    end
  end
  puzzle.registry:add(part)
  puzzles[name] = function(options)
    return make(name, options)
  end
end

---@param input mazekit.Source
---@param given? mazekit.Rules
---@return mazekit.Puzzle
local function read(input, given)
  local fields, maze, board = saved.read(input, "puzzle")
  local kind = puzzle.kinds[fields.kind]
    or source.refuse(nil, "unknown kind of puzzle: %s", tostring(fields.kind))
  local loaded = setmetatable({}, puzzle.class)
  for _, name in ipairs(tables.join(puzzle.COMMON, kind.claims)) do
    loaded[name], fields[name] = fields[name], nil
  end
  if fields.rules ~= nil or kind.rules then
    local found, message = rule_names.for_file(fields.rules, given or kind.rules)
    loaded.rules, fields.rules = found or source.refuse(nil, "%s", message), nil
  elseif given then
    source.refuse(nil, "a %s has no rules", loaded.kind)
  end
  if next(fields) then
    source.refuse(nil, "a %s has no field %s", loaded.kind, tables.keys(fields)[1])
  end
  source.attempt(nil, nil, check_common, loaded)
  loaded.maze, loaded.board = maze, board
  local verified, message = source.attempt(nil, nil, loaded.verify, loaded)
  return verified and loaded or source.refuse(nil, "%s", message)
end

---Reads a puzzle, and refuses it unless its claims hold.
---
---Example: `assert(mazekit.puzzles.parse(puzzle:serialize()))`
---@param text string
---@param options? { rules: mazekit.Rules? } for a file whose rules have not been defined by name
---@return mazekit.Puzzle? puzzle
---@return string? message
function puzzles.parse(text, options)
  return source.parse(check.type(text, "text", "string"), rule_names.reader(read, options))
end

---Reads a puzzle from a file, and refuses it unless its claims hold.
---
---Example: `print(mazekit.puzzles.load "first.puzzle")`
---@param file string
---@param options? { rules: mazekit.Rules? } for a file whose rules have not been defined by name
---@return mazekit.Puzzle? puzzle
---@return string? message
function puzzles.load(file, options)
  return source.load(file, rule_names.reader(read, options))
end

puzzles.define("escape", require "mazekit.puzzles.escape")
puzzles.define("shortcut", require "mazekit.puzzles.shortcut")
puzzles.define("pick", require "mazekit.puzzles.pick")
puzzles.define("repair", require "mazekit.puzzles.repair")
for _, name in ipairs { "design", "keys", "ice", "no_left_turn", "jumps", "minotaur", "sokoban" } do
  puzzles.define(name, design(rules[name]))
end
puzzle.registry:mark_built_in()

return puzzles
