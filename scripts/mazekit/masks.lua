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
    stencil = sketch(mask)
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

---@param index integer
---@param length integer
---@param source_length? integer
---@return integer
local function stretch(index, length, source_length)
  return source_length and math.floor((index + 0.5) * source_length / length) or index
end

---@param maze mazekit.Maze
---@param stencil mazekit.Stencil
function masks.apply(maze, stencil)
  local any = false
  for row, col in maze:rooms() do
    if
      stencil.ink(stretch(row, maze.rows, stencil.rows), stretch(col, maze.cols, stencil.cols))
    then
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
