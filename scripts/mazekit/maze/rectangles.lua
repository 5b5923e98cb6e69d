-- Rectangles of rooms, such as halls, a dungeon's rooms and the part that is cropped.

---@class mazekit.rectangles
local rectangles = {}

---Iterates over its positions, row by row.
---@param area mazekit.Hall
---@return fun(): row: integer?, col: integer
function rectangles.cells(area)
  local index = -1
  return function()
    index = index + 1
    local row = area.row + math.floor(index / area.cols)
    return index < area.rows * area.cols and row or nil, area.col + index % area.cols
  end
end

---@param area mazekit.Hall
---@param row integer
---@param col integer
---@return boolean
function rectangles.contains(area, row, col)
  local down, across = row - area.row, col - area.col
  return down >= 0 and down < area.rows and across >= 0 and across < area.cols
end

---@param area mazekit.Hall
---@param maze mazekit.Maze
---@return boolean
function rectangles.is_on_one_floor(area, maze)
  return maze:floor_of(area.row, area.col) == maze:floor_of(area.row, area.col + area.cols - 1)
end

return rectangles
