-- The mazes that the benchmark runs on.
local baselines = require "baselines"
local core = require "mazekit.core"
local mazekit = require "mazekit"

local workloads = {}

local function scattered(side, chance)
  local maze, rng = mazekit.new(side, side), mazekit.rng(1)
  for row = 0, side - 1 do
    for col = 0, side - 2 do
      maze:set_wall(row, col, "east", rng:float() < chance)
      maze:set_wall(col, row, "south", rng:float() < chance)
    end
  end
  return maze
end

function workloads.maze(name, side)
  if name == "scattered" or name == "open" then
    return scattered(side, name == "open" and 0 or 0.3)
  elseif name == "braided" then
    return mazekit.generate { rows = side, cols = side, seed = 1, braid = 0.5 }
  end
  return mazekit.generate { rows = side, cols = side, seed = 1, algorithm = name }
end

-- The same maze, as the baselines hold it.
function workloads.plain(maze)
  return baselines.maze(maze.rows, maze.cols, core.wall_plane(maze, 1), core.wall_plane(maze, 2))
end

-- Raises unless a baseline's last search gave the field's distances.
function workloads.check_field(maze, field, baseline)
  for row, col in maze:rooms() do
    assert((field:at(row, col) or -1) == baseline:at(row, col), "the answers differ")
  end
end

return workloads
