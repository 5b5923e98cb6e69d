-- Mazes and boards that many specs use.
local mazekit = require "mazekit"

local samples = {}

samples.MAZE = [[
###########
#     # # #
### # # # #
# # #     #
# ### ### #
#     #   #
# ### # # #
# #   # # #
# # # ### #
# # # #   #
###########]]

samples.SOLVED = [[
###########
#PPPPP# # #
### #P# # #
# # #PPPPP#
# ### ###P#
#     #  P#
# ### # #P#
# #   # #P#
# # # ###P#
# # # #  P#
###########]]

samples.BOARD = [[
..\..../
../.....
.\.../..
|../.\..
..../.\.]]

function samples.maze()
  return assert(mazekit.parse(samples.MAZE))
end

function samples.rooms(maze)
  local rooms = {}
  for row, col in maze:rooms() do
    rooms[#rooms + 1] = { row = row, col = col }
  end
  return rooms
end

function samples.any_room(maze, rng)
  local rooms = samples.rooms(maze)
  return rooms[rng:integer(1, #rooms)]
end

-- Gives a maze any density of walls or solid rooms, and often some seals.
function samples.scramble(maze, rng)
  local open, sealed = rng:float(), math.max(0, rng:float() * 0.5 - 0.25)
  for row, col in maze:rooms() do
    if maze.tiles then
      maze:set_solid(row, col, rng:float() > open)
    end
    for next_row, next_col, _, side in maze:neighbors(row, col) do
      if next_row > row or (next_row == row and next_col > col) then
        if rng:float() < sealed then
          maze:set_sealed(row, col, side, true)
        elseif not maze.tiles then
          maze:set_wall(row, col, side, rng:float() > open)
        end
      end
    end
  end
  return maze
end

function samples.random_maze(rng, largest, options)
  return samples.scramble(
    mazekit.new(rng:integer(1, largest), rng:integer(1, largest), options),
    rng
  )
end

-- Gives a maze costs, one-way passages, both or neither.
function samples.roughen(maze, rng)
  local most, share = rng:pick { 1, 1, 2, 9, 255 }, rng:pick { 0, 0.05, 0.3 }
  for row, col in maze:rooms() do
    maze:set_cost(row, col, rng:integer(1, most))
    for _, _, _, side in maze:neighbors(row, col) do
      if rng:float() < share / 2 then
        maze:set_one_way(row, col, side)
      end
    end
  end
  return maze
end

-- Rooms like bricks, and like an L: corners lie on edges, and some rooms are not convex.
function samples.ells(rows, cols)
  local polygons = {}
  for y = 0, 2 * rows - 1, 2 do
    for x = y % 4 / 2, 2 * cols - 1, 2 do
      polygons[#polygons + 1] =
        { x, y, x + 1, y, x + 1, y + 1, x + 2, y + 1, x + 2, y + 2, x, y + 2 }
      polygons[#polygons + 1] = { x + 1, y, x + 2, y, x + 2, y + 1, x + 1, y + 1 }
    end
  end
  return polygons
end

-- Adds up to so many links and tunnels, wherever they fit.
function samples.rewire(maze, rng, count)
  local rooms = samples.rooms(maze)
  for _ = 1, count do
    local at, other = rng:pick(rooms), rng:pick(rooms)
    local ok, failure
    if maze.shape == "square" and not maze.tiles and rng:float() < 0.5 then
      ok, failure = pcall(maze.tunnel, maze, at.row, at.col, rng:pick { "horizontal", "vertical" })
    else
      ok, failure = pcall(maze.link, maze, at.row, at.col, other.row, other.col)
    end
    assert(ok or failure:find "bad tunnel" or failure:find "bad link" or at == other, failure)
  end
  return maze
end

-- A small maze of any shape, rooms or tiles, with a few rooms cut away. Half are not flat.
function samples.any_maze(rng, largest)
  local shape = rng:pick {
    "square",
    "square",
    "square",
    "square",
    "hex",
    "triangle",
    "polar",
    "voronoi",
    "ells",
  }
  local rows = rng:integer(2, shape == "polar" and math.ceil(largest / 2) or largest)
  local cols = shape ~= "polar" and rng:integer(2, largest) or nil
  local options, is_flat =
    { shape = shape, tiles = rng:float() < 0.5, seed = rng:integer(1, 99) }, rng:float() < 0.5
  if shape == "ells" then
    options.shape, rows = samples.ells(math.ceil(rows / 2), cols), nil
  elseif not is_flat and cols and rng:float() < 0.5 then
    options.floors, cols = rng:integer(2, 3), math.max(2, math.ceil(cols / 2))
  end
  if not is_flat and shape ~= "voronoi" and rows and cols and rng:float() < 0.4 then
    options.wrap = rng:pick { "horizontal", "vertical", "both" }
    rows, cols = math.max(4, rows - rows % 2), math.max(4, cols - cols % 2)
  end
  local maze = samples.rewire(
    mazekit.new(rows, cols, options),
    rng,
    is_flat and 0 or rng:integer(0, 2 * largest)
  )
  for _ = 1, rng:integer(0, 2) do
    local at = samples.any_room(maze, rng)
    maze:cut(at.row, at.col)
  end
  return samples.scramble(maze, rng)
end

function samples.is_flat_square(maze)
  return maze.shape == "square" and require("mazekit.core").is_flat(maze)
end

-- Each inner wall stands with this chance.
function samples.scattered(rows, cols, chance, rng)
  local maze = mazekit.new(rows, cols)
  for row, col in maze:rooms() do
    if col + 1 < cols then
      maze:set_wall(row, col, "east", rng:float() < chance)
    end
    if row + 1 < rows then
      maze:set_wall(row, col, "south", rng:float() < chance)
    end
  end
  return maze
end

-- A short digest of a text, the same on every Lua.
function samples.fingerprint(text)
  local hash = 0
  for index = 1, #text do
    hash = (hash * 257 + text:byte(index)) % 4294967291
  end
  return ("%08x"):format(hash)
end

function samples.some_rooms(maze, rng, most)
  local rooms = {}
  for index = 1, rng:integer(1, most) do
    rooms[index] = samples.any_room(maze, rng)
  end
  return rooms
end

return samples
