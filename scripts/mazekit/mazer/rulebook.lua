-- Checks a user's rules, and makes empty boards that follow them.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local standard = require "mazekit.mazer.rules"
local tables = require "mazekit.base.tables"

---@class mazekit.Obstacle
---@field symbol string one character
---@field odds? number its chance, in a space of a random board that may have one
---@field blocks? boolean or else it shifts
---@field shift? integer rows down; negative is up

---What is left out is as in the standard rules.
---@class mazekit.BoardRules
---@field obstacles? mazekit.Obstacle[] up to 15
---@field may_place? fun(left: string?): boolean whether a space may get one, by the symbol on its left
---@field min_rows? integer of the smallest board
---@field min_cols? integer

---@param obstacle any
---@param taken string the symbols so far
local function check_obstacle(obstacle, taken)
  check.type(obstacle, "obstacle", "table")
  check.options(obstacle, { "symbol", "odds", "blocks", "shift" }, "obstacle field")
  local symbol = check.type(obstacle.symbol, "symbol", "string")
  -- The others mean something in a board's text.
  if
    not symbol:find "^[!-~]$"
    or symbol:find "[%d.,;:'\"%[%]{}]"
    or taken:find(symbol, 1, true)
  then
    check.bad(symbol, "symbol", "one unused letter or sign, none of . , ; : ' \" [ ] { }")
  end
  check.share(obstacle.odds or 0, "odds")
  check.integer(obstacle.shift or 0, "shift", -core.max_rooms, core.max_rooms)
  if check.optional(obstacle.blocks, "blocks", "boolean") and obstacle.shift then
    check.bad(obstacle.shift, "shift", "none for an obstacle that blocks")
  end
end

---@class mazekit.rulebook
local rulebook = {}

---@param rules mazekit.BoardRules
---@return string symbols by kind, starting with the empty space's
function rulebook.symbols(rules)
  local symbols = "."
  for _, obstacle in ipairs(rules.obstacles) do
    symbols = symbols .. obstacle.symbol
  end
  return symbols
end

---@param given? mazekit.BoardRules
---@return mazekit.BoardRules rules a checked copy, with nothing left out
function rulebook.complete(given)
  local rules = tables.merge(standard, check.options(given, tables.keys(standard), "rule"))
  check.type(rules.may_place, "may_place", "function")
  check.integer(rules.min_rows, "min_rows", 1, core.max_rooms)
  check.integer(rules.min_cols, "min_cols", 1, core.max_rooms)
  local count = #check.type(rules.obstacles, "obstacles", "table")
  if count > core.max_rules or (count == 0 and next(rules.obstacles)) then
    check.bad(rules.obstacles, "obstacles", ("a list of at most %d"):format(core.max_rules))
  end
  local taken, total = "", 0
  for _, obstacle in ipairs(rules.obstacles) do
    check_obstacle(obstacle, taken)
    taken, total = taken .. obstacle.symbol, total + (obstacle.odds or 0)
  end
  if total > 1 + 1e-9 then
    check.bad(total, "odds", "a total of at most 1")
  end
  return tables.copy(rules)
end

---@param rules mazekit.BoardRules complete ones
---@param rows any
---@param cols any
---@param seed? integer
---@return mazekit.Board
function rulebook.new_board(rules, rows, cols, seed)
  check.integer(rows, "rows", rules.min_rows, core.max_rooms)
  check.integer(cols, "cols", rules.min_cols, core.max_rooms)
  local notes = { rules = rules, seed = seed }
  return check.forward(core.new_board, rows, cols, rulebook.symbols(rules), rules.obstacles, notes)
end

return rulebook
