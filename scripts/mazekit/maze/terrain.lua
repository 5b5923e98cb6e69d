-- A maze's costs and one-way passages, in bulk.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local places = require "mazekit.base.text.places"

local MOST = 255

local BYTES = {}
for cost = 1, MOST do
  BYTES[cost] = string.char(cost)
end

---A function of the position, or a list of rows: each a list of costs, or a string of digits in
---which any other character is 1.
---@alias mazekit.Costs (fun(row: integer, col: integer): integer?)|(integer[]|string)[]

---@param maze mazekit.Maze
---@param row integer
---@param cost_at fun(row: integer, col: integer): any
---@return string bytes
local function read_row(maze, row, cost_at)
  local bytes = {}
  for col = 0, maze:row_length(row) - 1 do
    local cost = not maze:has_room(row, col) and 1 or cost_at(row, col)
    bytes[col + 1] = BYTES[cost == nil and 1 or cost]
      or check.integer(cost, ("cost at (%d, %d)"):format(row, col), 1, MOST)
  end
  return table.concat(bytes)
end

---@param maze mazekit.Maze
---@param rows any
---@return fun(row: integer, col: integer): any
local function reader_of(maze, rows)
  if type(rows) ~= "table" or #rows ~= maze.rows then
    check.bad(rows, "costs", ("a function, or a list of %d rows"):format(maze.rows))
  end
  for row = 0, maze.rows - 1 do
    local costs, length = rows[row + 1], maze:row_length(row)
    if type(costs) ~= "table" and type(costs) ~= "string" or #costs ~= length then
      check.bad(costs, ("costs[%d]"):format(row + 1), ("a row of %d costs"):format(length))
    end
  end
  return function(row, col)
    local costs = rows[row + 1]
    if type(costs) == "string" then
      return tonumber(costs:sub(col + 1, col + 1))
    end
    return costs[col + 1]
  end
end

---@class mazekit.terrain
local terrain = { ARROWS = { north = "^", east = ">", south = "v", west = "<" } }

---@param cost integer
---@return string digit where 9 stands for more too
function terrain.digit(cost)
  return ("%d"):format(math.min(cost, 9))
end

---@param maze mazekit.Maze
---@return string? kind "costs" or "one-way passages", if it has either
function terrain.of(maze)
  local costs, one_ways = core.has_terrain(maze)
  return costs and "costs" or one_ways and "one-way passages" or nil
end

---Iterates over the rooms that cost more than 1.
---@param maze mazekit.Maze
---@return fun(): row: integer?, col: integer, cost: integer
function terrain.costly_rooms(maze)
  local plane = core.has_terrain(maze) and core.cost_plane(maze) or ""
  local next_place = places(core.translate(plane, "\1", " #"), "#")
  return function()
    local place = next_place()
    if not place then
      return nil, 0, 0
    end
    local row, col = core.position(maze, place - 1)
    return row, col, plane:byte(place)
  end
end

---@param maze mazekit.Maze
---@return mazekit.Maze copy in which every room costs 1, and every passage leads both ways
function terrain.without(maze)
  local copy = maze:copy():set_costs(nil)
  for _, passage in ipairs(copy:one_ways()) do
    copy:set_one_way(passage.row, passage.col, passage.side, false)
  end
  return copy
end

---@class mazekit.Maze
local Maze = {}

---Sets the cost of every room at once, or of none if one is bad.
---
---Example: `maze:set_costs(function(row) return row == 2 and 5 or 1 end)`
---@param costs? mazekit.Costs nil sets them all to 1
---@return mazekit.Maze self
function Maze:set_costs(costs)
  check.object(self, "self", "maze")
  local plane
  if costs ~= nil then
    local cost_at, rows = type(costs) == "function" and costs or reader_of(self, costs), {}
    for row = 0, self.rows - 1 do
      rows[row + 1] = read_row(self, row, cost_at)
    end
    plane = table.concat(rows)
  end
  check.forward(core.apply_cost_plane, self, plane)
  return self
end

terrain.methods = Maze

return terrain
