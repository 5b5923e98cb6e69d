-- Distance fields from the center, against the textbook search and other libraries.
local harness = require "harness"
local tables = require "mazekit.base.tables"
local workloads = require "workloads"

local TARGETS = {
  { "backtracker", textbook = 5.5, boost = 7, large = 3 },
  { "kruskal", textbook = 5.5, boost = 7, large = 3 },
  { "braided", textbook = 5.5, boost = 7, large = 3 },
  { "scattered", textbook = 3 },
  { "open", textbook = 2 },
}

-- Nanoseconds a room: mazekit into an old field and a new one, the textbook, then each peer.
local function race(name, side, rounds, peers)
  local center, maze = side // 2, workloads.maze(name, side)
  local plain, field = workloads.plain(maze), maze:distances(center, center)
  plain:textbook(center, center)
  workloads.check_field(maze, field, plain)
  -- stylua: ignore
  local rivals = {
    function() maze:distances(center, center, { into = field }) end,
    function() maze:distances(center, center) end,
    function() plain:textbook(center, center) end,
  }
  local slow_peers = {} -- timed once
  for _, peer in ipairs(peers) do
    local graph = plain:graph(peer)
    local function search()
      graph:search(center, center)
    end
    rivals[#rivals + 1] = peer == "Boost" and search or nil
    local seconds = harness.time(search)
    slow_peers[#slow_peers + 1] = peer ~= "Boost" and seconds or nil
    workloads.check_field(maze, field, graph)
  end
  local figures = tables.join({ harness.race(rounds, rivals) }, slow_peers)
  for index, seconds in ipairs(figures) do
    figures[index] = seconds * 1e9 / side ^ 2
  end
  return table.unpack(figures)
end

return function()
  -- stylua: ignore
  harness.heading("Distance field, 1024 x 1024, ns a room",
    "maze", "mazekit", "new field", "textbook", "Boost", "igraph", "libtcod", "vs textbook", "vs Boost")
  for _, target in ipairs(TARGETS) do
    local ours, fresh, textbook, boost, igraph, libtcod =
      race(target[1], 1024, 15, { "Boost", "igraph", "libtcod" })
    -- stylua: ignore
    harness.row(target[1], ours, fresh, textbook, boost, igraph, libtcod,
      harness.at_least(target.textbook, textbook / ours), harness.at_least(target.boost, boost / ours))
  end
  -- stylua: ignore
  harness.heading("Distance field, 4096 x 4096, ns a room",
    "maze", "mazekit", "new field", "textbook", "vs textbook")
  for _, target in ipairs(TARGETS) do
    if target.large then
      local ours, fresh, textbook = race(target[1], 4096, 3, {})
      harness.row(target[1], ours, fresh, textbook, harness.at_least(target.large, textbook / ours))
    end
  end
end
