-- Which of the equally good answers each search returns, at sizes that reach every kernel.
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local text = require "spec.fingerprints.text"

local function generated(options)
  return function(shape, side)
    return mazekit.generate {
      shape = shape,
      rows = shape == "polar" and math.floor(side / 2) or side,
      cols = shape ~= "polar" and side or nil,
      algorithm = options.algorithm,
      braid = options.braid,
      seed = 1,
    }
  end
end

local function tiles(solid_share)
  return function(shape, side)
    local blank, rng = generated {}(shape, side), mazekit.rng(1)
    local maze = mazekit.new(blank.rows, blank.cols, { shape = shape, tiles = true })
    for row, col in maze:rooms() do
      maze:set_solid(row, col, rng:float() < solid_share)
    end
    return maze
  end
end

local TEXTURES = {
  { "perfect", generated { algorithm = "kruskal" } },
  { "braided", generated { braid = 0.7 } },
  { "rubble", tiles(0.3) },
  { "open", tiles(0.01) },
}

local function floor_rooms(maze, count)
  local rooms = {}
  for _, at in ipairs(mazekit.rng(2):shuffle(samples.rooms(maze))) do
    rooms[#rooms + 1] = #rooms < count and not maze:is_solid(at.row, at.col) and at or nil
  end
  return rooms
end

local function search(make, shape, side)
  local maze, found = make(shape, side), {}
  local function note(answer)
    found[#found + 1] = answer
  end
  local rooms, index = floor_rooms(maze, 6), maze:index()
  maze.goals = { rooms[4], rooms[5], rooms[6] }
  for pair = 1, 3 do
    local r1, c1, r2, c2 =
      rooms[pair].row, rooms[pair].col, rooms[7 - pair].row, rooms[7 - pair].col
    for _, powers in ipairs { 0, 1, 3, math.huge } do
      note(text.path(maze:path(r1, c1, r2, c2, { powers = powers })))
      note(text.path(maze:path_to_goal(r1, c1, { powers = powers })))
      note(text.values(maze:distances(r1, c1, { powers = powers }):farthest()))
    end
    note(text.path(maze:rival_path(r1, c1, r2, c2, { powers = 2 })))
    note(text.path(index:path(r1, c1, r2, c2)))
    note(text.place(maze:best_break(r1, c1, r2, c2)))
    note(text.values(maze:distances(r1, c1):next_step(r2, c2)))
    note(text.values(maze:distances(r1, c1, { max_steps = 4 }):nearest(r2, c2)))
  end
  local _, from, to = maze:diameter()
  note(text.place(from) .. text.place(to))
  return found
end

local function search_by_cost(make, shape, side, roughens)
  local maze, found = make(shape, side), {}
  local rooms, diagonal = floor_rooms(maze, 6), shape == "square" or nil
  if roughens then
    maze:set_costs(function(row, col)
      return 1 + (row * 7 + col * col) % 3
    end)
    maze:set_one_way(1, 1, (select(4, maze:neighbors(1, 1)())))
  end
  for pair = 1, 3 do
    local from, to = rooms[pair], rooms[7 - pair]
    for _, options in ipairs {
      { diagonal = diagonal },
      { diagonal = diagonal, cut_corners = diagonal, powers = 2 },
      { avoid = { rooms[pair % 3 + 1] } },
    } do
      found[#found + 1] = text.path(maze:path(from.row, from.col, to.row, to.col, options))
    end
    local field = maze:distances(from.row, from.col, { diagonal = diagonal })
    found[#found + 1] = text.values(field:next_step(to.row, to.col))
    found[#found + 1] = text.values(maze:flee_from({ from }):next_step(to.row, to.col))
    found[#found + 1] = text.values(maze:visible(from.row, from.col):count())
  end
  return found
end

-- Long enough for the bound and a thinned log.
local function long_search(powers)
  local maze = mazekit.generate { rows = 100, cols = 100, seed = 1 }
  return { text.path(maze:solve { powers = powers }) }
end

return function(case)
  for _, shape in ipairs { "square", "hex", "triangle", "polar" } do
    for _, texture in ipairs(TEXTURES) do
      for _, side in ipairs(shape == "square" and { 12, 40 } or { 16 }) do
        case(("%s %s %d"):format(shape, texture[1], side), search, texture[2], shape, side)
      end
    end
  end
  for _, powers in ipairs { 16, 24, 40 } do
    case("long " .. powers, long_search, powers)
  end
  for _, shape in ipairs { "square", "hex", "polar" } do
    for _, texture in ipairs { TEXTURES[2], TEXTURES[4] } do
      case(("%s %s by cost"):format(shape, texture[1]), search_by_cost, texture[2], shape, 30)
      case(("%s %s rough"):format(shape, texture[1]), search_by_cost, texture[2], shape, 30, true)
    end
  end
end
