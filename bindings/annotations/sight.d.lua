---@meta
-- Sight.

---@class mazekit.SightOptions
---@field radius? number between centers, on the page; no limit if left out
---@field tight_corners? boolean see no floor between two solid tiles that touch at a corner

---@class mazekit.ViewOptions: mazekit.SightOptions
---@field into? mazekit.View an old view to overwrite

---@class mazekit.Maze
local Maze = {}

---The rooms that [can be seen](maps.md#sight) from one, itself among them.
---
---Example: `print(maze:visible(2, 2, { radius = 8 }):count())`
---@param row integer
---@param col integer
---@param options? mazekit.ViewOptions
---@return mazekit.View
function Maze:visible(row, col, options) end

---Whether two rooms see each other, in time that follows their distance.
---
---Example: `assert(maze:sees(0, 0, 0, 1) == maze:sees(0, 1, 0, 0))`
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param options? mazekit.SightOptions
---@return boolean
function Maze:sees(from_row, from_col, to_row, to_col, options) end

---A line of fire: the rooms along the line of sight to a room that is seen. None of those between its
---ends blocks sight.
---
---Example: `print(#maze:line(0, 0, 0, 0))`
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param options? mazekit.SightOptions
---@return mazekit.Position[]? rooms in order, with both ends; nil if the room is not seen
function Maze:line(from_row, from_col, to_row, to_col, options) end

---The rooms seen from one. Like a path, it is a snapshot.
---@class mazekit.View
local View = {}

---Whether a room is seen.
---
---Example: `assert(view:contains(0, 0))`
---@param row integer
---@param col integer
---@return boolean
function View:contains(row, col) end

---Adds another view's rooms to this one, which can so serve as a player's memory.
---
---Example: `view:add(maze:visible(4, 4))`
---@param other mazekit.View
---@return mazekit.View self
function View:add(other) end

---How many rooms are seen.
---
---Example: `print(view:count())`
---@return integer
function View:count() end

---Iterates over the rooms seen, row by row.
---
---Example: `for row, col in view:rooms() do maze:mark("known", row, col) end`
---@return fun(): row: integer, col: integer
function View:rooms() end
