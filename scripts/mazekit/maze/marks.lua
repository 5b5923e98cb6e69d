-- A maze's methods for marks: named things on its rooms and walls.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local tables = require "mazekit.base.tables"

---@class mazekit.Mark: mazekit.Position
---@field name string
---@field side? string for a mark on a wall

---The key sorts by room, and is the same from both sides of a wall.
---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@param side? string
---@return string
local function key_of(maze, row, col, side)
  local room = check.forward(core.room_id, check.object(maze, "self", "maze"), row, col)
  if side == nil then
    return ("%09d"):format(room)
  end
  local other = check.forward(core.room_across, maze, row, col, side)
  if other then
    return ("%09d %09d"):format(math.min(room, other), math.max(room, other))
  end
  return ("%09d %s"):format(room, side)
end

---@param maze mazekit.Maze
---@return table<string, mazekit.Mark[]>
local function marks_of(maze)
  local notes = core.notes(check.object(maze, "self", "maze"))
  notes.marks = notes.marks or {}
  return notes.marks
end

---@class mazekit.Maze
local Maze = core.methods.maze

---Puts a thing in a room, or on one of its walls. A place holds each name once.
---@param name string
---@param row integer
---@param col integer
---@param side? string
---@return mazekit.Maze self
function Maze:mark(name, row, col, side)
  if check.type(name, "name", "string") == "" then
    check.bad(name, "name", "one character or more")
  end
  local marks, key = marks_of(self), key_of(self, row, col, side)
  local here = { { name = name, row = math.floor(row), col = math.floor(col), side = side } }
  for _, mark in ipairs(marks[key] or {}) do
    if mark.name ~= name then
      table.insert(here, #here, mark)
    end
  end
  marks[key] = here
  return self
end

---@param name string
---@param row integer
---@param col integer
---@param side? string
---@return boolean removed
function Maze:unmark(name, row, col, side)
  check.type(name, "name", "string")
  local here = marks_of(self)[key_of(self, row, col, side)] or {}
  for index, mark in ipairs(here) do
    if mark.name == name then
      table.remove(here, index)
      return true
    end
  end
  return false
end

---@param row integer
---@param col integer
---@param side? string
---@return string[] names
function Maze:marks_at(row, col, side)
  local names = {}
  for _, mark in ipairs(marks_of(self)[key_of(self, row, col, side)] or {}) do
    names[#names + 1] = self:has_room(mark.row, mark.col) and mark.name or nil
  end
  return names
end

---Every mark, or those of one name, in the order of their rooms.
---@param name? string
---@return mazekit.Mark[]
function Maze:marks(name)
  check.optional(name, "name", "string")
  local marks, found = marks_of(self), {}
  for _, key in ipairs(tables.keys(marks)) do
    for _, mark in ipairs(marks[key]) do
      if (name or mark.name) == mark.name and self:has_room(mark.row, mark.col) then
        found[#found + 1] = tables.copy(mark)
      end
    end
  end
  return found
end
