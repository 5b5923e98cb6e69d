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

---@param path mazekit.Path found under rules
---@return string text such as "east x3, south, wait"
function words.moves(path)
  local runs, count = {}, 0
  for index, move in ipairs(path.moves) do
    local following = path.moves[index + 1]
    count = count + 1
    if not following or following.side ~= move.side then
      runs[#runs + 1], count = (move.side or "wait") .. (count > 1 and " x" .. count or ""), 0
    end
  end
  return runs[1] and table.concat(runs, ", ") or "no move"
end

---@param text string
---@param width integer in bytes
---@return string[] lines broken at spaces and line ends
function words.wrap(text, width)
  local lines = {}
  for paragraph in text:gmatch "[^\n]+" do
    local line
    for word in paragraph:gmatch "[^ ]+" do
      if line and #line + 1 + #word > width then
        lines[#lines + 1], line = line, nil
      end
      line = line and line .. " " .. word or word
    end
    lines[#lines + 1] = line
  end
  return lines
end

return words
