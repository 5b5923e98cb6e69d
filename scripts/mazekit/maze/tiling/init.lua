-- A square room maze as tiles, the way most games hold a map.
local barriers = require "mazekit.maze.tiling.barriers"
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local grid = require "mazekit.maze.grid"
local lattice = require "mazekit.maze.lattice"
local links = require "mazekit.maze.links"
local locks = require "mazekit.maze.locks"
local places = require "mazekit.maze.tiling.places"
local terrain = require "mazekit.maze.terrain"

local tile_of, tiles_of_wall = places.tile_of, places.tiles_of_wall
local OPTIONS = { "corridor", "posts", "rock", "seals" }

---@class mazekit.TileOptions
---@field corridor? integer the width of a corridor in tiles; walls are one thick
---@field posts? boolean keep the post where four open rooms meet
---@field rock? boolean rooms that are cut away become solid tiles, which can be dug
---@field seals? boolean seals the tiles of sealed walls and the posts of one-way passages; true with locks
---@field locks? boolean for `to_table`: false leaves them out

---A corner that no wall meets would stand in a hall as a pillar.
---@param lines string[]
---@return string[] lines
local function without_lone_corners(lines)
  for y = 3, #lines - 2, 2 do
    local changes = {}
    for place in lines[y]:gmatch " ()#%f[ ]" do
      local x = place --[[@as integer]]
      changes[x] = lines[y - 1]:sub(x, x) == " " and lines[y + 1]:sub(x, x) == " " and " " or nil
    end
    lines[y] = core.patch(lines[y], changes)
  end
  return lines
end

---A tile between rooms costs as much as the cheapest of them.
---@param job mazekit.Conversion
local function carry_costs(job)
  local maze, tiles = job.maze, job.tiles
  local function rooms_beside(tile)
    return math.ceil(tile / (job.corridor + 1)) - 1, math.floor(tile / (job.corridor + 1))
  end
  tiles:set_costs(function(tile_row, tile_col)
    local top, bottom = rooms_beside(tile_row)
    local floor, _, along = tiles:floor_of(tile_row, tile_col)
    local first, left, right = (floor - 1) * job.width, rooms_beside(along)
    local least
    for row = top, tiles:is_solid(tile_row, tile_col) and top - 1 or bottom do
      for col = first + math.max(left, 0), first + math.min(right, job.width - 1) do
        least = maze:has_room(row, col) and math.min(least or math.huge, maze:cost(row, col))
          or least
      end
    end
    return least
  end)
end

---@param job mazekit.Conversion
local function carry_one_ways(job)
  for _, passage in ipairs(job.maze:one_ways()) do
    barriers.stand_posts(job, passage)
    for _, at in ipairs(tiles_of_wall(passage, job, 0)) do
      job.tiles:set_one_way(at.row, at.col, passage.side)
    end
  end
end

---@param job mazekit.Conversion
local function carry_places(job)
  local maze, tiles = job.maze, job.tiles
  local goals, entrances = {}, {}
  for index, goal in ipairs(maze.goals) do
    goals[index] = tile_of(goal, job)
  end
  for _, gap in ipairs(maze.entrances or {}) do
    local at = tile_of(gap, job)
    entrances[#entrances + 1] = { row = at.row, col = at.col, side = gap.side }
  end
  for _, mark in ipairs(maze:marks()) do
    local wall = mark --[[@as mazekit.Wall]]
    for _, at in ipairs(mark.side and tiles_of_wall(wall, job, 0) or { tile_of(mark, job) }) do
      tiles:mark(mark.name, at.row, at.col, { value = mark.value })
    end
  end
  tiles.start, tiles.goals = maze.start and tile_of(maze.start, job), goals
  core.set_entrances(tiles, entrances)
end

---Links that are shut are left out, unless a door or a gate opens them.
---@param job mazekit.Conversion
local function carry_links(job)
  local maze, tiles = job.maze, job.tiles
  for _, link in ipairs(maze:links()) do
    local there, back = links.is_open(maze, link)
    if link.kind ~= "wrap" and (there or back or barriers.is_barrier(maze, link)) then
      local from = tile_of(there and link or link.to, job)
      local to = tile_of(there and link.to or link, job)
      tiles:link(from.row, from.col, to.row, to.col)
      local side = assert(tiles:side_toward(from.row, from.col, to.row, to.col))
      tiles:set_one_way(from.row, from.col, side, there ~= back)
      tiles:set_sealed(from.row, from.col, side, not (there or back))
      for _, name in ipairs(maze:marks_at(link.row, link.col, link.side)) do
        local value = maze:mark_value(name, link.row, link.col, link.side)
        tiles:mark(name, from.row, from.col, { side = side, value = value })
      end
    end
  end
end

---@param line string of the lattice
---@param floors integer
---@param corridor integer
---@return string tiles
local function widen(line, floors, corridor)
  local pitch, parts, widened = math.floor((#line + 1) / floors), {}, "%1" .. ("%2"):rep(corridor)
  for floor = 1, floors do
    local part = line:sub((floor - 1) * pitch + 1, floor * pitch - 1)
    parts[floor] = corridor == 1 and part or part:gsub("(.)(.)", widened)
  end
  return table.concat(parts)
end

---@param maze mazekit.Maze
---@param corridor integer
---@param options mazekit.TileOptions
---@return mazekit.Maze
local function spread_out(maze, corridor, options)
  local width = math.floor(maze.cols / maze.floors)
  local high, wide = maze.rows * (corridor + 1) + 1, width * (corridor + 1) + 1
  local tiles = check.forward(core.new_maze, high, wide, true, nil, maze.floors, maze.wrap)
  local lines, rows = lattice.draw(maze), {}
  for y, line in ipairs(options.posts and lines or without_lone_corners(lines)) do
    local plain = core.translate(line, "#~", options.rock and "## " or "#~ ")
    rows[y] = widen(plain, maze.floors, corridor):rep(y % 2 == 0 and corridor or 1)
  end
  core.apply_room_plane(tiles, table.concat(rows))
  local seals = options.seals or options.seals == nil and locks.of(maze) ~= nil
  local job = { maze = maze, tiles = tiles, corridor = corridor, width = width, seals = seals }
  carry_links(job)
  carry_one_ways(job)
  if core.has_terrain(maze) then
    carry_costs(job)
  end
  barriers.carry(job)
  carry_places(job)
  core.notes(tiles).seed = maze.seed
  return tiles
end

---@class mazekit.tiling
local tiling = {}

---@param maze mazekit.Maze
---@param options mazekit.TileOptions|mazekit.RenderOptions
---@return mazekit.Maze tiles the maze itself, if it is tiles already
function tiling.of(maze, options)
  ---@cast options mazekit.TileOptions
  local corridor = check.integer(options.corridor or 1, "corridor", 1, 1000)
  for _, name in ipairs { "posts", "rock", "seals" } do
    if check.optional(options[name], name, "boolean") and maze.tiles and name ~= "seals" then
      check.bad(true, name, "none for a maze that is tiles already")
    end
  end
  if maze.shape ~= "square" then
    check.bad(maze.shape, "shape", "square, the one that tiles can hold")
  elseif links.has_tunnels(maze) then
    check.fail "bad maze: it has a weave, which tiles cannot hold"
  elseif maze.tiles and corridor ~= 1 then
    check.bad(corridor, "corridor", "1 for a maze that is tiles already")
  end
  local tiles = maze.tiles and maze or spread_out(maze, corridor, options)
  if tiles ~= maze and locks.of(maze) and (maze:solve() == nil) ~= (tiles:solve() == nil) then
    check.fail(
      "bad maze: tiles would change whether it can be won: is a key or a switch on a wall, "
        .. "or a switch or the start's door in a wide corridor?"
    )
  end
  return tiles
end

---A string for each row: 0 for floor, 1 for solid or cut away, 2 for the start and 3 for a goal.
---@param maze mazekit.Maze
---@param options mazekit.TileOptions|mazekit.RenderOptions
---@return string[]
function tiling.digits(maze, options)
  local tiles, changes = tiling.of(maze, options), {}
  for _, goal in ipairs(tiles.goals) do
    changes[core.room_id(tiles, goal.row, goal.col) + 1] = "3"
  end
  if tiles.start then
    changes[core.room_id(tiles, tiles.start.row, tiles.start.col) + 1] = "2"
  end
  local plane = core.translate(core.room_plane(tiles), " ", "01")
  return grid.lines(core.patch(plane, changes), tiles.cols)
end

---@class mazekit.Maze
local Maze = {}

---A square maze as a tile maze, with the same corridors, costs, one-way passages, floors, links, ends,
---marks and seed. A wall's mark is on each of its tiles, and a level's locks still hold.
---
---Example: `local map = maze:to_tiles { corridor = 2, seals = true }`
---@param options? mazekit.TileOptions
---@return mazekit.Maze
function Maze:to_tiles(options)
  local tiles = tiling.of(check.object(self, "self", "maze"), check.options(options, OPTIONS))
  return tiles == self and self:copy() or tiles
end

---Rows of tiles, indexed from 1: 0 for floor, 1 for solid, 2 for the start and 3 for a goal. It
---takes `corridor`, `posts` and `locks`.
---
---Example: `print(maze:to_table()[2][2])`
---@param options? mazekit.TileOptions
---@return integer[][]
function Maze:to_table(options)
  local known, rows = check.options(options, { "corridor", "posts", "locks" }), {}
  local feature = terrain.of(check.object(self, "self", "maze")) or links.feature_of(self)
  if feature then
    check.fail(("bad maze: it has %s, which to_table cannot hold"):format(feature))
  end
  if check.optional(known.locks, "locks", "boolean") ~= false and locks.of(self) then
    check.fail "bad maze: it has locks, which to_table cannot hold: leave them out with locks = false"
  end
  for row, digits in ipairs(tiling.digits(self, known)) do
    rows[row] = {}
    for col = 1, #digits do
      rows[row][col] = digits:byte(col) - 48
    end
  end
  return rows
end

tiling.methods = Maze

return tiling
