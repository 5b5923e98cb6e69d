-- A board's methods that are written in Lua, apart from drawing it.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local rulebook = require "mazekit.mazer.rulebook"

---@class mazekit.Board
local Board = {}

---An independent copy.
---
---Example: `local draft = board:copy()`
---@return mazekit.Board
function Board:copy()
  check.object(self, "self", "board")
  local copy = rulebook.new_board(rulebook.complete(self.rules), self.rows, self.cols, self.seed)
  for row = 0, self.rows - 1 do
    core.set_board_row(copy, row, core.board_row(self, row))
  end
  return copy
end

return Board
