-- Timing and reporting. Rivals take turns within each round, so that all meet the same noise.
local clock = require("mazekit.core").clock

local harness = { missed = 0 }

function harness.time(action)
  collectgarbage()
  local start = clock()
  action()
  return clock() - start
end

-- The median seconds of each function, after a round to warm up.
function harness.race(rounds, rivals)
  local times, medians = {}, {}
  for round = 0, rounds do
    for index, rival in ipairs(rivals) do
      times[index] = times[index] or {}
      times[index][round] = harness.time(rival)
    end
  end
  for index, list in ipairs(times) do
    table.sort(list)
    medians[index] = list[(rounds + 1) // 2]
  end
  return table.unpack(medians)
end

local function judge(ratio, met, target)
  harness.missed = harness.missed + (met and 0 or 1)
  return ("%.2fx (%s%s)"):format(ratio, met and "" or "MISSED: ", target)
end

function harness.at_least(target, ratio)
  return target and judge(ratio, ratio >= target, "≥ " .. target) or ("%.2fx"):format(ratio)
end

function harness.at_most(target, ratio)
  return judge(ratio, ratio <= target, "≤ " .. target)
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

return harness
