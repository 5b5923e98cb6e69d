-- Distance fields beyond the flat square grid, against the textbook search over adjacency arrays.
local adjacency = require "baselines.adjacency"
local core = require "mazekit.core"
local harness = require "harness"
local mazekit = require "mazekit"
local tables = require "mazekit.base.tables"

local KINDS = {
  { "weave", target = 1, { rows = 1000, cols = 1000, weave = 0.5 } },
  { "floors", target = 1, { rows = 500, cols = 500, floors = 4 } },
  { "hex", target = 1, { rows = 1000, cols = 1000, shape = "hex" } },
  { "polar", target = 1, { rows = 582, shape = "polar" } },
  { "triangle", { rows = 1000, cols = 1000, shape = "triangle" } },
  { "torus", { rows = 1000, cols = 1000, wrap = "both" } },
}

local TEXTURES = {
  { "backtracker", {} },
  { "kruskal", { algorithm = "kruskal" } },
  { "braided", { braid = 0.5 } },
}

local function arrays_of(maze)
  local first, neighbors = { 0 }, {}
  for row, col in maze:rooms() do
    for next_row, next_col, open in maze:neighbors(row, col) do
      neighbors[#neighbors + 1] = open and core.room_id(maze, next_row, next_col) or nil
    end
    first[#first + 1] = #neighbors
  end
  return adjacency(first, neighbors)
end

local function race(maze)
  local row = maze.rows // 2
  local col = maze:row_length(row) // 2
  local graph, field, from = arrays_of(maze), maze:distances(row, col), core.room_id(maze, row, col)
  graph:search(from)
  for at_row, at_col in maze:rooms() do
    assert(
      field:at(at_row, at_col) == graph:at(core.room_id(maze, at_row, at_col)),
      "the answers differ"
    )
  end
  -- stylua: ignore
  return harness.race(9, {
    function() maze:distances(row, col, { into = field }) end,
    function() graph:search(from) end,
  })
end

return function()
  -- stylua: ignore
  harness.heading("Distance field, a million rooms, ns a room",
    "maze", "mazekit", "adjacency arrays", "vs adjacency arrays")
  for _, kind in ipairs(KINDS) do
    for _, texture in ipairs(TEXTURES) do
      local maze = mazekit.generate(tables.merge(tables.merge(kind[2], texture[2]), { seed = 1 }))
      local ours, textbook = race(maze)
      local scale = 1e9 / core.grid_size(maze)
      local name = kind[1] .. ", " .. texture[1]
      harness.row(
        name,
        ours * scale,
        textbook * scale,
        harness.at_least(kind.target, textbook / ours)
      )
    end
  end
end
