-- mazekit.cave: random rock, smoothed by a cellular automaton, with tunnels between its caverns.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local level = require "mazekit.generation.levels.level"
local tables = require "mazekit.base.tables"

local ROUNDS, LEAST_CAVERN, HARDEST_ROCK = 4, 10, 9

---@class mazekit.CaveOptions: mazekit.LevelOptions
---@field rock? number the share that is solid before smoothing; 0.47 if left out

---A tile becomes what most of the nine around it are. The border stays solid.
---@param old integer[] 1 for each solid tile, row by row
---@param rows integer
---@param cols integer
---@return integer[]
local function smooth(old, rows, cols)
  local new = {}
  for index = 1, rows * cols do
    new[index] = 1
  end
  for first = cols + 1, (rows - 1) * cols, cols do
    local function column(index)
      return old[index - cols] + old[index] + old[index + cols]
    end
    local left, middle = column(first), column(first + 1)
    for index = first + 1, first + cols - 2 do
      local right = column(index + 1)
      new[index], left, middle = left + middle + right >= 5 and 1 or 0, middle, right
    end
  end
  return new
end

---@param options mazekit.CaveOptions
---@param rng mazekit.Rng
---@return mazekit.Maze
local function grow_rock(options, rng)
  local rows, cols, tiles = options.rows, options.cols, {}
  for row = 0, rows - 1 do
    for col = 0, cols - 1 do
      local on_border = row == 0 or col == 0 or row == rows - 1 or col == cols - 1
      tiles[#tiles + 1] = (on_border or rng:float() < options.rock) and 1 or 0
    end
  end
  for _ = 1, ROUNDS do
    tiles = smooth(tiles, rows, cols)
  end
  return level.from_plane(rows, cols, core.translate(table.concat(tiles), "01", " #"))
end

---Fills the caverns that are too small, but never the largest.
---@param maze mazekit.Maze
---@return mazekit.Position[] caverns a tile of each that is left, the largest first
local function keep_caverns(maze)
  local parts, largest, caverns, is_listed = maze:parts(), 1, {}, {}
  for part = 1, parts.count do
    largest = parts:size(part) > parts:size(largest) and part or largest
  end
  for row, col in maze:rooms() do
    local part = parts:at(row, col)
    if part and part ~= largest and parts:size(part) < LEAST_CAVERN then
      maze:set_solid(row, col, true)
    elseif part and not is_listed[part] then
      is_listed[part] = true
      table.insert(caverns, part == largest and 1 or #caverns + 1, { row = row, col = col })
    end
  end
  return caverns
end

---Digs the cheapest way from each cavern to the largest. The rock is of uneven hardness, so tunnels wander.
---@param maze mazekit.Maze
---@param caverns mazekit.Position[]
---@param rng mazekit.Rng
local function dig_tunnels(maze, caverns, rng)
  local rows, cols = maze.rows, maze.cols
  local ground = core.new_maze(rows - 2, cols - 2, true):set_costs(function(row, col)
    return maze:is_solid(row + 1, col + 1) and 4 * rng:integer(1, HARDEST_ROCK) or 1
  end)
  local field, is_dug = ground:distances(caverns[1].row - 1, caverns[1].col - 1), {}
  for _, cavern in ipairs(caverns) do
    local row, col = cavern.row - 1, cavern.col - 1 ---@type integer?, integer
    while row and not is_dug[row * cols + col] do
      is_dug[row * cols + col] = true
      maze:set_solid(row + 1, col + 1, false)
      row, col = field:next_step(row, col)
    end
  end
end

---A tile maze of caverns, all connected, with a start and a goal far apart.
---
---Example: `local cave = mazekit.cave { rows = 30, cols = 60, seed = 1 }`
---@param options mazekit.CaveOptions
---@return mazekit.Maze? maze
---@return string? message
local function cave(options)
  options = tables.merge({ rock = 0.47 }, level.check(options, { "rock" }))
  check.share(options.rock, "rock")
  local function dig(rng)
    local maze = grow_rock(options, rng)
    local caverns = keep_caverns(maze)
    if core.census(maze).rooms < 2 then
      return nil, "it is all rock"
    elseif caverns[2] then
      dig_tunnels(maze, caverns, rng)
    end
    level.place_ends(maze)
    return maze
  end
  return level.find("cave", options, function()
    return { dig = dig }
  end)
end

return cave
