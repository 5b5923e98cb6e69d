-- Filling a board at random, by its rules' odds.
local core = require "mazekit.core"

---@param obstacles mazekit.Obstacle[]
---@param roll number from 0 up to 1
---@return mazekit.Obstacle?
local function obstacle_for(obstacles, roll)
  for index = 1, #obstacles do
    roll = roll - (obstacles[index].odds or 0)
    if roll < 0 then
      return obstacles[index]
    end
  end
end

---@class mazekit.fill
local fill = { obstacle_for = obstacle_for }

---Row by row, from left to right.
---@param board mazekit.Board
---@param rng mazekit.Rng
function fill.board(board, rng)
  local rules = board.rules
  local obstacles, may_place = rules.obstacles, rules.may_place
  ---@cast obstacles -nil
  ---@cast may_place -nil
  local spaces = {}
  for row = 0, board.rows - 1 do
    local left = nil
    for col = 1, board.cols do
      local obstacle = may_place(left) and obstacle_for(obstacles, rng:float())
      left = obstacle and obstacle.symbol or nil
      spaces[col] = left or "."
    end
    core.set_board_row(board, row, table.concat(spaces))
  end
end

return fill
