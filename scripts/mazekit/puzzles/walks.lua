-- What the puzzles about walking through a maze share: their claims, the proof, and their words.
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local words = require "mazekit.base.words"

---@class mazekit.walks
local walks =
  { OPTIONS = { "rows", "cols", "shape", "powers", "winding" }, CLAIMS = { "powers", "par" } }

---@param maze mazekit.Maze
---@return integer, integer, integer, integer
function walks.ends(maze)
  return maze.start.row, maze.start.col, maze.goals[1].row, maze.goals[1].col
end

---@param maze mazekit.Maze
---@param powers integer
---@return mazekit.Path?
function walks.rival(maze, powers)
  local from_row, from_col, to_row, to_col = walks.ends(maze)
  return maze:rival_path(from_row, from_col, to_row, to_col, { powers = powers })
end

---@param puzzle mazekit.Puzzle
---@param is_right fun(with_one_fewer: integer?): boolean
---@param otherwise string
---@return mazekit.Path? solution
---@return string? message
function walks.check(puzzle, is_right, otherwise)
  local maze, powers = puzzle.maze, puzzle.powers
  if not (maze and maze.start and #maze.goals == 1) then
    return nil, "it needs a maze with a start and one goal"
  elseif type(powers) ~= "number" or powers % 1 ~= 0 or powers < 1 or powers > core.max_rooms then
    return nil, "its powers must be a whole number from 1 up"
  end
  local path, fewer =
    ends.solve(maze, { powers = powers }), ends.solve(maze, { powers = powers - 1 })
  if not path or path.steps ~= puzzle.par then
    return nil,
      ("the best way takes %s, not par"):format(
        path and words.count(path.steps, "step") or "for ever"
      )
  elseif not is_right(fewer and fewer.steps) then
    return nil, otherwise
  elseif puzzle.unique and walks.rival(maze, powers) then
    return nil, "it has two best solutions"
  end
  return path
end

---The turns of the solution, and its rooms with more than one way on.
---@param puzzle mazekit.Puzzle
---@return integer
function walks.effort(puzzle)
  local effort, last, last_side = 0, nil, nil
  for row, col in puzzle.solution:rooms() do
    local side, openings = last and puzzle.maze:side_toward(row, col, last.row, last.col), 0
    for _, _, open in puzzle.maze:neighbors(row, col) do
      openings = openings + (open and 1 or 0)
    end
    effort, last_side = effort + (last_side and side ~= last_side and 1 or 0), side
    effort, last = effort + (openings > 2 and 1 or 0), { row = row, col = col }
  end
  return effort
end

---@param puzzle mazekit.Puzzle
---@return string
function walks.question(puzzle)
  return ("Reach the goal in %s, breaking %s."):format(
    words.count(puzzle.par, "step"),
    words.count(puzzle.powers, "wall")
  )
end

---@param puzzle mazekit.Puzzle
---@return string sentence
---@return mazekit.Maze
---@return table options for drawing it
function walks.answer(puzzle)
  local walls = {}
  for index, wall in ipairs(puzzle.solution.breaks) do
    walls[index] = wall.side .. " of " .. words.position(wall)
  end
  return "Break the walls " .. table.concat(walls, ", ") .. ".",
    puzzle.maze,
    { path = puzzle.solution }
end

return walks
