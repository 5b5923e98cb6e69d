-- design: a puzzle for any rules, improved edit by edit.
local anneal = require "mazekit.puzzles.anneal"
local blank_for = require "mazekit.puzzles.blank"
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local judges = require "mazekit.puzzles.judge"
local lay_out = require "mazekit.puzzles.layout"
local proof = require "mazekit.puzzles.proof"
local ruleset = require "mazekit.rules.ruleset"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

---@class mazekit.DesignOptions: mazekit.PuzzleOptions
---@field rules? mazekit.Rules for `design` alone
---@field shape? string
---@field powers? integer the walls that the walker may also break
---@field marks? table<string, any> [by name, a count or a list of values](puzzles.md#puzzles-for-any-rules)
---@field walls? boolean false leaves the floor open
---@field tiles? boolean a tile maze, whose rows and columns include a solid frame
---@field traps? boolean false forbids them
---@field score? fun(facts: mazekit.Facts, maze: mazekit.Maze): number of a solvable draft; larger is better
---@field rounds? integer how many edits to try

local DRAFTS = 30

-- Unless `rounds` is given, the search also ends once it has been through so many states: this
-- many for each 81 rooms, up to ten times that. Counting work and not time keeps a seed's puzzle.
local FOR_WALKER, FOR_PIECES =
  { rounds = 6000, states = 1500000 }, { rounds = 2500, states = 7000000 }

-- Most edits of a crowded board find no space. They are not rounds, but there must be an end to them.
local TRIES_A_ROUND = 30

---The request, with what it leaves out taken from the rules' own suggestions.
---@param request table
---@return table
local function complete(request)
  local usual = ruleset.of_pieces(ruleset.check(request.rules)) and FOR_PIECES or FOR_WALKER
  local own, states = { marks = {}, walls = true, size = 9 }, usual.states
  for _, design in ipairs(ruleset.all(request.rules, "design")) do
    own.marks = tables.merge(own.marks, check.optional(design.marks, "marks", "table"))
    own.walls = own.walls and design.walls ~= false
    tables.pick(design, { "tiles", "size" }, own)
    states = math.min(states, check.integer(design.states or states, "states", 1))
  end
  check.optional(request.traps, "traps", "boolean")
  check.optional(request.score, "score", "function")
  request.marks = check.optional(request.marks, "marks", "table") or own.marks
  for _, name in ipairs { "walls", "tiles" } do
    request[name] = request[name] == nil and own[name] or request[name]
    check.optional(request[name], name, "boolean")
  end
  request.size = check.integer(own.size, "size", 1)
  request.states = request.rounds == nil and states or math.huge
  request.rounds =
    check.integer(request.rounds == nil and usual.rounds or request.rounds, "rounds", 1)
  return request
end

---Fills in the floor that no piece can get to, unless the rules look there, and that changes the solution.
---@param maze mazekit.Maze
---@param rules mazekit.Rules
---@return mazekit.Maze
local function without_pockets(maze, rules)
  local sources, tidy = tables.join({ maze.start }, maze.goals, maze:marks()), maze:copy()
  local field = maze:distances_from(sources)
  for row, col in maze:rooms() do
    tidy:set_solid(row, col, not field:at(row, col))
  end
  local before, after = maze:solve { rules = rules }, tidy:solve { rules = rules }
  return before and after and words.moves(before) == words.moves(after) and tidy or maze
end

---Leaves the layout as the best of several random drafts.
---@param layout mazekit.Layout
---@param judge fun(): integer, number
local function draft(layout, judge)
  local best, best_rank, best_score = 0, 0, 0
  for _ = 1, DRAFTS do
    local seed = layout.rng:integer(0, core.max_integer)
    layout:scatter(seed)
    local rank, score = judge()
    if rank > best_rank or (rank == best_rank and score > best_score) then
      best, best_rank, best_score = seed, rank, score
    end
  end
  layout:scatter(best)
end

---@param request table
---@param rng mazekit.Rng
---@return table? puzzle
---@return string? message
local function make(request, rng)
  local maze = blank_for(request, complete(request).size, rng)
  local layout, message = lay_out(maze, request, rng)
  if not layout then
    return nil, message
  end
  local judge, work = judges.new(request, layout)
  local has_pieces = ruleset.of_pieces(request.rules)
  local budget = request.states * math.max(1, math.min(10, #layout.rooms / 81))
  local best, best_rank
  draft(layout, judge)
  anneal {
    rng = rng,
    judge = judge,
    progress = function(round)
      local rounds = has_pieces and math.max(work.drafts - DRAFTS, round / TRIES_A_ROUND) or round
      return math.max(rounds / request.rounds, work.states / budget)
    end,
    edit = function()
      -- Now and then two at once, since some gains lie behind a loss.
      local first, second = layout:edit(), rng:integer(1, 3) == 1 and layout:edit()
      if not (first and second) then
        return first or second or nil
      end
      return function()
        second()
        first()
      end
    end,
    keep = function(rank)
      best, best_rank = rank == judges.SOUND and maze:copy() or nil, rank
    end,
  }
  if not best then
    local flaw = best_rank == judges.UNSOLVED and "could be won" or "had one best solution"
    flaw = best_rank == judges.FLAWED and request.traps == false and flaw .. " and no traps" or flaw
    local advice = best_rank == judges.FLAWED and request.unique and ", or unique = false" or ""
    return nil, ("no draft %s: try other marks, another size or more rounds%s"):format(flaw, advice)
  end
  best = has_pieces and best.tiles and without_pockets(best, request.rules) or best
  local options = { rules = request.rules, powers = request.powers }
  local path = best:solve(options)
  return {
    maze = best,
    rules = request.rules,
    powers = request.powers and check.count(request.powers, "powers"),
    par = path and path.cost,
    traps = request.traps,
  }
end

---@param rules? mazekit.Rules nil for `design` itself, whose caller gives them
---@return mazekit.PuzzleKind
return function(rules)
  local options =
    { "rows", "cols", "shape", "powers", "marks", "walls", "tiles", "traps", "score", "rounds" }
  options[#options + 1] = not rules and "rules" or nil
  return {
    options = options,
    claims = { "par", "powers", "traps" },
    rules = rules,
    check = proof.check,
    make = function(request, rng)
      request.rules = rules or request.rules
      return make(request, rng)
    end,
  }
end
