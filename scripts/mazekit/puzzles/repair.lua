-- repair: a row of a Mazer board wins after removing `powers` obstacles, and no fewer.
--
-- It starts from a random board, and redraws one space on the best repair's track at a time,
-- keeping each change that leaves it no farther from the goal.
local check = require "mazekit.base.check"
local fill = require "mazekit.mazer.fill"
local mazer = require "mazekit.mazer"
local words = require "mazekit.base.words"

local OBSTACLES = assert(mazer.rules().obstacles)
local ATTEMPTS = 4

---Puts a random thing in a space, clearing those beside an obstacle. Returns how to undo that.
---@param board mazekit.Board
---@param at mazekit.Position
---@param rng mazekit.Rng
---@return fun()
local function redraw(board, at, rng)
  local before = {}
  local obstacle = OBSTACLES[rng:integer(0, #OBSTACLES)]
  local first, last = math.max(0, at.col - 1), math.min(board.cols - 1, at.col + 1)
  for col = first, last do
    before[col] = board:at(at.row, col)
    if obstacle then
      board:set(at.row, col, nil)
    end
  end
  board:set(at.row, at.col, obstacle and obstacle.symbol)
  return function()
    for col = first, last do
      board:set(at.row, col, before[col])
    end
  end
end

---@param board mazekit.Board
---@param row integer
---@param request table
---@param rng mazekit.Rng
---@return boolean reached
local function hill_climb(board, row, request, rng)
  local function distance(repair)
    return 2 * math.abs(#repair.removals - request.powers) + (request.unique and repair.ties or 0)
  end
  local best = board:repair(row)
  for _ = 1, 1000 + 10 * board.cols do
    if distance(best) == 0 then
      return true
    end
    local spaces = #best.removals > request.powers and rng:float() < 0.5 and best.removals
      or best.trace
    local undo = redraw(board, rng:pick(spaces), rng)
    local repair = board:repair(row)
    if distance(repair) <= distance(best) then
      best = repair
    else
      undo()
    end
  end
  return false
end

---@param request table
---@param rng mazekit.Rng
---@return table? puzzle
---@return string? message
local function make(request, rng)
  local board = mazer.new(request.rows or 7, request.cols or 24)
  local row = check.integer(request.row or math.floor(board.rows / 2), "row", 0, board.rows - 1)
  request.powers = check.integer(request.powers or 2, "powers", 1)
  if request.powers > math.ceil(board.cols / 2) then
    return nil, ("a row of %d spaces cannot hold that many obstacles"):format(board.cols)
  end
  for _ = 1, ATTEMPTS do
    fill.board(board, rng)
    if hill_climb(board, row, request, rng) then
      return { board = board, row = row, powers = request.powers }
    end
  end
  return nil, ("found none in %d attempts: try fewer powers or a wider board"):format(ATTEMPTS)
end

---@type mazekit.PuzzleKind
return {
  options = { "rows", "cols", "row", "powers" },
  claims = { "row", "powers" },
  make = make,
  check = function(puzzle)
    local board, row = puzzle.board, puzzle.row
    if not board or type(row) ~= "number" or row % 1 ~= 0 or row < 0 or row >= board.rows then
      return nil, "it needs a board, and one of its rows"
    end
    local repair = board:repair(row)
    if #repair.removals ~= puzzle.powers then
      return nil, ("the row needs %s"):format(words.count(#repair.removals, "removal"))
    elseif puzzle.unique and repair.ties > 0 then
      return nil, "it has two best solutions"
    end
    return repair.removals
  end,
  effort = function(puzzle)
    local met = 0
    for _, at in ipairs(puzzle.board:repair(puzzle.row).trace) do
      met = met + (puzzle.board:at(at.row, at.col) and 1 or 0)
    end
    return met
  end,
  question = function(puzzle)
    local obstacles = words.count(puzzle.powers, "obstacle")
    return ("Remove %s so that row %d wins."):format(obstacles, puzzle.row)
  end,
  answer = function(puzzle)
    local repaired, spaces = puzzle.board:copy(), {}
    for index, at in ipairs(puzzle.solution) do
      repaired:set(at.row, at.col, nil)
      spaces[index] = words.position(at)
    end
    return "Remove " .. table.concat(spaces, ", ") .. ".", repaired, { row = puzzle.row }
  end,
}
