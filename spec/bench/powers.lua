-- What a larger budget of powers costs a distance field.
local core = require "mazekit.core"
local harness = require "harness"
local workloads = require "workloads"

local SIDE, CENTER, ROUNDS, MOST_BYTES = 1024, 512, 5, 16

-- The least budget with which every room is as near as it would be with no walls at all.
local function just_enough(maze)
  local most, fewest = 0, {}
  for _, down in ipairs { 1, -1 } do
    for _, right in ipairs { 1, -1 } do
      for row = CENTER, down > 0 and SIDE - 1 or 0, down do
        for col = CENTER, right > 0 and SIDE - 1 or 0, right do
          local function through(before, side)
            return before + (maze:has_wall(row, col, side) and 1 or 0)
          end
          local above = row ~= CENTER and through(fewest[col], down > 0 and "north" or "south")
          local beside = col ~= CENTER
            and through(fewest[col - right], right > 0 and "west" or "east")
          fewest[col] = math.min(above or beside or 0, beside or above or 0)
          most = math.max(most, fewest[col])
        end
      end
    end
  end
  return most
end

-- The field and the workspace, in bytes a room.
local function memory(maze, powers)
  local copy = maze:copy()
  collectgarbage()
  collectgarbage "stop"
  local before = core.engine_bytes()
  copy:distances(CENTER, CENTER, { powers = powers })
  local bytes = core.engine_bytes() - before
  collectgarbage "restart"
  return bytes / SIDE ^ 2
end

return function()
  local maze = workloads.maze("kruskal", SIDE)
  local budgets, rivals = { 1, 8, 64, just_enough(maze), 1000000000 }, {}
  for index, powers in ipairs(budgets) do
    rivals[index] = function()
      maze:distances(CENTER, CENTER, { powers = powers })
    end
  end
  local seconds = { harness.race(ROUNDS, rivals) }
  harness.heading(
    "Distance field with powers, kruskal, 1024 x 1024",
    "powers",
    "ms",
    "bytes a room",
    "memory vs 16 bytes",
    "time vs just enough"
  )
  for index, powers in ipairs(budgets) do
    local bytes = memory(maze, powers)
    harness.row(
      index == 4 and powers .. ", just enough" or powers,
      seconds[index] * 1e3,
      bytes,
      harness.at_most(1, bytes / MOST_BYTES),
      index == 5 and harness.at_most(1.25, seconds[5] / seconds[4]) or ""
    )
  end
end
