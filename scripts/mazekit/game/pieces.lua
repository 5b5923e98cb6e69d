-- A game's moves and hints under rules for pieces.
local check = require "mazekit.base.check"
local lineup = require "mazekit.pieces.lineup"
local search = require "mazekit.pieces.search"
local tables = require "mazekit.base.tables"

-- A level too hard to solve in this much memory, which takes a second or two, can still be played.
local MEGABYTES_FOR_HINTS = 256

---Which of a side's moves is meant. A move from a hint or a solution will do, or a piece of the state.
---@class mazekit.Pick
---@field piece? integer the id of the piece to move; needed if several can be picked
---@field stop? integer which of its moves toward that side; the first, if left out

---@class mazekit.game.pieces
local pieces = {}

---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param state mazekit.PlacedPiece[]
---@return mazekit.PieceJob
local function job_for(rules, maze, state)
  local options = { max_megabytes = MEGABYTES_FOR_HINTS }
  return { rules = rules, maze = maze, state = state, goals = maze.goals, options = options }
end

---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param state mazekit.PlacedPiece[]
---@return mazekit.Path|false|nil best false if there is none, and nil if that is too hard to tell
---@return string? message
function pieces.solve(rules, maze, state)
  if not state[1] then
    return false
  end
  local job = job_for(rules, maze, state)
  job.may_give_up = true
  local facts = search.facts(job, "one")
  if not facts then
    return nil, "it is too hard to solve from here"
  end
  return facts.path or false, not facts.path and search.explain_failure(job) or nil
end

---@param rules mazekit.PieceRules
---@param state mazekit.PlacedPiece[]
---@param id? integer
---@return mazekit.PlacedPiece? piece none for a move that picks none
---@return string? refusal
local function find_picked(rules, state, id)
  local movers = lineup.movers(rules, state)
  if id then
    local piece = lineup.find(movers, check.integer(id, "piece", 1))
    return piece, not piece and "no piece that can be picked has that id" or nil
  elseif rules.together then
    return nil
  end
  return movers[1],
    #movers ~= 1 and (movers[1] and "pick a piece first" or "no piece can move") or nil
end

---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param now mazekit.Turn
---@param side string or "wait"
---@param pick mazekit.Pick
---@return mazekit.Turn? turn
---@return string? refusal
function pieces.move(rules, maze, now, side, pick)
  local piece, refusal
  if side ~= "wait" then
    piece, refusal = find_picked(rules, assert(now.state), pick.piece or pick["id"])
  end
  if refusal or not assert(now.state)[1] then
    return nil, refusal or "no piece is left"
  end
  local job, stop =
    job_for(rules, maze, assert(now.state)), check.integer(pick.stop or 1, "stop", 1)
  local own_reason, reply_reason
  function job.on_refusal(why, toward, at)
    local is_own = toward == side
      and (at and at.row) == (piece and piece.row)
      and (at and at.col) == (piece and piece.col)
    own_reason, reply_reason = is_own and why or own_reason, not toward and why or reply_reason
  end
  for _, move in ipairs(search.moves(job)) do
    if
      (move.side or "wait") == side
      and move.piece == (piece and piece.id)
      and move.stop == stop
    then
      local turn = move --[[@as table]]
      turn.cost, turn.won = now.cost + move.cost, move.wins
      return turn
    end
  end
  local is_walled = piece
    and tables.find(maze:sides(piece.row, piece.col), side)
    and maze:has_wall(piece.row, piece.col, side)
  return nil, own_reason or is_walled and "a wall" or reply_reason or "the rules allow no such move"
end

---A reply may forbid some of a piece's moves toward a side, so their numbers can have gaps.
---@param rules mazekit.PieceRules
---@param game mazekit.Walk
---@param side string
---@param id? integer
---@return integer[] stops
function pieces.stops(rules, game, side, id)
  local stops, state = {}, assert(game.state)
  for _, move in ipairs(state[1] and search.moves(job_for(rules, game.maze, state)) or {}) do
    stops[#stops + 1] = move.side == side and move.piece == id and move.stop or nil
  end
  return stops
end

return pieces
