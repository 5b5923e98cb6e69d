-- shortcut: with all the powers the goal is `par` steps away, and with one fewer it is farther.
local make_walk = require "mazekit.puzzles.make_walk"
local walks = require "mazekit.puzzles.walks"

---One layer: the maze starts out perfect.
---@return table
local function lay_out()
  return {}
end

---@type mazekit.PuzzleKind
return {
  options = walks.OPTIONS,
  claims = walks.CLAIMS,
  make = function(request, rng)
    return make_walk(request, rng, lay_out, 1)
  end,
  check = function(puzzle)
    return walks.check(puzzle, function(steps)
      return steps ~= nil and steps > puzzle.par
    end, "with one power fewer, the goal must be in reach but farther")
  end,
  effort = walks.effort,
  question = walks.question,
  answer = walks.answer,
}
