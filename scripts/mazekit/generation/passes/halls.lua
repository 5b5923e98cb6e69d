-- Opens halls: rectangles with no inner walls, each with at least one way out.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local rectangles = require "mazekit.maze.rectangles"
local scatter = require "mazekit.generation.levels.scatter"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

local SMALLEST, LARGEST = 2, 5

---Its top left room, and its size.
---@class mazekit.Hall: mazekit.Position
---@field rows integer
---@field cols integer

---@param options { halls: any }
---@param maze mazekit.Maze
local function prepare(options, maze)
  local halls = options.halls
  if type(halls) == "number" then
    options.halls = check.integer(halls, "halls", 0)
    return
  elseif type(halls) ~= "table" or (not halls[1] and next(halls)) then
    check.bad(halls, "halls", "a list of tables with row, col, rows and cols, or how many to place")
  end
  for _, hall in ipairs(halls) do
    check.options(check.type(hall, "hall", "table"), { "row", "col", "rows", "cols" }, "hall field")
    local row = check.integer(hall.row, "hall.row", 0, maze.rows - 1)
    local col = check.integer(hall.col, "hall.col", 0, maze:row_length(row) - 1)
    check.integer(hall.rows, "hall.rows", 1, maze.rows - row)
    check.integer(hall.cols, "hall.cols", 1, maze:row_length(row) - col)
    if not rectangles.is_on_one_floor(hall, maze) then
      check.bad(hall.cols, "hall.cols", "so few that it lies on one floor")
    end
  end
end

---@param carver mazekit.Carver
---@param hall mazekit.Hall
local function open_hall(carver, hall)
  local maze, edges, joined = carver.maze, {}, false
  local bottom, right = hall.row + hall.rows - 1, hall.col + hall.cols - 1
  local function open_room(row, col)
    for next_row, next_col, open, side in maze:neighbors(row, col) do
      local room, other = carver:room(row, col), carver:room(next_row, next_col)
      local is_in_its_rows = next_row >= hall.row and next_row <= bottom
      if is_in_its_rows and next_col >= hall.col and next_col <= right then
        carver:carve(room, other)
      elseif not maze:is_sealed(row, col, side) then
        edges[#edges + 1], joined = { room, other }, joined or open
      end
    end
  end
  for row = hall.row, bottom do
    for col = hall.col, right do
      if maze:has_room(row, col) then
        open_room(row, col)
      end
    end
  end
  if not joined and edges[1] then
    local opening = carver.rng:pick(edges)
    carver:carve(opening[1], opening[2])
  end
end

---Whether no other try could place so many.
---@param maze mazekit.Maze
---@param count integer
---@param placed integer in this try; other tries differ from it by less than its square root
---@return boolean
local function is_hopeless(maze, count, placed)
  local pitch, width = SMALLEST + 1, maze:row_length(maze.rows - 1)
  local most = math.floor((maze.rows + 1) / pitch) * math.floor((width + 1) / pitch)
  return count > math.min(most, placed + 2 * math.sqrt(placed) + 2)
end

---@param carver mazekit.Carver
---@param options { halls: mazekit.Hall[]|integer }
---@return string? failure
---@return boolean? is_hopeless
local function carve(carver, options)
  local halls, maze = options.halls, carver.maze
  if type(halls) == "number" then
    local wanted = { count = halls, smallest = SMALLEST, largest = LARGEST, margin = 0 }
    halls = scatter(maze, wanted, carver.rng)
    if #halls < wanted.count then
      return ("cannot fit %s"):format(words.count(wanted.count, "hall")),
        is_hopeless(maze, wanted.count, #halls)
    end
  end
  ---@cast halls mazekit.Hall[]
  local opened = tables.join(core.notes(maze).halls or {})
  for _, hall in ipairs(halls) do
    open_hall(carver, hall)
    opened[#opened + 1] = tables.merge(hall, { is_drawn = halls == options.halls })
  end
  core.notes(maze).halls = opened
end

---@param options { halls: mazekit.Hall[]|integer }
---@return boolean
local function never_fails(options)
  return type(options.halls) == "table"
end

---@type mazekit.Pass
return { prepare = prepare, carve = carve, never_fails = never_fails }
