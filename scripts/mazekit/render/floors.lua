-- The filled parts of a maze's picture: solid rooms, costs, the heat map and fog.
local core = require "mazekit.core"
local scene = require "mazekit.render.scene"
local style = require "mazekit.render.style"

-- The groups of rooms: shades of heat from 0, these three, and then a shade of mud for each cost.
local SHADES = 48
local SOLID, FOG, SOLID_IN_FOG, MUD = SHADES + 1, SHADES + 2, SHADES + 3, SHADES + 3
local DEEPEST = 12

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
---@param view? mazekit.View
return function(picture, maze, heat, view)
  local has_costs = core.has_terrain(maze)
  if not (heat or view or maze.tiles or has_costs) then
    return
  end
  local farthest = heat and math.max(1, select(3, heat:farthest()) or 1)
  local groups = group_rooms(maze, function(row, col)
    local solid = maze:is_solid(row, col)
    if view and not view:contains(row, col) then
      return solid and SOLID_IN_FOG or FOG
    elseif solid then
      return SOLID
    elseif heat then
      local steps = heat:at(row, col)
      return steps and math.floor(steps / farthest * SHADES + 0.5)
    end
    return has_costs and maze:cost(row, col) > 1 and MUD + math.min(maze:cost(row, col), DEEPEST)
      or nil
  end)
  for shade = 0, SHADES do
    picture:fill(style.heat(shade / SHADES), groups[shade] or {})
  end
  for cost = 2, DEEPEST do
    picture:fill(style.mud((cost - 2) / (DEEPEST - 2)), groups[MUD + cost] or {})
  end
  picture:fill("#b9bec6", groups[FOG] or {})
  picture:fill("#8b919b", groups[SOLID_IN_FOG] or {})
  picture:fill(picture.style.colors.wall, groups[SOLID] or {})
end
