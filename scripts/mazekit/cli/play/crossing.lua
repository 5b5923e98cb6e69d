-- Shows a game on a Mazer board, and turns keys into its moves.
local console = require "mazekit.cli.console"
local lattice = require "mazekit.maze.lattice"
local paint = require "mazekit.base.text.ansi"
local screen = require "mazekit.cli.play.screen"
local tracks = require "mazekit.render.board_text"

local HELP = "arrows/WASD move  enter send%s  u undo  h hint  r restart  q quit"
local MARGIN = 7

---@param game mazekit.Crossing
---@param cursor mazekit.Position
---@param height integer
---@param width integer
---@return string[] lines
---@return string beyond
local function draw_board(game, cursor, height, width)
  local board, color, lines = game.board, console.wants_color(), {}
  local trace, visible =
    game.last and game.last.trace or {}, math.max(1, math.floor((width - MARGIN) / 3))
  local top, left =
    screen.scroll(cursor.row, board.rows, height), screen.scroll(cursor.col, board.cols, visible)
  for row = top, math.min(board.rows, top + height) - 1 do
    local fate = game.sent[row] and "+"
      or game.sent[row] == false and "x"
      or row == game.row and ">"
      or " "
    local cells = { ("%4d %s "):format(row, fate) }
    for col = left, math.min(board.cols, left + visible) - 1 do
      local symbol = board:at(row, col) or "."
      if row == cursor.row and col == cursor.col then
        cells[#cells + 1] = paint("(" .. symbol .. ")", "marker", color)
      elseif trace[col + 1] and trace[col + 1].row == row then
        cells[#cells + 1] = paint("[" .. symbol .. "]", game.last.won and "win" or "harm", color)
      else
        cells[#cells + 1] = " " .. symbol .. " "
      end
    end
    lines[#lines + 1] = table.concat(cells)
  end
  return lines,
    screen.beyond(top > 0, top + height < board.rows, left > 0, left + visible < board.cols)
end

---@param game mazekit.Crossing
---@return mazekit.Screen
return function(game)
  local cursor = { row = game.row or 0, col = 0 }
  local goal = game.row and ("Make row %d win."):format(game.row)
    or ("Send every winning row: there are %d."):format(game.par)
  local message, view = goal, {}

  function view.frame(height, width)
    local lines, beyond = draw_board(game, cursor, math.max(1, height - 3), width - 1)
    local status = ("sent %d   par %d   powers %d"):format(game.steps, game.par, game.powers)
    local verdict = game.steps == game.par and "You made par!" or "You won."
    return screen.add_text(
      lines,
      width,
      status .. beyond,
      game.won and verdict or message,
      HELP:format(game.row and "  space remove" or "")
    )
  end

  function view.press(key)
    local move = lattice.MOVES[key]
    message = goal
    if move then
      cursor.row = math.max(0, math.min(game.board.rows - 1, cursor.row + move[1]))
      cursor.col = math.max(0, math.min(game.board.cols - 1, cursor.col + move[2]))
    elseif key == "enter" then
      local row = game.row or cursor.row
      message = select(2, game:send(row)) or tracks.fate(row, game.last)
    elseif key == " " then
      message = select(2, game:remove(cursor.row, cursor.col)) or goal
    elseif key == "u" or key == "r" then
      screen.undo(game, key)
    elseif key == "h" then
      local row, col = game:hint()
      message = not row and tostring(col) or col and "remove this one" or "send this row"
      cursor = row and { row = row, col = col or 0 } or cursor
    end
  end

  return view
end
