-- A maze's methods for copying, solving and writing it.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local formats = require "mazekit.formats"
local tables = require "mazekit.base.tables"

---@class mazekit.Maze
local Maze = core.methods.maze

---@return mazekit.Maze
function Maze:copy()
  local copy = check.forward(core.copy_maze, self)
  local notes = core.notes(copy)
  for key, value in pairs(core.notes(self)) do
    notes[key] = tables.copy(value)
  end
  return copy
end

---From the start to the nearest goal. A maze without them uses its entrances, or else its first
---and last room.
---@param options? mazekit.PathOptions
---@return mazekit.Path? path
---@return string? message
function Maze:solve(options)
  check.object(self, "self", "maze")
  options = check.options(options, { "powers" })
  if options.powers ~= nil then
    check.count(options.powers, "powers")
  end
  return ends.solve(self, options)
end

---The one wall whose breaking saves the most steps.
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@return mazekit.Wall? wall
---@return number|string saved math.huge if there was no way without it; or else a message
function Maze:best_break(from_row, from_col, to_row, to_col)
  local path = check.forward(Maze.path, self, from_row, from_col, to_row, to_col, { powers = 1 })
  if not (path and path.breaks[1]) then
    return nil, "no single wall saves a step"
  end
  local plain = self:path(from_row, from_col, to_row, to_col)
  return path.breaks[1], plain and plain.steps - path.steps or math.huge
end

---@param options? mazekit.RenderOptions
---@return string
function Maze:render(options)
  return formats.render(check.object(self, "self", "maze"), options)
end

---@param file string its extension picks the format, unless the options do
---@param options? mazekit.RenderOptions
---@return true? saved
---@return string? message
function Maze:save(file, options)
  return formats.save(check.object(self, "self", "maze"), file, options)
end

core.metatables.maze.__tostring = function(maze)
  return maze:render()
end
