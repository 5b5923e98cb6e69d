-- The mazes that the benchmark runs on.
local baselines = require "baselines"
local core = require "mazekit.core"
local mazekit = require "mazekit"

local workloads = {}

local function scattered(rows, cols, chance)
  local maze, rng = mazekit.new(rows, cols), mazekit.rng(1)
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

function workloads.maze(name, rows, cols)
  cols = cols or rows
  if name == "scattered" or name == "open" then
    return scattered(rows, cols, name == "open" and 0 or 0.3)
  elseif name == "braided" then
    return mazekit.generate { rows = rows, cols = cols, seed = 1, braid = 0.5 }
  elseif name == "wide" then
    return mazekit
      .generate({ rows = rows // 4, cols = cols // 4, seed = 1 })
      :to_tiles { corridor = 3 }
  end
  return mazekit.generate { rows = rows, cols = cols, seed = 1, algorithm = name }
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
