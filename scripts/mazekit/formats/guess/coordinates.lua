-- A start and a goal that a file gives as pairs of numbers, with no word on how it counts.
local words = require "mazekit.base.words"

local LABELS = {
  start = " start source entry entrance begin from spawn player ",
  goal = " goal end exit finish target to destination ",
}

---@class mazekit.Counting
---@field name string
---@field is_x_first? boolean
---@field base integer
---@field scale integer 2 for the characters of a drawing in `#`

---@type mazekit.Counting[]
local COUNTINGS = {
  { name = "row and column", base = 0, scale = 1 },
  { name = "x and y", is_x_first = true, base = 0, scale = 1 },
  { name = "row and column from 1", base = 1, scale = 1 },
  { name = "x and y from 1", is_x_first = true, base = 1, scale = 1 },
}
local IN_CHARACTERS = {
  { name = "line and character", base = 1, scale = 2 },
  { name = "character and line", is_x_first = true, base = 1, scale = 2 },
}

---@class mazekit.coordinates
local coordinates = {}

---@param label string
---@return "start"|"goal"|nil role that a file means by it
function coordinates.role_of(label)
  local word = " " .. label:lower():gsub("[ _]?po[sint]*o?n?t?$", "") .. " "
  return LABELS.start:find(word, 1, true) and "start"
    or LABELS.goal:find(word, 1, true) and "goal"
    or nil
end

---@param maze mazekit.Maze
---@param pair? number[]
---@param counting mazekit.Counting
---@return mazekit.Position|false|nil room false if that is no floor
local function room_of(maze, pair, counting)
  if not pair then
    return nil
  end
  local row = (pair[counting.is_x_first and 2 or 1] - counting.base) / counting.scale
  local col = (pair[counting.is_x_first and 1 or 2] - counting.base) / counting.scale
  local is_room = row % 1 == 0
    and col % 1 == 0
    and math.abs(row) + math.abs(col) < 2 ^ 30
    and maze:has_room(row, col)
  return is_room and not maze:is_solid(row, col) and { row = row, col = col }
end

---Takes the first way of counting that puts both on floor, and says so unless all that do agree.
---@param input mazekit.Source
---@param maze mazekit.Maze
---@param start? number[]
---@param goal? number[]
---@param where string in the file
function coordinates.place(input, maze, start, goal, where)
  local order, readings = { COUNTINGS[1], COUNTINGS[2], COUNTINGS[3], COUNTINGS[4] }, {}
  if input.format == "bits" then
    order[1], order[2] = order[2], order[1]
  elseif input.format == "hash" then
    table.insert(order, 1, IN_CHARACTERS[2])
    table.insert(order, 1, IN_CHARACTERS[1])
  end
  for _, counting in ipairs(order) do
    local from, to = room_of(maze, start, counting), room_of(maze, goal, counting)
    readings[#readings + 1] = from ~= false
        and to ~= false
        and { start = from, goal = to, counting = counting }
      or nil
  end
  local best = readings[1]
  if not best then
    return input:note(
      "%s: skipped, since the start or the goal is on no floor; --from and --to give other ends",
      where
    )
  end
  maze.start, maze.goals = maze.start or best.start, maze.goals[1] and maze.goals or { best.goal }
  if best.counting ~= COUNTINGS[1] or readings[2] and readings[2].counting.base == 0 then
    local ends = (best.start and "from " .. words.position(best.start) .. " " or "")
      .. (best.goal and "to " .. words.position(best.goal) or "")
    input:note(
      "%s: read as %s, so %s; --from and --to give other ends",
      where,
      best.counting.name,
      (ends:gsub(" $", ""))
    )
  end
end

return coordinates
