-- Scatters rectangles at random, with at least one room between any two.
local rectangles = require "mazekit.maze.rectangles"

local TRIES_EACH = 30

---@class mazekit.Scatter
---@field count integer
---@field smallest integer of a side
---@field largest integer
---@field margin integer rooms to keep from the border

---@param maze mazekit.Maze
---@param hall mazekit.Hall
---@param taken table<integer, table<integer, true>>
---@return boolean
local function is_vacant(maze, hall, taken)
  for row = hall.row, hall.row + hall.rows - 1 do
    for col = hall.col, hall.col + hall.cols - 1 do
      if taken[row] and taken[row][col] or not maze:has_room(row, col) then
        return false
      end
    end
  end
  return rectangles.is_on_one_floor(hall, maze)
end

---@param hall mazekit.Hall
---@param taken table<integer, table<integer, true>>
local function take(hall, taken)
  for row = hall.row - 1, hall.row + hall.rows do
    taken[row] = taken[row] or {}
    for col = hall.col - 1, hall.col + hall.cols do
      taken[row][col] = true
    end
  end
end

---@param length integer
---@param scatter mazekit.Scatter
---@param rng mazekit.Rng
---@return integer? first nil if nothing fits
---@return integer size
local function draw_span(length, scatter, rng)
  local space = length - 2 * scatter.margin
  if space < scatter.smallest then
    return nil, 0
  end
  local size = rng:integer(scatter.smallest, math.min(scatter.largest, space))
  return scatter.margin + rng:integer(0, space - size), size
end

---@param maze mazekit.Maze
---@param scatter mazekit.Scatter
---@param rng mazekit.Rng
---@return mazekit.Hall[] halls fewer than the count, if no more would fit
return function(maze, scatter, rng)
  local halls, taken, misses = {}, {}, 0
  while #halls < scatter.count and misses < TRIES_EACH * (#halls + 10) do
    local row, rows = draw_span(maze.rows, scatter, rng)
    local col, cols = draw_span(row and maze:row_length(row) or 0, scatter, rng)
    local hall = { row = row, col = col, rows = rows, cols = cols }
    if col and is_vacant(maze, hall, taken) then
      take(hall, taken)
      halls[#halls + 1] = hall
    else
      misses = misses + 1
    end
  end
  return halls
end
