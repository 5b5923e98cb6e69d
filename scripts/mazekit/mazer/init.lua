-- mazekit.mazer: boards for the game of Mazer.
local check = require "mazekit.base.check"
local fill = require "mazekit.mazer.fill"
local read = require "mazekit.mazer.read"
local rulebook = require "mazekit.mazer.rulebook"
local seeds = require "mazekit.base.seeds"
local source = require "mazekit.base.input.source"

---@class mazekit.BoardOptions
---@field rules? mazekit.BoardRules

---@class mazekit.BoardGenerateOptions: mazekit.BoardOptions
---@field rows integer
---@field cols integer
---@field seed? integer

---@param options? mazekit.BoardOptions
---@return mazekit.BoardRules
local function rules_from(options)
  return rulebook.complete(check.options(options, { "rules" }).rules)
end

---@param options? mazekit.BoardOptions
---@return fun(input: mazekit.Source): mazekit.Board
local function reader(options)
  local rules = rules_from(options)
  return function(input)
    return read(input, rules)
  end
end

---@class mazekit.mazer
local mazer = {}

---The standard rules of Mazer.
---
---Example: `table.insert(mazekit.mazer.rules().obstacles, { symbol = "v", odds = 0.1, shift = 2 })`
---@return mazekit.BoardRules rules a copy of the standard ones, to change and pass as `rules`
function mazer.rules()
  return rulebook.complete()
end

---An empty board.
---
---Example: `local empty = mazekit.mazer.new(3, 5)`
---@param rows integer
---@param cols integer
---@param options? mazekit.BoardOptions
---@return mazekit.Board
function mazer.new(rows, cols, options)
  return rulebook.new_board(rules_from(options), rows, cols)
end

---A random board.
---
---Example: `print(mazekit.mazer.generate { rows = 6, cols = 12, seed = 1 })`
---@param options mazekit.BoardGenerateOptions
---@return mazekit.Board
function mazer.generate(options)
  check.options(check.type(options, "options", "table"), { "rows", "cols", "seed", "rules" })
  local rng, seed = seeds.rng(options.seed, "mazer")
  local rules = rulebook.complete(options.rules)
  local board = rulebook.new_board(rules, options.rows, options.cols, seed)
  fill.board(board, rng)
  return board
end

---Reads a board from [its text](formats.md#mazer-boards).
---
---Example: `assert(mazekit.mazer.parse "..|..\n.....\n../..")`
---@param text string
---@param options? mazekit.BoardOptions
---@return mazekit.Board? board
---@return string? message
function mazer.parse(text, options)
  return source.parse(check.type(text, "text", "string"), reader(options))
end

---Reads a board from a file.
---
---Example: `assert(mazekit.mazer.load "mazes/mazer-sample.txt")`
---@param file string "-" is standard input
---@param options? mazekit.BoardOptions
---@return mazekit.Board? board
---@return string? message
function mazer.load(file, options)
  return source.load(file, reader(options))
end

return mazer
