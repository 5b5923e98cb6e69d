-- What one small feature costs a search, and what costs do to a search with powers.
local harness = require "harness"
local workloads = require "workloads"

local SIDE, LAST, CENTER = 512, 511, 256

local function searching(maze, query, options)
  return function()
    for _ = 1, 5 do
      if query == "path" then
        assert(maze:path(0, 0, LAST, LAST, options))
      else
        maze:distances(CENTER, CENTER, options)
      end
    end
  end
end

local function one_feature(query, most)
  local names = {}
  for index, feature in ipairs(workloads.FEATURES) do
    names[index] = feature.name
  end
  local title = "A %s after one small feature, 512 x 512: time vs without"
  harness.heading(title:format(query), "maze", "without, ms", table.unpack(names))
  for _, texture in ipairs { "backtracker", "kruskal", "5% braided", "braided" } do
    local maze = workloads.maze(texture, SIDE):place "corners"
    local rivals = { searching(maze, query) }
    for index, feature in ipairs(workloads.FEATURES) do
      local copy = maze:copy()
      rivals[index + 1] = searching(copy, query, feature.add(copy))
    end
    local figures = { harness.race(11, rivals) }
    for index = 2, #figures do
      figures[index] = harness.at_most(most, figures[index] / figures[1])
    end
    harness.row(texture, ("%.2f"):format(figures[1] * 200), table.unpack(figures, 2))
  end
end

local function powers_with_costs()
  -- stylua: ignore
  harness.heading("A path with powers and costs 1 to 9, braided, 512 x 512",
    "powers", "ms", "bytes a room", "vs 64 bytes")
  local maze = workloads.add_costs(workloads.maze("braided", SIDE))
  for _, powers in ipairs { 1, 8, 64 } do
    local function search(subject)
      return (subject or maze):path(0, 0, LAST, LAST, { powers = powers })
    end
    local bytes = harness.memory(maze, search)
    harness.row(powers, harness.race(3, { search }) * 1e3, bytes, harness.at_most(1, bytes / 64))
  end
end

return function()
  one_feature("path", 2)
  one_feature "field"
  powers_with_costs()
end
