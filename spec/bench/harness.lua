-- Timing and reporting. Rivals take turns within each round, so that all meet the same noise.
local core = require "mazekit.core"

local harness = { missed = 0 }

function harness.time(action)
  collectgarbage()
  local start = core.clock()
  action()
  return core.clock() - start
end

-- The median seconds of each function, after a round to warm up.
function harness.race(rounds, rivals)
  local seconds, medians = {}, {}
  for round = 0, rounds do
    for index, rival in ipairs(rivals) do
      seconds[index] = seconds[index] or {}
      seconds[index][round] = harness.time(rival)
    end
  end
  for index, list in ipairs(seconds) do
    table.sort(list)
    medians[index] = list[(rounds + 1) // 2]
  end
  return table.unpack(medians)
end

local function times(ratio)
  return (ratio < 10 and "%.2fx" or ratio < 100 and "%.1fx" or "%.0fx"):format(ratio)
end

local function judge(ratio, met, target)
  harness.missed = harness.missed + (met and 0 or 1)
  return ("%s (%s%s)"):format(times(ratio), met and "" or "MISSED: ", target)
end

function harness.at_least(target, ratio)
  return target and judge(ratio, ratio >= target, "≥ " .. target) or times(ratio)
end

function harness.at_most(target, ratio)
  return target and judge(ratio, ratio <= target, "≤ " .. target) or times(ratio)
end

-- The tables are Markdown, as docs/performance.md has them.
function harness.row(...)
  local cells = {}
  for index, cell in ipairs { ... } do
    cells[index] = math.type(cell) == "float" and ("%.1f"):format(cell) or cell
  end
  print("| " .. table.concat(cells, " | ") .. " |")
  io.stdout:flush()
end

function harness.heading(title, ...)
  print("\n" .. title .. "\n")
  harness.row(...)
  print(("|---"):rep(select("#", ...)) .. "|")
end

-- The engine's growth during `action`, in bytes a room of a fresh copy of the maze.
function harness.memory(maze, action)
  local copy = maze:copy()
  collectgarbage()
  collectgarbage "stop"
  local before = core.engine_bytes()
  action(copy)
  local bytes = core.engine_bytes() - before
  collectgarbage "restart"
  return bytes / (maze.rows * maze.cols)
end

return harness
