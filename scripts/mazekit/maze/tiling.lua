-- A square room maze as tiles, the way most games hold a map.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local lattice = require "mazekit.maze.lattice"
local links = require "mazekit.maze.links"
local list_seals = require "mazekit.maze.seals"
local terrain = require "mazekit.maze.terrain"

local MOVES = lattice.MOVES
local OPTIONS = { "corridor", "posts", "rock", "seals" }

---@class mazekit.TileOptions
---@field corridor? integer the width of a corridor in tiles; walls are one thick
---@field posts? boolean keep the post where four open rooms meet
---@field rock? boolean rooms that are cut away become solid tiles, which can be dug
---@field seals? boolean the tiles of a sealed wall, and the posts of a one-way passage, are sealed all round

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

---@class mazekit.TileScale
---@field corridor integer
---@field width integer of a floor, in rooms

---The middle tile of a room, or of one of its walls. Each floor has a border of its own.
---@param at mazekit.Position|mazekit.Wall
---@param scale mazekit.TileScale
---@return mazekit.Position
local function tile_of(at, scale)
  local move, pitch = MOVES[at.side] or { 0, 0 }, scale.corridor + 1
  local function along(index, step)
    local middle = index * pitch + math.ceil(scale.corridor / 2)
    return math.floor(step == 0 and middle or (index + (step + 1) / 2) * pitch)
  end
  return {
    row = along(at.row, move[1]),
    col = along(at.col, move[2]) + math.floor(at.col / scale.width),
  }
end

---@param wall mazekit.Wall
---@param scale mazekit.TileScale
---@param beyond integer 1 takes in the posts at its ends
---@return mazekit.Position[] tiles none for a link
local function tiles_of_wall(wall, scale, beyond)
  if not MOVES[wall.side] then
    return {}
  end
  local middle, is_level, tiles = tile_of(wall, scale), MOVES[wall.side][1] ~= 0, {}
  for shift = 1 - math.ceil(scale.corridor / 2) - beyond, math.floor(scale.corridor / 2) + beyond do
    tiles[#tiles + 1] =
      { row = middle.row + (is_level and 0 or shift), col = middle.col + (is_level and shift or 0) }
  end
  return tiles
end

---@param tiles mazekit.Maze
---@param at mazekit.Position
local function seal_all_round(tiles, at)
  for _, _, _, side in tiles:neighbors(at.row, at.col) do
    tiles:set_sealed(at.row, at.col, side, true)
  end
end

---Its posts too, or a walker with powers would slip between two sealed walls.
---@param maze mazekit.Maze
---@param tiles mazekit.Maze
---@param scale mazekit.TileScale
local function carry_seals(maze, tiles, scale)
  for _, wall in ipairs(list_seals(maze)) do
    for _, at in ipairs(tiles_of_wall(wall, scale, 1)) do
      seal_all_round(tiles, at)
    end
  end
end

---A tile between rooms costs as much as the cheapest of them.
---@param maze mazekit.Maze
---@param tiles mazekit.Maze
---@param scale mazekit.TileScale
local function carry_costs(maze, tiles, scale)
  local function rooms_beside(tile)
    return math.ceil(tile / (scale.corridor + 1)) - 1, math.floor(tile / (scale.corridor + 1))
  end
  terrain.methods.set_costs(tiles, function(tile_row, tile_col)
    local top, bottom = rooms_beside(tile_row)
    local floor, _, along = tiles:floor_of(tile_row, tile_col)
    local first, left, right = (floor - 1) * scale.width, rooms_beside(along)
    local least
    for row = top, tiles:is_solid(tile_row, tile_col) and top - 1 or bottom do
      for col = first + math.max(left, 0), first + math.min(right, scale.width - 1) do
        least = maze:has_room(row, col) and math.min(least or math.huge, maze:cost(row, col))
          or least
      end
    end
    return least
  end)
end

---Its posts stand, or one could walk round it.
---@param maze mazekit.Maze
---@param tiles mazekit.Maze
---@param scale mazekit.TileScale
---@param seals? boolean nor can one dig through them
local function carry_one_ways(maze, tiles, scale, seals)
  for _, passage in ipairs(maze:one_ways()) do
    local across = tiles_of_wall(passage, scale, 1)
    for index, at in ipairs(across) do
      if index > 1 and index < #across then
        tiles:set_one_way(at.row, at.col, passage.side)
      else
        tiles:set_solid(at.row, at.col, true)
        if seals then
          seal_all_round(tiles, at)
        end
      end
    end
  end
end

---@param maze mazekit.Maze
---@param tiles mazekit.Maze
---@param scale mazekit.TileScale
local function carry_places(maze, tiles, scale)
  local goals, entrances = {}, {}
  for index, goal in ipairs(maze.goals) do
    goals[index] = tile_of(goal, scale)
  end
  for _, gap in ipairs(maze.entrances or {}) do
    local at = tile_of(gap, scale)
    entrances[#entrances + 1] = { row = at.row, col = at.col, side = gap.side }
  end
  for _, mark in ipairs(maze:marks()) do
    local wall = mark --[[@as mazekit.Wall]]
    for _, at in ipairs(mark.side and tiles_of_wall(wall, scale, 0) or { tile_of(mark, scale) }) do
      tiles:mark(mark.name, at.row, at.col, { value = mark.value })
    end
  end
  tiles.start, tiles.goals = maze.start and tile_of(maze.start, scale), goals
  core.set_entrances(tiles, entrances)
end

---Those that are shut are left out.
---@param maze mazekit.Maze
---@param tiles mazekit.Maze
---@param scale mazekit.TileScale
local function carry_links(maze, tiles, scale)
  for _, link in ipairs(maze:links()) do
    local there, back = links.is_open(maze, link)
    if link.kind ~= "wrap" and (there or back) then
      local from, to =
        tile_of(there and link or link.to, scale), tile_of(there and link.to or link, scale)
      tiles:link(from.row, from.col, to.row, to.col)
      local side = assert(tiles:side_toward(from.row, from.col, to.row, to.col))
      tiles:set_one_way(from.row, from.col, side, there ~= back)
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
  local pitch, scale =
    corridor + 1, { corridor = corridor, width = math.floor(maze.cols / maze.floors) }
  local tiles = check.forward(
    core.new_maze,
    maze.rows * pitch + 1,
    scale.width * pitch + 1,
    true,
    nil,
    maze.floors,
    maze.wrap
  )
  local lines, rows = lattice.draw(maze), {}
  for y, line in ipairs(options.posts and lines or without_lone_corners(lines)) do
    local plain = core.translate(line, "#~", options.rock and "## " or "#~ ")
    rows[y] = widen(plain, maze.floors, corridor):rep(y % 2 == 0 and corridor or 1)
  end
  core.apply_room_plane(tiles, table.concat(rows))
  carry_links(maze, tiles, scale)
  carry_one_ways(maze, tiles, scale, options.seals)
  if core.has_terrain(maze) then
    carry_costs(maze, tiles, scale)
  end
  if options.seals then
    carry_seals(maze, tiles, scale)
  end
  carry_places(maze, tiles, scale)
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
  return maze.tiles and maze or spread_out(maze, corridor, options)
end

---A string for each row: 0 for floor, 1 for solid or cut away, 2 for the start and 3 for a goal.
---@param maze mazekit.Maze
---@param options mazekit.TileOptions|mazekit.RenderOptions
---@return string[]
function tiling.digits(maze, options)
  local tiles, changes, rows = tiling.of(maze, options), {}, {}
  for _, goal in ipairs(tiles.goals) do
    changes[core.room_id(tiles, goal.row, goal.col) + 1] = "3"
  end
  if tiles.start then
    changes[core.room_id(tiles, tiles.start.row, tiles.start.col) + 1] = "2"
  end
  local plane, cols =
    core.patch(core.translate(core.room_plane(tiles), " ", "01"), changes), tiles.cols
  for row = 1, tiles.rows do
    rows[row] = plane:sub((row - 1) * cols + 1, row * cols)
  end
  return rows
end

---@class mazekit.Maze
local Maze = {}

---A square maze as a tile maze, with the same corridors, costs, one-way passages, floors, links, ends,
---marks and seed. A wall's mark is on each of its tiles.
---
---Example: `local map = maze:to_tiles { corridor = 2, seals = true }`
---@param options? mazekit.TileOptions
---@return mazekit.Maze
function Maze:to_tiles(options)
  local tiles = tiling.of(check.object(self, "self", "maze"), check.options(options, OPTIONS))
  return tiles == self and self:copy() or tiles
end

---Rows of tiles, indexed from 1: 0 for floor, 1 for solid, 2 for the start and 3 for a goal. It
---takes `corridor` and `posts`.
---
---Example: `print(maze:to_table()[2][2])`
---@param options? mazekit.TileOptions
---@return integer[][]
function Maze:to_table(options)
  local known, rows = check.options(options, { "corridor", "posts" }), {}
  local feature = terrain.of(check.object(self, "self", "maze")) or links.feature_of(self)
  if feature then
    check.fail(("bad maze: it has %s, which to_table cannot hold"):format(feature))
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
