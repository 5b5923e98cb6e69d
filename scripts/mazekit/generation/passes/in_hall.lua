-- Tells which passages lie inside the halls that have been opened in a maze, so that no pass walls them up.
local core = require "mazekit.core"
local rectangles = require "mazekit.maze.rectangles"

---@param maze mazekit.Maze
---@param drawn_only? boolean pass over those that were placed at random
---@return fun(room: integer, other: integer): boolean share_a_hall
return function(maze, drawn_only)
  local halls_at = {}
  for _, hall in ipairs(core.notes(maze).halls or {}) do
    if hall.is_drawn or not drawn_only then
      for row, col in rectangles.cells(hall) do
        local room = maze:has_room(row, col) and core.room_id(maze, row, col) or -1
        halls_at[room] = halls_at[room] or {}
        halls_at[room][hall] = true
      end
    end
  end
  return function(room, other)
    for hall in pairs(halls_at[other] and halls_at[room] or {}) do
      if halls_at[other][hall] then
        return true
      end
    end
    return false
  end
end
