-- Live fields against new ones, and walkers against mazes built by hand for them.
local harness = require "harness"
local mazekit = require "mazekit"
local tables = require "mazekit.base.tables"

local SIDE, EDITS = 1024, 2000
local MIDDLE = math.floor(SIDE / 2)

local function scattered(side, has_costs)
  local maze, rng, middle =
    mazekit.new(side, side, { tiles = true }), mazekit.rng(1), math.floor(side / 2)
  for row, col in maze:rooms() do
    maze:set_solid(
      row,
      col,
      rng:float() < 0.2 and math.abs(row - middle) + math.abs(col - middle) > 2
    )
  end
  return has_costs and maze:set_costs(function()
    return rng:integer(1, 4)
  end) or maze
end

local function repairs(name, maze, options)
  local live, rng =
    maze:distances(MIDDLE, MIDDLE, tables.merge(options, { live = true })), mazekit.rng(2)
  local into = tables.merge(options, { into = maze:distances(0, 0) })
  local function flip(row, col)
    maze:set_solid(row, col, not maze:is_solid(row, col))
  end
  local function seal_source()
    flip(MIDDLE - 1, MIDDLE)
    flip(MIDDLE + 1, MIDDLE)
    flip(MIDDLE, MIDDLE - 1)
    flip(MIDDLE, MIDDLE + 1)
    live:at(0, 0)
  end
  local function search()
    maze:distances(MIDDLE, MIDDLE, into)
  end
  local new, edits = harness.race(5, {
    search,
    function() -- each tile is flipped and flipped back, so that a fifth stay solid
      for _ = 1, EDITS / 2 do
        local row, col = rng:integer(0, SIDE - 1), rng:integer(0, SIDE - 1)
        for _ = 1, 2 do
          flip(row, col)
          live:at(0, 0)
        end
      end
    end,
  })
  local worst = {}
  for round = 1, 7 do
    worst[round] = math.max(harness.time(seal_source), (harness.time(seal_source)))
      / harness.time(search)
  end
  table.sort(worst)
  harness.row(
    name,
    new * 1e3,
    edits / EDITS * 1e6,
    harness.at_least(100, new / edits * EDITS),
    harness.at_most(2, worst[4])
  )
end

local function by_hand(maze, walker)
  local built = mazekit.new(SIDE, SIDE, { tiles = true })
  for row, col in maze:rooms() do
    built:set_solid(row, col, not walker:fits(row, col))
  end
  return built:set_costs(function(row, col)
    return walker:cost(row, col)
  end)
end

local function walking(name, maze, terrain, options)
  local walker = maze:walker(tables.merge(terrain, options))
  local built = by_hand(maze, walker)
  local row, col = built:distances(MIDDLE, MIDDLE):farthest()
  -- stylua: ignore
  local field, hand_field, path, hand_path = harness.race(25, {
    function() walker:distances(MIDDLE, MIDDLE) end,
    function() built:distances(MIDDLE, MIDDLE, options) end,
    function() assert(walker:path(MIDDLE, MIDDLE, row, col)) end,
    function() assert(built:path(MIDDLE, MIDDLE, row, col, options)) end,
  })
  local bytes = harness.memory(maze, function(copy)
    local own = copy:walker(terrain)
    return own, own:fits(0, 0)
  end)
  harness.row(
    name,
    field * 1e3,
    harness.at_most(1.1, field / hand_field),
    harness.at_most(1.1, path / hand_path),
    harness.at_most(4, bytes)
  )
end

local function reading()
  local maze = scattered(256)
  local field, list = maze:distances(128, 128), {}
  -- stylua: ignore
  local search, filling, distances, rooms, steps = harness.race(25, {
    function() maze:distances(128, 128, { into = field }) end,
    function() for room = 1, 256 * 256 do list[room] = room end end,
    function() field:all_distances(list) end,
    function() field:all_next_rooms(list) end,
    function() for row, col in maze:rooms() do field:next_step(row, col) end end,
  })
  harness.heading("Reading a field of 256 x 256", "by", "time vs the search", "vs next_step")
  harness.row("a Lua loop that only fills a list", harness.at_most(nil, filling / search), "")
  for _, row in ipairs { { "all_distances", distances }, { "all_next_rooms", rooms } } do
    harness.row(row[1], harness.at_most(nil, row[2] / search), harness.at_least(5, steps / row[2]))
  end
end

return function()
  harness.heading(
    "Live fields, 1024 x 1024 tiles, a fifth solid",
    "field",
    "new, ms",
    "an edit and a read, µs",
    "vs new",
    "sealing or freeing the source, time vs new"
  )
  repairs("plain", scattered(SIDE), {})
  repairs("diagonals", scattered(SIDE), { diagonal = true })
  repairs("costs", scattered(SIDE, true), {})
  repairs("both, toward", scattered(SIDE, true), { diagonal = true, toward = true })

  local maze, rng = mazekit.new(SIDE, SIDE, { tiles = true }), mazekit.rng(3)
  for _ = 1, SIDE * SIDE / 20 do
    maze:mark(
      rng:pick { "chasm", "mud" },
      rng:integer(0, MIDDLE - 3) + rng:pick { 0, MIDDLE + 2 },
      rng:integer(0, SIDE - 1)
    )
  end
  harness.heading(
    "Walkers against a maze built by hand, 1024 x 1024",
    "walker",
    "field, ms",
    "field, time vs by hand",
    "path, time vs by hand",
    "memory vs a byte a room"
  )
  walking("solid marks", maze, { solid = { "chasm" } }, {})
  walking("and costs", maze, { solid = { "chasm" }, costs = { mud = 3 } }, {})
  walking("size 2, diagonals", maze, { solid = { "chasm" }, size = 2 }, { diagonal = true })
  reading()
end
