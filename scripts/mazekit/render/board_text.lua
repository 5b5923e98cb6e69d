-- Draws players' tracks: for each, its fate, then the rows that it touched with [ ] round the space
-- where each turn began.
local paint = require "mazekit.base.text.ansi"

-- A wider board is drawn only as far as the player got.
local WIDEST = 24

local REASONS = { blocked = "blocked", top = "off the top", bottom = "off the bottom" }

---@class mazekit.tracks
local tracks = {}

---@param row integer
---@param game mazekit.Outcome
---@return string
function tracks.fate(row, game)
  if game.won then
    return ("row %d wins on turn %d"):format(row, game.turns)
  end
  return ("row %d loses on turn %d, %s"):format(row, game.turns, REASONS[game.reason])
end

---@param board mazekit.Board
---@param start integer
---@param color? boolean
---@return string
function tracks.draw(board, start, color)
  local game = board:play(start)
  local role = game.won and "win" or "harm"
  local top, bottom = start, start
  for _, at in ipairs(game.trace) do
    top, bottom = math.min(top, at.row), math.max(bottom, at.row)
  end
  local label = "  %" .. #("%d"):format(board.rows - 1) .. "d "
  local lines = { paint(tracks.fate(start, game), role, color) }
  for row = top, bottom do
    local spaces = { label:format(row) }
    for col = 0, (board.cols <= WIDEST and board.cols or game.turns) - 1 do
      local symbol, turn = board:at(row, col) or ".", game.trace[col + 1]
      local on_track = turn and turn.row == row
      spaces[#spaces + 1] = on_track and paint("[" .. symbol .. "]", role, color)
        or " " .. symbol .. " "
    end
    lines[#lines + 1] = table.concat(spaces):gsub(" $", "")
  end
  return table.concat(lines, "\n")
end

return tracks
