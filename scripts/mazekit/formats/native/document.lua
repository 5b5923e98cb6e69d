-- Everything about a maze as plain data, for the formats that hold all of it.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local grid_code = require "mazekit.formats.native.grid"
local layout = require "mazekit.formats.native.layout"
local list_seals = require "mazekit.maze.seals"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"

---@class mazekit.Document
---@field version integer
---@field shape string
---@field rows integer
---@field cols? integer
---@field tiles boolean
---@field floors? integer
---@field wrap? string
---@field polygons? integer[][]
---@field tunnels? integer[][]
---@field links? integer[][]
---@field seed? integer
---@field recipe? table
---@field start? mazekit.Position
---@field goals mazekit.Position[]
---@field entrances mazekit.Wall[]
---@field seals mazekit.Wall[]
---@field marks mazekit.Mark[]
---@field one_ways? mazekit.Wall[]
---@field costs? string[] a row's numbers each
---@field grid string[]

---@class mazekit.document
local document = { NEWEST = 2 }

-- stylua: ignore
document.FIELDS = {
  "format", "version", "shape", "rows", "cols", "tiles", "floors", "wrap", "seed", "recipe", "start",
  "goals", "entrances", "seals", "one_ways", "marks", "costs", "polygons", "tunnels", "links", "grid",
}

local NUMERALS = {}
for cost = 1, 255 do
  NUMERALS[string.char(cost)] = ("%d "):format(cost)
end

---@param maze mazekit.Maze
---@return string[]
local function write_costs(maze)
  local plane, lines = core.cost_plane(maze), {}
  for row, first, last in grid_code.spans(maze) do
    lines[row + 1] = plane:sub(first, last):gsub(".", NUMERALS):sub(1, -2)
  end
  return lines
end

---@param maze mazekit.Maze
---@param lines any[]
---@param attempt fun(field: string, index: integer?, action: function, ...: any): any
local function read_costs(maze, lines, attempt)
  local rows = {}
  for index, line in ipairs(lines) do
    rows[index] = attempt("costs", index, function()
      local costs, length = {}, maze:row_length(math.min(index, maze.rows) - 1)
      for word in check.type(line, "row", "string"):gmatch "[^ ]+" do
        local cost = word:find "^[0-9]+$" and tonumber(word) or word
        local fits = type(cost) == "number" and cost >= 1 and cost <= 255
        costs[#costs + 1] = fits and cost or check.integer(cost, "cost", 1, 255)
      end
      return #costs == length and costs or check.bad(line, "row", ("%d costs"):format(length))
    end)
  end
  if #rows ~= maze.rows then
    local cause = ("expected a line for each of %d rows, got %d"):format(maze.rows, #rows)
    attempt("costs", #rows, check.fail, cause)
  end
  maze:set_costs(rows)
end

---@param maze mazekit.Maze
---@return mazekit.Document
function document.of(maze)
  -- The oldest version that holds it, so that older releases open all that they can.
  local has_costs, has_one_ways = core.has_terrain(maze)
  local marks, version =
    maze:marks(), (has_costs or has_one_ways or not core.is_flat(maze)) and 2 or 1
  for _, mark in ipairs(marks) do
    version = mark.value ~= nil and 2 or version
  end
  local data = {
    version = version,
    shape = maze.shape,
    rows = maze.rows,
    cols = maze.cols,
    tiles = maze.tiles,
    seed = maze.seed,
    recipe = maze.recipe,
    start = maze.start,
    goals = maze.goals,
    entrances = maze.entrances or {},
    seals = list_seals(maze),
    one_ways = has_one_ways and maze:one_ways() or nil,
    marks = marks,
    costs = has_costs and write_costs(maze) or nil,
    grid = grid_code.of(maze).write(maze),
  }
  layout.write(maze, data)
  return data
end

---@param version any
---@param line? integer
function document.check_version(version, line)
  if type(version) == "number" and version > document.NEWEST then
    local cause = "this is format version %s, and mazekit %s reads up to version %d: please upgrade"
    source.refuse(line, cause, core.describe(version), core.version, document.NEWEST)
  elseif version ~= 1 and version ~= 2 then
    source.refuse(line, "bad version: expected 1 or 2, got %s", core.describe(version))
  end
end

---The grid is right if writing the maze out gives it back.
---@param maze mazekit.Maze
---@param grid string[]
---@param line_of fun(field: string, index?: integer): integer?
local function check_grid(maze, grid, line_of)
  local again = grid_code.of(maze).write(maze)
  for index = 1, math.max(#again, #grid) do
    if again[index] ~= grid[index] then
      local cause = "grid line %d does not fit the maze's size, or the lines beside it"
      source.refuse(line_of("grid", math.min(index, #grid)), cause, index)
    end
  end
end

---@param data table
---@return mazekit.Maze
local function new_blank(data)
  local grid, size = check.type(data.grid, "grid", "table"), 0
  for _, line in ipairs(grid) do
    size = size + #check.type(line, "grid line", "string")
  end
  -- Every room takes a character at least, so a false size is known before anything is made.
  local rows = check.integer(data.rows, "rows", 1)
  if rows * 1.0 * (data.cols and check.integer(data.cols, "cols", 1) or rows) > size then
    check.fail "the grid is too small for the size given"
  end
  return layout.new_blank(data)
end

---How to add an item of each list. Entrances and goals are only checked here, and are set later.
---@type table<string, fun(maze: mazekit.Maze, item: table)>
local LISTS = {
  entrances = function(maze, gap)
    maze:has_wall(gap.row, gap.col, gap.side)
  end,
  goals = function(maze, goal)
    core.room_id(maze, goal.row, goal.col)
  end,
  marks = function(maze, mark)
    maze:mark(mark.name, mark.row, mark.col, { side = mark.side, value = mark.value })
  end,
  one_ways = function(maze, passage)
    maze:set_one_way(passage.row, passage.col, passage.side)
  end,
  seals = function(maze, wall)
    maze:set_sealed(wall.row, wall.col, wall.side, true)
  end,
}

---@param data table not yet checked
---@param line_of fun(field: string, index?: integer): integer?
---@return mazekit.Maze
function document.to_maze(data, line_of)
  local function attempt(field, index, action, ...)
    return (source.attempt(line_of(field, index), field, action, ...))
  end
  local function add_each(field, add, maze)
    local list = attempt(field, nil, check.optional, data[field], field, "table")
    for index, item in ipairs(list or {}) do
      attempt(field, index, add, maze, attempt(field, index, check.type, item, "item", "table"))
    end
  end
  attempt("fields", nil, check.options, data, document.FIELDS, "field")
  local maze = attempt("size", nil, new_blank, data)
  add_each("tunnels", layout.add_tunnel, maze)
  add_each("links", layout.add_link, maze)
  grid_code.of(maze).apply(maze, data.grid)
  check_grid(maze, data.grid, line_of)
  for _, field in ipairs(tables.keys(LISTS)) do
    add_each(field, LISTS[field], maze)
  end
  if data.costs ~= nil then
    read_costs(maze, attempt("costs", nil, check.type, data.costs, "costs", "table"), attempt)
  end
  attempt("start", nil, function()
    maze.start, maze.goals = data.start, data.goals
  end)
  attempt("entrances", nil, core.set_entrances, maze, data.entrances)
  local notes = core.notes(maze)
  notes.seed = data.seed ~= nil and attempt("seed", nil, check.integer, data.seed, "seed", 0) or nil
  notes.recipe =
    tables.plain(attempt("recipe", nil, check.optional, data.recipe, "recipe", "table") or nil)
  return maze
end

return document
