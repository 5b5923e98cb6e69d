-- Makes a puzzle's solution twist. With a few powers a random maze is crossed almost straight, so
-- its walls are moved one at a time to lengthen the best way, while all its claims still hold.
local anneal = require "mazekit.puzzles.anneal"
local core = require "mazekit.core"
local rival_of = require "mazekit.puzzles.rival"

local ROUNDS_A_ROOM, MOST_WORK = 80, 2e7

---Opens a wall, and closes an opening of the loop that this makes. What is joined stays joined.
---@param maze mazekit.Maze
---@param rng mazekit.Rng
---@return function? undo
local function reroute(maze, rng)
  local row, col = core.position(maze, rng:integer(0, core.grid_size(maze) - 1))
  local side = rng:pick(maze:sides(row, col))
  local other = maze:has_wall(row, col, side) and core.room_across(maze, row, col, side)
  local loop = other and maze:path(row, col, core.position(maze, other))
  if not loop then
    return nil
  end
  local step = rng:integer(1, loop.steps)
  local shut_row, shut_col = loop:at(step - 1)
  local next_row, next_col = loop:at(step)
  assert(shut_row and shut_col and next_row and next_col)
  local shut_side = assert(maze:side_toward(shut_row, shut_col, next_row, next_col))
  local function swap(done)
    maze:set_wall(row, col, side, not done)
    maze:set_wall(shut_row, shut_col, shut_side, done)
  end
  swap(true)
  return function()
    swap(false)
  end
end

---@param made { maze: mazekit.Maze, powers: integer, par: integer } improved in place
---@param unique boolean
---@param rng mazekit.Rng
return function(made, unique, rng)
  local maze, options, size = made.maze, { powers = made.powers }, core.grid_size(made.maze)
  local start, goal = assert(maze.start), maze.goals[1]
  local rounds, par = math.min(ROUNDS_A_ROOM * size, MOST_WORK / size), made.par
  anneal {
    rng = rng,
    progress = function(round)
      return round / rounds
    end,
    edit = function()
      return reroute(maze, rng)
    end,
    judge = function(bar)
      -- The path that is found breaks the fewest walls, so if it takes every power, it needs them.
      local path = assert(maze:path(start.row, start.col, goal.row, goal.col, options))
      par = path.steps
      local fails = par >= bar
        and (#path.breaks < made.powers or unique and rival_of(maze, made.powers))
      return fails and 0 or 1, par
    end,
    keep = function()
      made.maze, made.par = maze:copy(), par
    end,
  }
end
