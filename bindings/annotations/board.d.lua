---@meta

---@class mazekit.Outcome
---@field won boolean
---@field turns integer
---@field reason? "blocked"|"top"|"bottom" why the player lost
---@field trace mazekit.Position[] where each turn began

---@class mazekit.Repair
---@field removals mazekit.Position[]
---@field trace mazekit.Position[] where each turn then begins
---@field ties integer turns at which another way removes as few; 0 if this is the only best one

---Its fields are read-only.
---@class mazekit.Board
---@field rows integer
---@field cols integer
---@field seed? integer
---@field rules mazekit.BoardRules
local Board = {}

---What a space holds.
---
---Example: `print(board:at(0, 2))`
---@param row integer
---@param col integer
---@return string? symbol nil if it is empty
function Board:at(row, col) end

---Changes a space.
---
---Example: `board:set(0, 2, "/")`
---@param row integer
---@param col integer
---@param symbol string? nil empties it
function Board:set(row, col, symbol) end

---Whether the player who starts in a row wins.
---
---Example: `assert(board:will_win(0))`
---@param row integer
---@return boolean
function Board:will_win(row) end

---The winning rows in order, from one sweep of the board.
---
---Example: `print(table.concat(board:winners(), " "))`
---@return integer[] rows
function Board:winners() end

---Plays one row.
---
---Example: `print(board:play(3).reason)`
---@param row integer
---@return mazekit.Outcome
function Board:play(row) end

---The fewest obstacles to remove so that a row wins.
---
---Example: `print(#board:repair(3).removals)`
---@param row integer
---@return mazekit.Repair
function Board:repair(row) end
