-- The color of each room: in fog, solid, as the caller says, in the heat map, or by its cost.
local core = require "mazekit.core"
local style = require "mazekit.render.style"

-- Shades of heat count from 0. Then come one of mud for each cost, these three, and the caller's own.
local HEAT, DEEPEST = 48, 12
local FOG, SOLID_IN_FOG, SOLID = HEAT + DEEPEST, HEAT + DEEPEST + 1, HEAT + DEEPEST + 2

---@class mazekit.Shades
---@field of fun(row: integer, col: integer): integer? a room's, unless it is bare
---@field colors table<integer, string> from 0, in the order to paint them; `of` may add to them

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param heat? mazekit.Field
---@param view? mazekit.View
---@param fill? fun(row: integer, col: integer): any
---@return mazekit.Shades? shades nil if every room is bare
return function(picture, maze, heat, view, fill)
  local has_costs = core.has_terrain(maze)
  if not (heat or view or fill or maze.tiles or has_costs) then
    return nil
  end
  local colors =
    { [FOG] = "#b9bec6", [SOLID_IN_FOG] = "#8b919b", [SOLID] = picture.style.colors.wall }
  for shade = 0, HEAT do
    colors[shade] = style.heat(shade / HEAT)
  end
  for cost = 2, DEEPEST do
    colors[HEAT + cost - 1] = style.mud((cost - 2) / (DEEPEST - 2))
  end
  local farthest = heat and math.max(1, select(3, heat:farthest()) or 1)
  local own = {}
  local function own_shade(color, row, col)
    if color and not own[color] then
      colors[#colors + 1] = style.check_color(color, ("fill at (%d, %d)"):format(row, col))
      own[color] = #colors
    end
    return color and own[color]
  end
  local function shade_of(row, col)
    local solid = maze:is_solid(row, col)
    if view and not view:contains(row, col) then
      return solid and SOLID_IN_FOG or FOG
    elseif solid then
      return SOLID
    end
    local given = fill and own_shade(fill(row, col), row, col)
    if given then
      return given
    elseif heat then
      local steps = heat:at(row, col)
      return steps and math.floor(steps / farthest * HEAT + 0.5)
    end
    local cost = has_costs and maze:cost(row, col) or 1
    return cost > 1 and HEAT + math.min(cost, DEEPEST) - 1 or nil
  end
  return { of = shade_of, colors = colors }
end
