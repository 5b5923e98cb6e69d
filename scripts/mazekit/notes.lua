-- The fields of mazes and boards that the library keeps. Each read gives a copy, so they stay as
-- read-only as those that the engine keeps.
local core = require "mazekit.core"
local tables = require "mazekit.base.tables"

---@param maze mazekit.Maze
---@param entrances mazekit.Wall[]
---@return mazekit.Wall[]? live those whose room has not been cut away; nil if there is none
local function live(maze, entrances)
  local found = {}
  for _, at in ipairs(entrances) do
    found[#found + 1] = maze:has_room(at.row, at.col) and tables.copy(at) or nil
  end
  return found[1] and found
end

---@param owner any
---@param name string
---@param value table
---@return table?
local function show_note(owner, name, value)
  if name == "entrances" then
    return live(owner, value)
  end
  return tables.copy(value)
end

core.metatables.maze.show_note, core.metatables.board.show_note = show_note, show_note
