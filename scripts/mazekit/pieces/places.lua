-- What rules can read of a room, or of the rooms under a piece. It is worked out once for a search.
local core = require "mazekit.core"
local tables = require "mazekit.base.tables"

---@class mazekit.Footing: mazekit.Position
---@field rows integer how many it covers
---@field cols integer
---@field marks table<string, any> by name, each one's value or true; but not those that placed the pieces
---@field goal boolean

---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param goals mazekit.Position[]
---@return table<integer, table> by room, its marks and whether it is a goal
local function features_of(rules, maze, goals)
  local features = {}
  local function feature_at(at)
    local id = core.room_id(maze, at.row, at.col)
    features[id] = features[id] or { marks = {} }
    return features[id]
  end
  for _, mark in ipairs(maze:marks()) do
    if not mark.side and rules.pieces[mark.name] == nil then
      feature_at(mark).marks[mark.name] = mark.value == nil or mark.value
    end
  end
  for _, goal in ipairs(goals) do
    feature_at(goal).goal = true
  end
  return features
end

---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param goals mazekit.Position[]
---@return fun(rooms: integer[]): mazekit.Footing
return function(rules, maze, goals)
  local features
  return function(rooms)
    features = features or features_of(rules, maze, goals)
    local place, rows, cols = { rows = 0, cols = 0, marks = {}, goal = false }, {}, {}
    place.row, place.col = core.position(maze, rooms[1])
    for _, id in ipairs(rooms) do
      local row, col = core.position(maze, id)
      place.rows, rows[row] = place.rows + (rows[row] and 0 or 1), true
      place.cols, cols[col] = place.cols + (cols[col] and 0 or 1), true
      if features[id] then
        place.marks = tables.merge(features[id].marks, place.marks)
        place.goal = place.goal or features[id].goal == true
      end
    end
    return place
  end
end
