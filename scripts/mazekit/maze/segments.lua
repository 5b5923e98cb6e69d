-- A maze's walls as lines on the page, with each run of walls merged into one.
local check = require "mazekit.base.check"
local core = require "mazekit.core"

---@class mazekit.Segment
---@field x1 number
---@field y1 number
---@field x2 number
---@field y2 number
---@field radius number 0 if straight; else of an arc, clockwise if positive
---@field sealed? boolean in `segments`
---@field side? string in `edges`, unless it is a permanent wall

---@class mazekit.Maze
local Maze = {}

---The standing walls as lines on the page, each run merged into one, for drawing and collision. In
---a tile maze they are the outlines of the floor.
---
---Example: `for _, line in ipairs(maze:segments()) do print(line.x1, line.y1, line.x2, line.y2) end`
---@param options? { entrances: mazekit.Wall[]? } walls of the border to leave out
---@return mazekit.Segment[]
function Maze:segments(options)
  check.object(self, "self", "maze")
  local entrances = check.options(options, { "entrances" }).entrances
  return check.forward(core.segments, self, check.optional(entrances, "entrances", "table"))
end

return Maze
