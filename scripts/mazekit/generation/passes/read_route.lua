-- A route as a designer gives it, worked out into every room along it.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local sketch = require "mazekit.base.input.sketch"
local words = require "mazekit.base.words"

---A list of rooms, in which straight stretches need only their ends, and neighbors are one step even round a
---wrap; or a sketch in text, of a line that starts at S and does not touch itself.
---@alias mazekit.Route mazekit.Position[]|string

---@param cause string a format, with %s for the room
---@param at mazekit.Position
local function refuse(cause, at)
  check.fail("bad route: " .. cause:format(words.position(at)))
end

---@param text string
---@param maze mazekit.Maze
---@return mazekit.Position[]
local function follow_sketch(text, maze)
  local drawing = sketch(text, "route") or { rows = 0, cols = 0 }
  local inked, count, route = {}, 0, {}
  for row = 0, drawing.rows - 1 do
    for col = 0, drawing.cols - 1 do
      local at, ink = { row = row, col = col }, drawing.ink(row, col)
      if ink and not maze:has_room(row, col) then
        refuse("%s is not a room of the maze", at)
      elseif ink then
        inked[core.room_id(maze, row, col)], count = at, count + 1
        route[1] = ink == "S" and at or route[1]
      end
    end
  end
  if not route[1] then
    check.bad(text, "route", "a line that starts at S")
  end
  local is_far = {} -- the line of a sketch follows no link
  for _, link in ipairs(maze:links()) do
    for _, at in ipairs { link, link.to } do
      is_far[words.position(at) .. at.side] = true
    end
  end
  for index, at in ipairs(route) do -- the list grows as the line is followed
    inked[core.room_id(maze, at.row, at.col)] = nil
    for row, col, _, side in maze:neighbors(at.row, at.col) do
      local onward = not is_far[words.position(at) .. side] and inked[core.room_id(maze, row, col)]
      if onward and route[index + 1] then
        refuse("the line forks or touches itself at %s", at)
      end
      route[index + 1] = route[index + 1] or onward or nil
    end
  end
  if #route < count then
    refuse("the line breaks off at %s", route[#route])
  end
  return route
end

---@param maze mazekit.Maze
---@param from mazekit.Position
---@param to mazekit.Position
---@return boolean
local function can_step(maze, from, to)
  local side = maze:has_room(from.row, from.col)
    and maze:has_room(to.row, to.col)
    and maze:side_toward(from.row, from.col, to.row, to.col)
  return side and not maze:is_sealed(from.row, from.col, side) or false
end

---@param number number
---@return integer
local function sign(number)
  return number > 0 and 1 or number < 0 and -1 or 0
end

---@param points any[]
---@param maze mazekit.Maze
---@return mazekit.Position[]
local function join_points(points, maze)
  local route = {}
  for _, point in ipairs(points) do
    check.type(point, "route's room", "table")
    check.forward(core.room_id, maze, point.row, point.col)
    local last = route[#route]
    if last and can_step(maze, last, point) then
      last = nil -- as across the seam of a ring, where columns do not tell
    end
    while
      last
      and (last.row == point.row or last.col == point.col)
      and math.abs(point.row - last.row + point.col - last.col) > 1
    do
      last =
        { row = last.row + sign(point.row - last.row), col = last.col + sign(point.col - last.col) }
      route[#route + 1] = last
    end
    route[#route + 1] = { row = point.row, col = point.col }
  end
  return route
end

---@param given any
---@param maze mazekit.Maze
---@return mazekit.Position[] route each room a neighbor of the one before
return function(given, maze)
  if type(given) ~= "string" and not (type(given) == "table" and given[1]) then
    check.bad(given, "route", "a list of rooms, or a sketch in text")
  end
  local route = type(given) == "string" and follow_sketch(given, maze) or join_points(given, maze)
  local seen = {}
  for index, at in ipairs(route) do
    if seen[words.position(at)] then
      refuse("it passes %s twice", at)
    elseif index > 1 and not can_step(maze, route[index - 1], at) then
      refuse("no straight way leads to %s from the room before", at)
    end
    seen[words.position(at)] = true
  end
  return route
end
