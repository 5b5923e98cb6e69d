-- Numbers and positions as text, the same on every Lua.

---@class mazekit.words
local words = {}

---tostring would give "3.0" on one Lua and round a large seed on another.
---@param number number a whole number
---@return string
function words.integer(number)
  return ("%.0f"):format(number)
end

---@param count integer
---@param noun string
---@return string text such as "1 step" or "2 steps"
function words.count(count, noun)
  return words.integer(count) .. " " .. noun .. (count == 1 and "" or "s")
end

---@param at mazekit.Position
---@return string
function words.position(at)
  return ("(%d, %d)"):format(at.row, at.col)
end

---@param maze mazekit.Maze
---@return string text such as "5 x 7" or "6-ring"
function words.size(maze)
  return maze.cols and ("%d x %d"):format(maze.rows, maze.cols) or ("%d-ring"):format(maze.rows)
end

return words
