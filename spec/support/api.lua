-- Everything that a script can reach, for the specs that go through all of it.
local core = require "mazekit.core"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

local api = {}

-- A new one of each class, by name.
function api.objects()
  local maze, board = samples.maze(), mazekit.mazer.parse(samples.BOARD)
  maze.start, maze.goals = { row = 0, col = 0 }, { { row = 4, col = 4 } }
  return {
    maze = maze,
    path = maze:path(0, 0, 4, 1, { powers = 2 }),
    field = maze:distances(0, 0),
    index = maze:copy():index(),
    rng = mazekit.rng(1),
    board = board,
    carver = core.new_carver(mazekit.new(2, 3), (mazekit.rng(1))),
    solver = mazekit.solver(maze),
    stepper = mazekit.stepper { rows = 3, cols = 3, seed = 1 },
    puzzle = mazekit.puzzles.pick { rows = 3, cols = 5, seed = 1 },
    walk = mazekit.game.new(maze, { powers = 1 }),
    crossing = mazekit.game.new(board),
  }
end

function api.modules()
  return {
    mazekit = mazekit,
    ["mazekit.game"] = mazekit.game,
    ["mazekit.mazer"] = mazekit.mazer,
    ["mazekit.puzzles"] = mazekit.puzzles,
  }
end

-- The functions of a module, or the methods of an object of that class, by name.
function api.functions(owner, class)
  local found = {}
  local holder = type(owner) == "userdata" and core.methods[class] or getmetatable(owner) or owner
  for name, value in pairs(holder) do
    found[name] = type(value) == "function" and not name:find "^__" and value or nil
  end
  return found
end

return api
