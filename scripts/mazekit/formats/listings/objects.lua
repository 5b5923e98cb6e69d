-- Other programs' JSON: a grid of tiles, wall bits or objects, under any key, and perhaps its ends.
local assemble = require "mazekit.formats.listings.walls"
local bits = require "mazekit.formats.listings.bits"
local cells = require "mazekit.formats.tilemaps.cells"
local coordinates = require "mazekit.formats.guess.coordinates"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"
local tile_rows = require "mazekit.formats.tilemaps.tile_rows"

local USUAL_KEYS = { "maze", "grid", "map", "tiles", "cells", "layout", "board", "data" }
local DEEPEST = 3

-- The names of each side, and its place in a list of four.
local SIDES = {
  north = { "north", "top", "up", "n", 1 },
  east = { "east", "right", "e", 2 },
  south = { "south", "bottom", "down", "s", 3 },
  west = { "west", "left", "w", 4 },
}

---@param value any
---@return table fields with lower-case names, and no "wall" or "has" in them
local function fields_of(value)
  local fields = {}
  for key, item in pairs(type(value) == "table" and value or {}) do
    local name = type(key) == "string"
      and key:lower():gsub("^has_?", ""):gsub("(.)_?wall$", "%1"):gsub("^wall_?(%a%a)", "%1")
    fields[name or key] = item
  end
  return fields
end

---@param cell any
---@param side string
---@return boolean? is_set nil if it does not say
local function side_of(cell, side)
  local fields = fields_of(cell)
  local walls = type(fields.walls) == "table" and fields_of(fields.walls) or fields
  for _, name in ipairs(SIDES[side]) do
    if type(walls[name]) == "boolean" or walls[name] == 0 or walls[name] == 1 then
      return walls[name] == true or walls[name] == 1
    end
  end
end

---@param value any
---@return number? row, number? col
local function position_of(value)
  local fields = fields_of(value)
  local row, col =
    fields.row or fields.r or fields.y, fields.col or fields.column or fields.c or fields.x
  return tonumber(row or ""), tonumber(col or "")
end

---@param value any
---@return boolean
local function is_grid(value)
  local first = type(value) == "table" and value[1]
  return type(first) == "string" and #first > 1 and #value > 1 and #first == #tostring(value[2])
    or type(first) == "table" and (first[1] ~= nil or side_of(first, "north") ~= nil)
end

---@param data table
---@param depth integer
---@return table? grid
---@return table holder the object that it is in
local function find_grid(data, depth)
  local keys = {}
  for key in pairs(data) do
    keys[#keys + 1] = type(key) == "string" and key or nil
  end
  table.sort(keys)
  for _, key in ipairs(tables.join(USUAL_KEYS, keys)) do
    if is_grid(data[key]) then
      return data[key], data
    elseif type(data[key]) == "table" and depth < DEEPEST then
      local grid, holder = find_grid(data[key], depth + 1)
      if grid then
        return grid, holder
      end
    end
  end
  return nil, data
end

---@param grid table rows of objects, or one list of them
---@return fun(row: integer, col: integer): table? cell_at
---@return integer rows, integer cols
local function arrange(grid)
  local found, count, least, rows, cols = {}, 0, 1, 0, 0
  for y, list in ipairs(grid[1][1] and grid or { grid }) do
    for x, cell in ipairs(type(list) == "table" and list or {}) do
      local row, col = position_of(cell)
      row, col = row or y - 1, col or x - 1
      if row % 1 ~= 0 or col % 1 ~= 0 or math.min(row, col) < 0 or math.max(row, col) > 2 ^ 28 then
        source.refuse(nil, "a cell lies at %s, %s", tostring(row), tostring(col))
      end
      local key = ("%d %d"):format(row, col)
      count, found[key], least = count + (found[key] and 0 or 1), cell, math.min(least, row, col)
      rows, cols = math.max(rows, row + 1), math.max(cols, col + 1)
    end
  end
  rows, cols = math.floor(rows - least), math.floor(cols - least)
  if count ~= rows * cols then
    source.refuse(nil, "%d different cells, but a maze of %d x %d has more", count, rows, cols)
  end
  local function cell_at(row, col)
    return found[("%d %d"):format(row + least, col + least)]
  end
  return cell_at, rows, cols
end

---True may mean a wall or a way through, and the border tells which.
---@param grid table
---@return mazekit.Maze
local function from_objects(grid)
  local cell_at, rows, cols = arrange(grid)
  local function is_set(row, col, side)
    local value = side_of(cell_at(row, col), side)
    if value == nil then
      source.refuse(nil, "the cell (%d, %d) says nothing of its %s side", row, col, side)
    end
    return value
  end
  local set = 0
  for row = 0, rows - 1 do
    set = set + (is_set(row, 0, "west") and 1 or 0)
  end
  for col = 0, cols - 1 do
    set = set + (is_set(0, col, "north") and 1 or 0)
  end
  return assemble(rows, cols, function(row, col, side)
    return is_set(row, col, side) == (2 * set >= rows + cols)
  end)
end

---@param grid table
---@return boolean
local function is_of_nibbles(grid)
  for _, row in ipairs(grid) do
    for col = 1, type(row) == "table" and math.max(#row, #grid[1], 1) or 1 do
      local value = type(row) == "table" and #row == #grid[1] and row[col]
      if type(value) ~= "number" or value % 1 ~= 0 or value < 0 or value > 15 then
        return false
      end
    end
  end
  return true
end

---@param input mazekit.Source
---@param grid table
---@param options mazekit.ReadOptions
---@return mazekit.Maze
local function from_tiles(input, grid, options)
  local rows = { offset = 0, indent = 0, line_numbers = {} }
  for y, row in ipairs(grid) do
    local characters = {}
    for x, cell in ipairs(type(row) == "table" and row or {}) do
      characters[x] = type(cell) ~= "table" and cells.character(tostring(cell))
        or source.refuse(nil, "cell %d of row %d is no tile: expected 0, 1 or a character", x, y)
    end
    rows[y], rows.line_numbers[y] = type(row) == "string" and row or table.concat(characters), y
  end
  return tile_rows.read(input, rows, options)
end

---@param input mazekit.Source
---@param maze mazekit.Maze
---@param holder table
local function place_ends(input, maze, holder)
  local listed, names = {}, {}
  for key in pairs(holder) do
    names[#names + 1] = type(key) == "string" and coordinates.role_of(key) and key or nil
  end
  table.sort(names)
  for _, key in ipairs(names) do
    local role, value = coordinates.role_of(key), holder[key]
    local row, col = position_of(value)
    if row and col then
      local at = { row = row, col = col }
      if not source.attempt(nil, key, maze.has_room, maze, row, col) then
        source.refuse(nil, "%s: (%s, %s) is no room of the maze", key, tostring(row), tostring(col))
      end
      maze[role == "start" and "start" or "goals"] = role == "start" and at or { at }
    elseif type(value) == "table" and #value == 2 and tonumber(value[1]) and tonumber(value[2]) then
      listed[role or ""] = { tonumber(value[1]), tonumber(value[2]) }
    else
      input:note('"%s" is skipped, as no pair of numbers; --from and --to give the ends', key)
    end
  end
  if listed.start or listed.goal then
    coordinates.place(input, maze, listed.start, listed.goal, table.concat(names, " and "))
  end
end

---@param input mazekit.Source
---@param data table
---@param options mazekit.ReadOptions
---@return mazekit.Maze
return function(input, data, options)
  local grid, holder = data, {}
  if not is_grid(data) then
    local found, within = find_grid(data, 1)
    grid = found
      or source.refuse(1, "no maze here: expected a list of rows, or of cells with their walls")
    holder = tables.merge(data, within)
  end
  local first = type(grid[1]) == "table" and (grid[1][1] == nil and grid[1] or grid[1][1])
  local maze = type(first) == "table" and from_objects(grid)
    or is_of_nibbles(grid) and bits.are_likely(grid) and bits.to_maze(grid)
    or from_tiles(input, grid, options)
  place_ends(input, maze, holder)
  return maze
end
