-- The filled parts of a maze's picture: solid rooms, and the heat map.
local scene = require "mazekit.render.scene"
local style = require "mazekit.render.style"

local SHADES = 48

---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@return mazekit.Segment[]
local function outline(maze, row, col)
  local lines = {}
  for index, side in ipairs(maze:sides(row, col)) do
    lines[index] = scene.line(maze:edge(row, col, side))
  end
  return lines
end

---Outlines of the rooms, by shade. Squares of one shade side by side make one rectangle.
---@param maze mazekit.Maze
---@param shade_of fun(row: integer, col: integer): integer?
---@return table<integer, mazekit.Segment[][]>
local function group_rooms(maze, shade_of)
  local groups, merges = {}, maze.shape == "square"
  local last, last_shade
  for row, col in maze:rooms() do
    local shade = shade_of(row, col)
    if merges and last and shade == last_shade and last[1].y1 == row and last[1].x2 == col then
      last[1].x2, last[2].x1, last[2].x2, last[3].x1 = col + 1, col + 1, col + 1, col + 1
    elseif shade then
      last = merges and scene.polygon(col, row, col + 1, row, col + 1, row + 1, col, row + 1)
        or outline(maze, row, col)
      last_shade, groups[shade] = shade, groups[shade] or {}
      table.insert(groups[shade], last)
    end
  end
  return groups
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param heat? mazekit.Field
return function(picture, maze, heat)
  if not heat and not maze.tiles then
    return
  end
  local SOLID = SHADES + 1
  local farthest = heat and math.max(1, select(3, heat:farthest()) or 1)
  local groups = group_rooms(maze, function(row, col)
    if maze:is_solid(row, col) then
      return SOLID
    end
    local steps = heat and heat:at(row, col)
    return steps and math.floor(steps / farthest * SHADES + 0.5)
  end)
  for shade = 0, SHADES do
    picture:fill(style.heat(shade / SHADES), groups[shade] or {})
  end
  picture:fill(picture.style.colors.wall, groups[SOLID] or {})
end
