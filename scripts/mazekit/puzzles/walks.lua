-- Makes a kind of puzzle about breaking walls, such as escape: its claims, their proof, and its words.
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local make_walk = require "mazekit.puzzles.make_walk"
local rival_of = require "mazekit.puzzles.rival"
local words = require "mazekit.base.words"

---What sets one such kind apart.
---@class mazekit.WalkVariant
---@field layers? fun(maze: mazekit.Maze, powers: integer, rng: mazekit.Rng): table<integer, integer>
---@field spare_powers integer the goal must stay in reach with this many fewer
---@field needs_every_power fun(best: mazekit.Path, with_one_fewer: mazekit.Path?): boolean
---@field flaw string the message if it does not

---@param puzzle mazekit.Puzzle
---@param variant mazekit.WalkVariant
---@return mazekit.Path? solution
---@return string? message
local function check(puzzle, variant)
  local maze, powers = puzzle.maze, puzzle.powers
  if not (maze and maze.start and #maze.goals == 1) then
    return nil, "it needs a maze with a start and one goal"
  elseif type(powers) ~= "number" or powers % 1 ~= 0 or powers < 1 or powers > core.max_rooms then
    return nil, "its powers must be a whole number from 1 up"
  end
  local path = ends.solve(maze, { powers = powers })
  local fewer = ends.solve(maze, { powers = powers - 1 })
  if not path or path.steps ~= puzzle.par then
    local length = path and words.count(path.steps, "step") or "for ever"
    return nil, ("the best way takes %s, not par"):format(length)
  elseif not variant.needs_every_power(path, fewer) then
    return nil, variant.flaw
  elseif puzzle.unique and rival_of(maze, powers) then
    return nil, "it has two best solutions"
  end
  return path
end

---The turns of the solution, and its rooms with more than one way on.
---@param puzzle mazekit.Puzzle
---@return integer
local function effort(puzzle)
  local count, last, last_side = 0, nil, nil
  for row, col in puzzle.solution:rooms() do
    local side, openings = last and puzzle.maze:side_toward(row, col, last.row, last.col), 0
    for _, _, open in puzzle.maze:neighbors(row, col) do
      openings = openings + (open and 1 or 0)
    end
    local turns = last_side and side ~= last_side
    count = count + (turns and 1 or 0) + (openings > 2 and 1 or 0)
    last, last_side = { row = row, col = col }, side
  end
  return count
end

---@param puzzle mazekit.Puzzle
---@return string
local function question(puzzle)
  local steps, walls = words.count(puzzle.par, "step"), words.count(puzzle.powers, "wall")
  return ("Reach the goal in %s, breaking %s."):format(steps, walls)
end

---@param puzzle mazekit.Puzzle
---@return string sentence
---@return mazekit.Maze
---@return table options for drawing it
local function answer(puzzle)
  local walls = {}
  for index, wall in ipairs(puzzle.solution.breaks) do
    walls[index] = wall.side .. " of " .. words.position(wall)
  end
  local sentence = "Break the walls " .. table.concat(walls, ", ") .. "."
  return sentence, puzzle.maze, { path = puzzle.solution }
end

---@param variant mazekit.WalkVariant
---@return mazekit.PuzzleKind
return function(variant)
  return {
    options = { "rows", "cols", "shape", "powers", "winding" },
    claims = { "powers", "par" },
    make = function(request, rng)
      return make_walk(request, rng, variant)
    end,
    check = function(puzzle)
      return check(puzzle, variant)
    end,
    effort = effort,
    question = question,
    answer = answer,
  }
end
