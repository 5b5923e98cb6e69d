-- Start and goal markers, as readers come upon them.
local source = require "mazekit.text.source"
local words = require "mazekit.words"

---@class mazekit.Markers
---@field start? mazekit.Position
---@field start_line? integer
---@field goals mazekit.Position[]
local Markers = {}
Markers.__index = Markers

---@class mazekit.markers
local markers = { STARTS = "SAP2", GOALS = "GEFB3" }

---@param character string one of STARTS or GOALS
---@param row integer
---@param col integer
---@param line? integer
function Markers:add(character, row, col, line)
  local at = { row = row, col = col }
  if markers.GOALS:find(character, 1, true) then
    self.goals[#self.goals + 1] = at
  elseif self.start and (self.start.row ~= row or self.start.col ~= col) then
    local cause = "a second start at %s; the first is at %s, on line %d"
    source.refuse(line, cause, words.position(at), words.position(self.start), self.start_line)
  else
    self.start, self.start_line = at, line
  end
end

---@param maze mazekit.Maze
---@return mazekit.Maze maze
function Markers:place(maze)
  maze.start, maze.goals = self.start, self.goals
  return maze
end

---@return mazekit.Markers
function markers.new()
  return setmetatable({ goals = {} }, Markers)
end

return markers
