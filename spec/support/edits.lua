-- Random walkers, and random edits of every kind.
local samples = require "spec.support.samples"

local edits = {}

local NAMES = { "mud", "chasm", "grate", "door" }
local TERRAIN = { "mud", "chasm", "grate", "door:shut", "door:2", "mud:true" }

local function any_side(maze, at, rng)
  local sides = {}
  for _, _, _, side in maze:neighbors(at.row, at.col) do
    sides[#sides + 1] = side
  end
  return rng:pick(sides)
end

-- Kinds are listed as often as they should come.
edits.ALL = {
  "wall",
  "wall",
  "wall",
  "wall",
  "mark",
  "mark",
  "mark",
  "unmark",
  "cost",
  "seal",
  "one_way",
  "rare",
}

local MAKE = {}

function MAKE.wall(maze, at, side, rng)
  if maze.tiles then
    maze:set_solid(at.row, at.col, rng:float() < 0.25)
  elseif side then
    maze:set_wall(at.row, at.col, side, rng:float() < 0.2)
  end
end

function MAKE.mark(maze, at, side, rng)
  local value = rng:pick { true, "shut", "open", 2 }
  maze:mark(
    rng:pick(NAMES),
    at.row,
    at.col,
    { side = rng:float() < 0.3 and side or nil, value = value }
  )
end

function MAKE.unmark(maze, _, _, rng)
  local mark = rng:pick(maze:marks())
  return mark and maze:unmark(mark.name, mark.row, mark.col, mark.side)
end

function MAKE.cost(maze, at, _, rng)
  maze:set_cost(at.row, at.col, rng:pick { 1, 1, 2, 7 })
end

function MAKE.seal(maze, at, side, rng)
  return side and maze:set_sealed(at.row, at.col, side, rng:float() < 0.5)
end

function MAKE.one_way(maze, at, side, rng)
  return side and maze:set_one_way(at.row, at.col, side, rng:float() < 0.5)
end

function MAKE.rare(maze, at, _, rng)
  local kind = rng:integer(1, 4)
  if kind == 1 and #samples.rooms(maze) > 6 then
    maze:cut(at.row, at.col)
  elseif kind == 2 then
    samples.rewire(maze, rng, 1)
  elseif kind == 3 then
    maze:set_costs(function()
      return 1
    end)
  else
    maze.goals = { at }
  end
end

function edits.make(maze, rng, kinds)
  local at = samples.any_room(maze, rng)
  MAKE[rng:pick(kinds or edits.ALL)](maze, at, any_side(maze, at, rng), rng)
end

-- Mostly open, so that a large body has somewhere to go.
function edits.any_maze(rng, largest)
  if rng:float() < 0.5 then
    return samples.any_maze(rng, largest)
  end
  local maze = require("mazekit").new(
    rng:integer(4, largest),
    rng:integer(4, largest),
    { tiles = rng:float() < 0.7 }
  )
  for row, col in maze:rooms() do
    for _, _, _, side in maze:neighbors(row, col) do
      if not maze.tiles then
        maze:set_wall(row, col, side, rng:float() < 0.05)
      end
    end
    if maze.tiles then
      maze:set_solid(row, col, rng:float() < 0.1)
    end
  end
  return maze
end

function edits.any_walker(maze, rng)
  local options = { solid = { rng:pick(TERRAIN) }, open = { rng:pick(TERRAIN), rng:pick(TERRAIN) } }
  options.costs = rng:float() < 0.5
      and { [rng:pick(TERRAIN)] = 3, [rng:pick(TERRAIN)] = 5, grate = 1 }
    or nil
  if maze.shape == "square" then
    options.size = not maze.wrap and rng:pick { 1, 1, 2, 2, 3 } or 1
    options.diagonal = rng:float() < 0.5 or nil
    options.cut_corners = options.diagonal and rng:float() < 0.5 or nil
    options.diagonal_cost = options.diagonal and rng:pick { 1, 1.5, false } or nil
  end
  return options
end

return edits
