-- pick: exactly `winner_count` rows of a Mazer board win, and half the losers get a quarter across.
--
-- The board is filled a column at a time by the usual odds, while following the players. Only an
-- obstacle that would kill one before its time, or merge a winner with a loser, is drawn again.
local check = require "mazekit.base.check"
local fill = require "mazekit.mazer.fill"
local mazer = require "mazekit.mazer"
local words = require "mazekit.base.words"

local OBSTACLES = assert(mazer.rules().obstacles)
local WINNER, REDRAWS = math.huge, 12

---@param cols integer
---@return integer
local function quarter(cols)
  return math.ceil(cols / 4)
end

---For each row, the first column in which its player may be lost.
---@param board mazekit.Board
---@param winner_count integer
---@param rng mazekit.Rng
---@return table<integer, number>
local function draw_fates(board, winner_count, rng)
  local rows, fates = {}, {}
  for row = 0, board.rows - 1 do
    rows[row + 1] = row
  end
  for index, row in ipairs(rng:shuffle(rows)) do
    local lasts = index - winner_count <= math.ceil((board.rows - winner_count) / 2)
    fates[row] = index <= winner_count and WINNER
      or rng:integer(lasts and quarter(board.cols) or 0, board.cols - 2)
  end
  return fates
end

---@param board mazekit.Board
---@param col integer
---@param fates table<integer, number> of the players in this column, by row
---@param rng mazekit.Rng
---@return table<integer, number> fates of those in the next
local function fill_column(board, col, fates, rng)
  local onward = {}
  local function landing(row, obstacle)
    local onto = row + (obstacle and obstacle.shift or 0)
    return not (obstacle and obstacle.blocks) and onto >= 0 and onto < board.rows and onto or nil
  end
  local function allows(row, obstacle)
    local onto = landing(row, obstacle)
    if not onto then
      return col >= fates[row]
    end
    local wins = fates[row] == WINNER
    local mixes = fates[onto] and (fates[onto] == WINNER) ~= wins
      or onward[onto] and (onward[onto] == WINNER) ~= wins
    return not mixes
  end
  for row = 0, board.rows - 1 do
    local free, obstacle = col == 0 or not board:at(row, col - 1), nil
    if free and fates[row] and fates[row] ~= WINNER and col >= board.cols - 2 then
      obstacle = OBSTACLES[1] -- the last chance to block a loser
    elseif free then
      obstacle = fill.obstacle_for(OBSTACLES, rng:float())
      for redraw = 1, REDRAWS + 1 do
        if obstacle and fates[row] and not allows(row, obstacle) then
          obstacle = redraw <= REDRAWS and rng:pick(OBSTACLES) or nil
        end
      end
    end
    board:set(row, col, obstacle and obstacle.symbol)
    local onto = fates[row] and landing(row, obstacle)
    if onto then
      onward[onto] = math.max(onward[onto] or 0, fates[row])
    end
  end
  return onward
end

---@param request table
---@param rng mazekit.Rng
---@return table? puzzle
---@return string? message
local function make(request, rng)
  local board = mazer.new(request.rows or 9, request.cols or 40)
  local winner_count = check.integer(request.winner_count or 1, "winner_count", 0)
  if winner_count > board.rows then
    local rows, winners = words.count(board.rows, "row"), words.count(winner_count, "winner")
    return nil, ("%s cannot have %s"):format(rows, winners)
  end
  local fates = draw_fates(board, winner_count, rng)
  for col = 0, board.cols - 1 do
    fates = fill_column(board, col, fates, rng)
  end
  return { board = board, winner_count = winner_count }
end

---@param board mazekit.Board
---@return integer far the losers that cross a quarter of the board
---@return integer turns of all the losers
local function follow_losers(board)
  local far, turns = 0, 0
  for row = 0, board.rows - 1 do
    local game = board:play(row)
    if not game.won then
      far, turns = far + (game.turns > quarter(board.cols) and 1 or 0), turns + game.turns
    end
  end
  return far, turns
end

---@type mazekit.PuzzleKind
return {
  options = { "rows", "cols", "winner_count" },
  claims = { "winner_count" },
  make = make,
  check = function(puzzle)
    local winners = puzzle.board and puzzle.board:winners()
    if not winners then
      return nil, "it needs a board"
    elseif #winners ~= puzzle.winner_count then
      return nil, ("the board has %s"):format(words.count(#winners, "winner"))
    elseif 2 * follow_losers(puzzle.board) < puzzle.board.rows - #winners then
      return nil, "too few losers get a quarter of the way across"
    end
    return winners
  end,
  effort = function(puzzle)
    return (select(2, follow_losers(puzzle.board)))
  end,
  question = function(puzzle)
    return puzzle.winner_count == 1 and "Which row wins?"
      or ("Which %d rows win?"):format(puzzle.winner_count)
  end,
  answer = function(puzzle)
    local rows = table.concat(puzzle.solution, ", ")
    return "Winning rows: " .. (rows == "" and "none" or rows) .. ".",
      puzzle.board,
      { tracks = true }
  end,
}
