-- Masks say which rooms a maze has. Text and pictures are stretched to the maze's size.
local check = require "mazekit.check"
local core = require "mazekit.core"
local sketch = require "mazekit.text.sketch"

---Text whose ink is rooms, a tile maze whose solid tiles are, or a function true for each room.
---@alias mazekit.Mask string|mazekit.Maze|fun(row: integer, col: integer): any

---@class mazekit.Stencil
---@field rows? integer its own size, if it has one
---@field cols? integer
---@field ink fun(row: integer, col: integer): any

---@class mazekit.masks
local masks = {}

---@param mask any
---@return mazekit.Stencil
function masks.stencil(mask)
  local stencil
  if type(mask) == "function" then
    stencil = { ink = mask }
  elseif type(mask) == "string" then
    stencil = sketch(mask, "mask")
  elseif getmetatable(mask) == core.metatables.maze and mask.tiles then
    stencil = { rows = mask.rows, cols = mask.cols }
    function stencil.ink(row, col)
      return mask:has_room(row, col) and mask:is_solid(row, col)
    end
  end
  if not stencil then
    check.bad(mask, "mask", "a drawing in text, a function or a tile maze")
  end
  return stencil --[[@as mazekit.Stencil]]
end

---A size that is left out follows from the other one and the mask's proportions.
---@param stencil mazekit.Stencil
---@param rows? integer
---@param cols? integer
---@return integer? rows, integer? cols
function masks.size(stencil, rows, cols)
  local function scaled(length, name, from, to)
    return math.max(
      1,
      math.floor(check.integer(length, name, 1, core.max_rooms) * 1.0 * to / from + 0.5)
    )
  end
  if not stencil.rows or (rows and cols) then
    return rows, cols
  elseif rows then
    return rows, scaled(rows, "rows", stencil.rows, stencil.cols)
  elseif cols then
    return scaled(cols, "cols", stencil.cols, stencil.rows), cols
  end
  return stencil.rows, stencil.cols
end

---A maze with no columns is laid over the drawing as it lies on the page.
---@param maze mazekit.Maze
---@param stencil mazekit.Stencil
---@param row integer
---@param col integer
---@return any
local function ink_under(maze, stencil, row, col)
  if not stencil.rows then
    return stencil.ink(row, col)
  end
  ---@type number, number, number, number
  local x, y, width, height = col + 0.5, row + 0.5, maze.cols, maze.rows
  if not maze.cols then
    x, y = maze:center(row, col)
    width, height = maze:extent()
  end
  return stencil.ink(math.floor(y * stencil.rows / height), math.floor(x * stencil.cols / width))
end

---@param maze mazekit.Maze
---@param stencil mazekit.Stencil
function masks.apply(maze, stencil)
  local any = false
  for row, col in maze:rooms() do
    if ink_under(maze, stencil, row, col) then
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
