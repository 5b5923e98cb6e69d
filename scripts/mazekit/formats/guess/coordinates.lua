-- A start and a goal that a file gives as pairs of numbers, without saying their order or their base.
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

local ROW_COL = { name = "row and column", base = 0, scale = 1 }
local X_Y = { name = "x and y", is_x_first = true, base = 0, scale = 1 }
local ROW_COL_FROM_1 = { name = "row and column from 1", base = 1, scale = 1 }
local X_Y_FROM_1 = { name = "x and y from 1", is_x_first = true, base = 1, scale = 1 }
local LINE_CHARACTER = { name = "line and character", base = 1, scale = 2 }
local CHARACTER_LINE = { name = "character and line", is_x_first = true, base = 1, scale = 2 }

-- The ways of counting to try, the likeliest first. Two formats have their own order.
local USUAL_ORDER = { ROW_COL, X_Y, ROW_COL_FROM_1, X_Y_FROM_1 }
local ORDERS = {
  bits = { X_Y, ROW_COL, ROW_COL_FROM_1, X_Y_FROM_1 },
  hash = { LINE_CHARACTER, CHARACTER_LINE, ROW_COL, X_Y, ROW_COL_FROM_1, X_Y_FROM_1 },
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
  local readings = {}
  for _, counting in ipairs(ORDERS[input.format] or USUAL_ORDER) do
    local from, to = room_of(maze, start, counting), room_of(maze, goal, counting)
    if from ~= false and to ~= false then
      readings[#readings + 1] = { start = from, goal = to, counting = counting }
    end
  end
  local best = readings[1]
  if not best then
    return input:note(
      "%s: skipped, since the start or the goal is on no floor; --from and --to give other ends",
      where
    )
  end
  maze.start, maze.goals = maze.start or best.start, maze.goals[1] and maze.goals or { best.goal }
  if best.counting ~= ROW_COL or readings[2] and readings[2].counting.base == 0 then
    local ends = (best.start and "from " .. words.position(best.start) .. " " or "")
      .. (best.goal and "to " .. words.position(best.goal) or "")
    local note = "%s: read as %s, so %s; --from and --to give other ends"
    input:note(note, where, best.counting.name, (ends:gsub(" $", "")))
  end
end

return coordinates
