-- design: a puzzle for any rules, improved edit by edit toward one best solution that is long, has
-- real decisions from both ends, and visits much of the maze.
local anneal = require "mazekit.puzzles.anneal"
local blank_for = require "mazekit.puzzles.blank"
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local lay_out = require "mazekit.puzzles.layout"
local proof = require "mazekit.puzzles.proof"
local referee = require "mazekit.rules.referee"
local ruleset = require "mazekit.rules.ruleset"

---@class mazekit.DesignOptions: mazekit.PuzzleOptions
---@field rules? mazekit.Rules for `design` alone
---@field shape? string
---@field powers? integer the walls that the walker may also break
---@field marks? table<string, any> [by name, a count or a list of values](puzzles.md#puzzles-for-any-rules)
---@field walls? boolean false leaves the floor open
---@field traps? boolean false forbids them
---@field score? fun(facts: mazekit.Facts, maze: mazekit.Maze): number of a solvable draft; larger is better
---@field rounds? integer how many edits to try

local ROUNDS, DRAFTS = 6000, 30

-- Unless `rounds` is given, the search also ends once it has been through so many states: this
-- many for each 81 rooms, up to ten times that. Counting work and not time keeps a seed's puzzle.
local STATES = 1500000

-- The ranks of a draft, from the worst. Only a sound draft is scored as a puzzle.
local UNSOLVED, FLAWED, SOUND = 1, 2, 3

---@param facts mazekit.Facts
---@param rooms integer
---@return number
local function default_score(facts, rooms)
  local decisions = math.min(facts.decisions, facts.decisions_back)
  return (facts.cost + 1) * (0.5 + facts.rooms / rooms) * math.sqrt(math.sqrt(1 + decisions))
end

---The request, with what it leaves out taken from the rules' own suggestions.
---@param request table
---@return table
local function complete(request)
  local marks, walls, states = {}, true, STATES
  for _, own in ipairs(ruleset.all(ruleset.check(request.rules), "design")) do
    for name, wanted in pairs(check.optional(own.marks, "marks", "table") or {}) do
      marks[name] = wanted
    end
    walls = walls and own.walls ~= false
    states = math.min(states, check.integer(own.states or STATES, "states", 1))
  end
  check.optional(request.traps, "traps", "boolean")
  check.optional(request.score, "score", "function")
  request.marks = check.optional(request.marks, "marks", "table") or marks
  if check.optional(request.walls, "walls", "boolean") == nil then
    request.walls = walls
  end
  request.states = request.rounds == nil and states or math.huge
  request.rounds = check.integer(request.rounds == nil and ROUNDS or request.rounds, "rounds", 1)
  return request
end

---@param request table
---@param layout mazekit.Layout
---@return fun(): integer, number judge of the maze as it is
---@return fun(): integer states that it has been through
local function new_judge(request, layout)
  local maze, states = layout.maze, 0
  local rules = referee.with_powers(request.rules, request.powers)
  local shared_referee = referee.new(rules) -- one for all drafts, so that the rules are asked little
  local function judge()
    local start = maze.start --[[@as mazekit.Position]]
    local state = ruleset.first_state(rules, maze, start)
    local facts = core.explore_by(maze, shared_referee, start.row, start.col, state, maze.goals)
    states = states + facts.states
    if not facts.path then
      return UNSOLVED, facts.states
    end
    local rivals = request.unique and math.min(facts.solutions, 1e6) - 1 or 0
    local traps = request.traps == false and facts.traps or 0
    if rivals + traps > 0 then
      return FLAWED, -rivals - traps
    elseif not request.score then
      return SOUND, default_score(facts, #layout.rooms)
    end
    local score = request.score(facts, maze)
    if type(score) ~= "number" or score ~= score then
      check.bad(score, "result of score", "a number")
    end
    return SOUND, score
  end
  return judge, function()
    return states
  end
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
  local maze = blank_for(complete(request), 9, rng)
  local layout, message = lay_out(maze, request.marks, request.walls, rng)
  if not layout then
    return nil, message
  end
  local judge, states = new_judge(request, layout)
  local budget = request.states * math.max(1, math.min(10, #layout.rooms / 81))
  local best, best_rank
  draft(layout, judge)
  anneal {
    rng = rng,
    judge = judge,
    progress = function(round)
      return math.max(round / request.rounds, states() / budget)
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
      best, best_rank = rank == SOUND and maze:copy() or nil, rank
    end,
  }
  if not best then
    local flaw = best_rank == UNSOLVED and "could be won" or "had one best solution"
    flaw = best_rank == FLAWED and request.traps == false and flaw .. " and no traps" or flaw
    return nil, ("no draft %s: try other marks, another size or more rounds"):format(flaw)
  end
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
    { "rows", "cols", "shape", "powers", "marks", "walls", "traps", "score", "rounds" }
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
