-- Shows a game on a Mazer board, and turns keys into its moves.
local console = require "mazekit.cli.console"
local lattice = require "mazekit.maze.lattice"
local paint = require "mazekit.base.text.ansi"
local screen = require "mazekit.cli.commands.play.screen"

local HELP = "arrows/WASD move  enter send%s  u undo  h hint  r restart  q quit"
local MARGIN = 7

---@param game mazekit.Crossing
---@param cursor mazekit.Position
---@param height integer
---@param width integer
---@return string[] lines
---@return string beyond arrows toward what does not fit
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

---@param presenter mazekit.Presenter
---@return mazekit.Screen
return function(presenter)
  local game, view = presenter.game, {}

  function view.frame(height, width)
    local lines, beyond = draw_board(game, presenter.cursor, math.max(1, height - 3), width - 1)
    local status, news = presenter:status "   " .. beyond, presenter:news() or presenter.question
    local help = HELP:format(game.row and "  space remove" or "")
    return screen.add_text(lines, width, status, news, help)
  end

  function view.press(key)
    local move = lattice.MOVES[key]
    if move then
      presenter:point(presenter.cursor.row + move[1], presenter.cursor.col + move[2])
    elseif key == "enter" then
      presenter:send()
    elseif key == " " then
      presenter:remove()
    end
  end

  return view
end
