-- Fields and paths with powers, against a search over every (room, powers left).
local harness = require "harness"
local workloads = require "workloads"

local SIDE, CENTER, LAST = 1024, 512, 1023
local FIELD_BYTES, PATH_BYTES = 16, 64

-- For each maze: budgets, and how many times faster than the textbook they must be.
local FIELDS = {
  { "kruskal", { 1, 3 }, { 3, 3 }, { 8, 3 }, { 64, 8 } },
  { "braided", { 1, 3 }, { 3, 3 }, { 8, 3 }, { 64, 8 } },
  { "backtracker", { 1, 3 }, { 3, 3 }, { 8, 3 }, { 64, 2 } },
}
-- stylua: ignore
local PATHS = {
  { "kruskal", 1, 3 }, { "kruskal", 3, 3 }, { "kruskal", 8, 3 }, { "kruskal", 64, 4 }, { "kruskal", 128 },
  { "kruskal", 1000, 200 }, { "braided", 1, 3 }, { "braided", 3, 3 }, { "braided", 8, 3 },
  { "backtracker", 1, 3 }, { "backtracker", 3, 3 }, { "backtracker", 8, 3 },
}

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

local function field_with(powers)
  return function(maze)
    return maze:distances(CENTER, CENTER, { powers = powers })
  end
end

local function fields()
  -- stylua: ignore
  harness.heading("Distance field with powers, 1024 x 1024",
    "maze", "powers", "ms", "textbook, ms", "vs textbook", "bytes a room", "vs 16 bytes")
  for _, case in ipairs(FIELDS) do
    local maze = workloads.maze(case[1], SIDE)
    local plain = workloads.plain(maze)
    for index = 2, #case do
      local powers, target = table.unpack(case[index])
      local search, states = field_with(powers), plain:states(powers)
      -- stylua: ignore
      local ours, textbook = harness.race(powers < 64 and 7 or 1, {
        function() search(maze) end,
        function() plain:with_powers(states, CENTER, CENTER) end,
      })
      workloads.check_field(maze, search(maze), plain)
      local bytes = harness.memory(maze, search)
      -- stylua: ignore
      harness.row(case[1], powers, ours * 1e3, textbook * 1e3, harness.at_least(target, textbook / ours),
        bytes, harness.at_most(1, bytes / FIELD_BYTES))
    end
  end
end

local function large_budgets()
  local maze = workloads.maze("kruskal", SIDE)
  local enough = just_enough(maze)
  local budgets, rivals = { 128, enough - 1, enough, 1000000000 }, {}
  for index, powers in ipairs(budgets) do
    rivals[index] = function()
      field_with(powers)(maze)
    end
  end
  local seconds = { harness.race(5, rivals) }
  -- stylua: ignore
  harness.heading("Distance field with many powers, kruskal, 1024 x 1024",
    "powers", "ms", "time vs just enough", "bytes a room", "vs 16 bytes")
  for index, powers in ipairs(budgets) do
    local bytes = harness.memory(maze, field_with(powers))
    -- stylua: ignore
    harness.row(powers == enough and powers .. ", just enough" or powers, seconds[index] * 1e3,
      harness.at_most(powers > enough and 1.25 or nil, seconds[index] / seconds[3]),
      bytes, harness.at_most(1, bytes / FIELD_BYTES))
  end
end

local function paths()
  -- stylua: ignore
  harness.heading("Path with powers, corner to corner, 1024 x 1024",
    "maze", "powers", "ms", "textbook, ms", "vs textbook", "bytes a room", "vs 64 bytes")
  for _, case in ipairs(PATHS) do
    local maze = workloads.maze(case[1], SIDE)
    local plain = workloads.plain(maze)
    local powers, states = case[2], plain:states(case[2])
    local function search(subject)
      return (subject or maze):path(0, 0, LAST, LAST, { powers = powers })
    end
    local function search_plainly()
      plain:with_powers(states, 0, 0, LAST, LAST)
    end
    local ours, textbook
    if powers <= 64 then
      ours, textbook = harness.race(powers < 64 and 7 or 1, { search, search_plainly })
    else -- the textbook takes up to a minute
      ours, textbook = harness.race(3, { search }), harness.time(search_plainly)
    end
    assert(search().steps == plain:at(LAST, LAST), "the answers differ")
    local bytes = harness.memory(maze, search)
    -- stylua: ignore
    harness.row(case[1], powers, ours * 1e3, textbook * 1e3, harness.at_least(case[3], textbook / ours),
      bytes, harness.at_most(1, bytes / PATH_BYTES))
  end
end

return function()
  fields()
  large_budgets()
  paths()
end
