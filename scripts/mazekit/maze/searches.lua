-- A maze's searches that are put together in Lua.
local check = require "mazekit.base.check"
local tables = require "mazekit.base.tables"

---@class mazekit.Maze
local Maze = {}

---The one wall whose breaking saves the most steps, or the most cost.
---
---Example: `local wall, saved = maze:best_break(0, 0, 4, 1)`
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param options? mazekit.BestBreakOptions
---@return mazekit.Wall? wall
---@return number|string saved math.huge if there was no way without it; or else a message
function Maze:best_break(from_row, from_col, to_row, to_col, options)
  check.object(self, "self", "maze")
  local travel = check.search_options(self, "best_break", options)
  local with_power = tables.merge(travel, { powers = 1 })
  local path = check.forward(self.path, self, from_row, from_col, to_row, to_col, with_power)
  if not (path and path.breaks[1]) then
    return nil, "no single wall saves a step"
  end
  local plain = self:path(from_row, from_col, to_row, to_col, travel)
  return path.breaks[1], plain and plain.cost - path.cost or math.huge
end

return Maze
