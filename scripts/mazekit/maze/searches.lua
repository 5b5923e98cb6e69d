-- A maze's searches that are put together in Lua.
local check = require "mazekit.base.check"
local ends = require "mazekit.maze.ends"
local tables = require "mazekit.base.tables"

local TRAVEL_OPTIONS = { "diagonal", "cut_corners", "diagonal_cost", "avoid" }
local OPTIONS = tables.join({ "powers", "rules" }, TRAVEL_OPTIONS)
local RULE_OPTIONS = { "powers", "rules", "state", "max_megabytes" }

---@class mazekit.Maze
local Maze = {}

---A shortest path from the start to the nearest goal, or under rules the cheapest win. A maze
---without ends uses its entrances, or else its first and last room that is not solid.
---
---Example: `print(maze:solve({ powers = 1 }).steps)`
---@param options? mazekit.PathOptions
---@return mazekit.Path? path
---@return string? message
function Maze:solve(options)
  check.object(self, "self", "maze")
  local has_rules = type(options) == "table" and options.rules ~= nil
  options = check.options(options, has_rules and RULE_OPTIONS or OPTIONS)
  if options.powers ~= nil then
    check.count(options.powers, "powers")
  end
  return ends.solve(self, options)
end

---The one wall whose breaking saves the most steps, or the most cost.
---
---Example: `local wall, saved = maze:best_break(0, 0, 4, 1)`
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param options? mazekit.TravelOptions
---@return mazekit.Wall? wall
---@return number|string saved math.huge if there was no way without it; or else a message
function Maze:best_break(from_row, from_col, to_row, to_col, options)
  check.object(self, "self", "maze")
  local travel = tables.pick(type(options) == "table" and options or {}, TRAVEL_OPTIONS)
  local with_power = tables.merge(travel, { powers = 1 })
  local path = check.forward(self.path, self, from_row, from_col, to_row, to_col, with_power)
  if not (path and path.breaks[1]) then
    return nil, "no single wall saves a step"
  end
  local plain = self:path(from_row, from_col, to_row, to_col, travel)
  return path.breaks[1], plain and plain.cost - path.cost or math.huge
end

return Maze
