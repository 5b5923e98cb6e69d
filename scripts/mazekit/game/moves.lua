-- What a move does to a walker: in a plain maze with powers, or under rules.
local core = require "mazekit.core"
local referee = require "mazekit.rules.referee"

local LEAVES_HOLE = { smash = true, dynamite = true }

---Where a walker stands after a move.
---@class mazekit.Turn: mazekit.Position
---@field side? string of the move
---@field cost integer
---@field powers? integer those left; under rules, the state has them
---@field won boolean
---@field state? mazekit.State under rules
---@field hole? mazekit.Wall the wall that the move broke for good

---@class mazekit.game.moves
local moves = { LEAVES_HOLE = LEAVES_HOLE }

---@param game mazekit.Walk
---@param side string
---@param force any whether a power may be spent
---@return mazekit.Turn? turn
---@return string? refusal
function moves.plain(game, side, force)
  local maze = game.maze
  local blocked = maze:has_wall(game.row, game.col, side)
  if maze:is_sealed(game.row, game.col, side) then
    return nil, "nothing passes there"
  elseif blocked and (game.powers == 0 or not force) then
    return nil, game.powers == 0 and "a wall, and no power is left" or "a wall"
  end
  local row, col = core.position(maze, assert(core.room_across(maze, game.row, game.col, side)))
  local turn = { row = row, col = col, cost = game.cost + maze:cost(row, col), won = false }
  turn.powers = game.powers - (blocked and 1 or 0)
  if blocked and LEAVES_HOLE[game.superpower] then
    turn.hole = { row = game.row, col = game.col, side = side }
  end
  for _, goal in ipairs(maze.goals) do
    turn.won = turn.won or (goal.row == row and goal.col == col)
  end
  return turn
end

---@param maze mazekit.Maze
---@param now mazekit.Turn
---@param side string or "wait"
---@param rules mazekit.Rules
---@return mazekit.Turn? turn
---@return string? refusal
function moves.under_rules(maze, now, side, rules)
  local why
  local judge = referee.new(rules, nil, function(reason)
    why = type(reason) == "string" and reason or nil
  end)
  local step = side ~= "wait" and side or nil
  local path, won = core.play_by(maze, judge, now.row, now.col, now.state, maze.goals, step)
  if not path then
    local walled = step and maze:has_wall(now.row, now.col, step)
    return nil, why or walled and "a wall" or "the rules allow no such move"
  end
  local turn = path.moves[1] --[[@as table]]
  turn.cost, turn.won = now.cost + turn.cost, won
  return turn
end

return moves
