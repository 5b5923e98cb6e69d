-- How good a draft of a puzzle is.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local lineup = require "mazekit.pieces.lineup"
local piece_search = require "mazekit.pieces.search"
local plan = require "mazekit.pieces.plan"
local proof = require "mazekit.puzzles.proof"
local referee = require "mazekit.rules.referee"
local ruleset = require "mazekit.rules.ruleset"

-- A draft with more positions than fit in this counts as unsolved, or it would take most of the time.
local MEGABYTES_FOR_PIECES = 8

---The ranks of a draft are from the worst. Only a sound draft is scored as a puzzle.
---@class mazekit.judges
local judges = { UNSOLVED = 1, FLAWED = 2, SOUND = 3 }

---@class mazekit.Examiner
---@field explore fun(): mazekit.Facts of the maze as it is now
---@field score fun(facts: mazekit.Facts): number

---A solution should be long, have real decisions from both ends, and visit much of the maze.
---@param request table
---@param layout mazekit.Layout
---@return mazekit.Examiner
local function for_walker(request, layout)
  local maze, rules = layout.maze, referee.with_powers(request.rules, request.powers)
  local shared_referee = referee.new(rules) -- one for all drafts, so that the rules are asked little
  return {
    explore = function()
      local start = maze.start --[[@as mazekit.Position]]
      local state = ruleset.first_state(rules, maze, start)
      return core.explore_by(maze, shared_referee, start.row, start.col, state, maze.goals)
    end,
    score = function(facts)
      local decisions = math.min(facts.decisions, facts.decisions_back)
      local coverage = 0.5 + facts.rooms / #layout.rooms
      return (facts.cost + 1) * coverage * math.sqrt(math.sqrt(1 + decisions))
    end,
  }
end

---A solution should turn from one task to another often. Its length counts for less, or it would be
---mostly walking.
---@param request table
---@param layout mazekit.Layout
---@param rules mazekit.PieceRules
---@return mazekit.Examiner
local function for_pieces(request, layout, rules)
  local maze, scope = layout.maze, request.score and "all" or proof.scope_for(request)
  local options = { max_megabytes = MEGABYTES_FOR_PIECES, powers = request.powers }
  return {
    explore = function()
      local job = { rules = rules, maze = maze, goals = maze.goals, options = options }
      job.state, job.may_give_up = lineup.first(rules, maze, maze.start or layout.rooms[1]), true
      return piece_search.facts(job, scope) or { states = MEGABYTES_FOR_PIECES * 2 ^ 15 }
    end,
    score = function(facts)
      return (plan.count_tasks(facts.path) + 1) * math.sqrt(facts.cost + 1)
    end,
  }
end

---@param request table
---@param layout mazekit.Layout
---@return fun(): integer, number judge gives the rank and the score of the maze as it is
---@return { states: integer, drafts: integer } work that it has done
function judges.new(request, layout)
  local rules, work = ruleset.of_pieces(request.rules), { states = 0, drafts = 0 }
  local examiner = rules and for_pieces(request, layout, rules) or for_walker(request, layout)
  local function judge()
    local facts = examiner.explore()
    work.states, work.drafts = work.states + facts.states, work.drafts + 1
    if not facts.path then -- one walker gets nearer to a win by reaching more; pieces only get lost
      return judges.UNSOLVED, rules and 0 or facts.states
    end
    local rivals = request.unique and math.min(facts.solutions, 1e6) - 1 or 0
    local traps = request.traps == false and facts.traps or 0
    if rivals + traps > 0 then
      return judges.FLAWED, -rivals - traps
    elseif not request.score then
      return judges.SOUND, examiner.score(facts)
    end
    local score = request.score(facts, layout.maze)
    if type(score) ~= "number" or score ~= score then
      check.bad(score, "result of score", "a number")
    end
    return judges.SOUND, score
  end
  return judge, work
end

return judges
