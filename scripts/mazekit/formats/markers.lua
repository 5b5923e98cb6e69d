-- Start and goal markers, as readers come upon them.
local places = require "mazekit.base.text.places"
local source = require "mazekit.base.input.source"
local words = require "mazekit.base.words"

---@class mazekit.Marker: mazekit.Position
---@field character string
---@field line? integer

---@class mazekit.markers
local markers = { STARTS = "SAP2", GOALS = "GEFB3" }

---The markers that count in a text. "P" is a drawn path if there are several or an "S", and "2"
---among other digits is a room's number.
---@param text string
---@return string
function markers.among(text)
  local first_p = text:find("P", 1, true)
  local all = markers.STARTS .. markers.GOALS
  if
    first_p
    and (text:find("*", 1, true) or text:find("S", 1, true) or text:find("P", first_p + 1, true))
  then
    all = all:gsub("P", "")
  end
  return text:find("4", 1, true) and all:gsub("%d", "") or all
end

---The room at a place along one axis. A gap in the border stands for the room inside.
---@param place integer counted from 1
---@param length integer
---@param pitch integer
---@return integer?
local function room_along(place, length, pitch)
  local inside = math.max(2, math.min(place, length - 1)) - 1
  return inside % pitch ~= 0 and math.floor(inside / pitch) or nil
end

---@param lines mazekit.Block
---@param pitch mazekit.Pitch
---@return mazekit.Marker[]? found nil if one lies between two rooms
---@return integer y, integer x where that one is
function markers.in_drawing(lines, pitch)
  local found, wanted = {}, markers.among(table.concat(lines))
  for y, line in ipairs(lines) do
    for x in places(line, wanted) do
      local row, col = room_along(y, #lines, pitch.y), room_along(x, #lines[1], pitch.x)
      local in_word = pitch.x > 2 and line:sub(math.max(1, x - 1), x + 1):find "%w%w"
      if not (row and col or in_word) then
        return nil, y, x
      end
      local marker = { character = line:sub(x, x), row = row, col = col, line = lines.offset + y }
      found[#found + 1] = not in_word and marker or nil
    end
  end
  return found, 0, 0
end

---@param maze mazekit.Maze
---@param found mazekit.Marker[]
function markers.place(maze, found)
  local start, goals = nil, {}
  for _, marker in ipairs(found) do
    if not maze:has_room(marker.row, marker.col) then
      source.refuse(marker.line, "a marker at %s, which is cut away", words.position(marker))
    elseif markers.GOALS:find(marker.character, 1, true) then
      goals[#goals + 1] = marker
    elseif start and (start.row ~= marker.row or start.col ~= marker.col) then
      local cause = "a second start at %s; the first is at %s"
      source.refuse(marker.line, cause, words.position(marker), words.position(start))
    else
      start = marker
    end
  end
  maze.start, maze.goals = start, goals
end

return markers
