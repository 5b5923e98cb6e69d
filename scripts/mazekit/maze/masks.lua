-- Masks say which rooms a maze has. Text and pictures are stretched to the maze's size.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local sketch = require "mazekit.base.input.sketch"

---Text whose ink is rooms, a tile maze whose solid tiles are, or a function true for each room.
---@alias mazekit.Mask string|mazekit.Maze|fun(row: integer, col: integer): any

---@class mazekit.Outline
---@field rows? integer its own size, if it has one
---@field cols? integer
---@field ink fun(row: integer, col: integer): any

---@class mazekit.masks
local masks = {}

---@param mask any
---@return mazekit.Outline
function masks.outline(mask)
  local outline
  if type(mask) == "function" then
    outline = { ink = mask }
  elseif type(mask) == "string" then
    outline = sketch(mask, "mask")
  elseif getmetatable(mask) == core.metatables.maze and mask.tiles then
    outline = { rows = mask.rows, cols = mask.cols }
    function outline.ink(row, col)
      return mask:has_room(row, col) and mask:is_solid(row, col)
    end
  end
  if not outline then
    check.bad(mask, "mask", "a drawing in text, a function or a tile maze")
  end
  return outline --[[@as mazekit.Outline]]
end

---A size that is left out follows from the other one and the mask's proportions.
---@param outline mazekit.Outline
---@param rows? integer
---@param cols? integer
---@return integer? rows, integer? cols
function masks.size(outline, rows, cols)
  local function scaled(length, name, from, to)
    return math.max(
      1,
      math.floor(check.integer(length, name, 1, core.max_rooms) * 1.0 * to / from + 0.5)
    )
  end
  if not outline.rows or (rows and cols) then
    return rows, cols
  elseif rows then
    return rows, scaled(rows, "rows", outline.rows, outline.cols)
  elseif cols then
    return scaled(cols, "cols", outline.cols, outline.rows), cols
  end
  return outline.rows, outline.cols
end

---A maze of rings or polygons is laid over the drawing as it lies on the page.
---@param maze mazekit.Maze
---@param outline mazekit.Outline
---@param row integer
---@param col integer
---@return any
local function ink_under(maze, outline, row, col)
  if not outline.rows then
    return outline.ink(row, col)
  end
  ---@type number, number, number, number
  local x, y, width, height = col + 0.5, row + 0.5, maze.cols, maze.rows
  if not core.shapes[maze.shape] then
    x, y = maze:center(row, col)
    width, height = maze:extent()
  end
  return outline.ink(math.floor(y * outline.rows / height), math.floor(x * outline.cols / width))
end

---@param maze mazekit.Maze
---@param outline mazekit.Outline
function masks.apply(maze, outline)
  local any = false
  for row, col in maze:rooms() do
    if ink_under(maze, outline, row, col) then
      any = true
    else
      maze:cut(row, col)
    end
  end
  if not any then
    check.fail "bad mask: it leaves no room"
  end
end

return masks
