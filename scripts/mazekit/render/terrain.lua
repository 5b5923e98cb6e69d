-- A maze's one-way passages in a picture, and its costs as numbers.
local scene = require "mazekit.render.scene"
local terrain = require "mazekit.maze.terrain"
local track = require "mazekit.render.track"

local LEAST_SIZE_FOR_NUMBERS = 16

---An arrowhead on the middle of the opening.
---@param maze mazekit.Maze
---@param passage mazekit.Wall
---@return mazekit.Segment[]?
local function arrow_of(maze, passage)
  local x, y = track.middle_of(maze, passage.row, passage.col, passage.side)
  local x1, y1, x2, y2 = maze:edge(passage.row, passage.col, passage.side)
  if x1 == x2 and y1 == y2 then -- a link, whose sign shows its direction
    return nil
  end
  local scale = 0.2 / math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
  local along_x, along_y = (x2 - x1) * scale, (y2 - y1) * scale -- sides go clockwise
  local out_x, out_y = along_y, -along_x
  -- stylua: ignore
  return scene.polygon(
    x + out_x, y + out_y,
    x - 0.7 * out_x + along_x, y - 0.7 * out_y + along_y,
    x - 0.7 * out_x - along_x, y - 0.7 * out_y - along_y
  )
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
return function(picture, maze)
  local color, arrows = picture.style.colors.wall, {}
  for row, col, cost in terrain.costly_rooms(maze) do
    if picture.style.size >= LEAST_SIZE_FOR_NUMBERS and not maze:is_solid(row, col) then
      local x, y = maze:center(row, col)
      picture:label(color, x, y, ("%d"):format(cost))
    end
  end
  for _, passage in ipairs(maze:one_ways()) do
    arrows[#arrows + 1] = arrow_of(maze, passage)
  end
  picture:fill(color, arrows)
end
