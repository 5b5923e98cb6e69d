-- Loading, saving and drawing, and how their time grows.
local harness = require "harness"
local mazekit = require "mazekit"
local workloads = require "workloads"

local SIDE, TEN_TIMES = 1024, 3238

local function against_search(file)
  local maze = workloads.maze("kruskal", SIDE)
  local plain = workloads.plain(maze)
  assert(maze:save(file))
  -- stylua: ignore
  local load, search = harness.race(7, {
    function() assert(mazekit.load(file)) end,
    function() plain:textbook(0, 0) end,
  })
  harness.heading("Loading `#` text, 1024 x 1024", "ms", "textbook search, ms", "time vs search")
  harness.row(load * 1e3, search * 1e3, harness.at_most(10, load / search))
end

local function growth(file)
  local mazes = { workloads.maze("backtracker", SIDE), workloads.maze("backtracker", TEN_TIMES) }
  harness.heading(
    "Files, ms for a million rooms",
    "format",
    "save",
    "load",
    "a room, ten million vs one: save",
    "load"
  )
  for _, format in ipairs { "hash", "plus", "box", "csv", "maze", "svg", "png" } do
    local saves, loads, reads = {}, {}, format ~= "svg"
    for index, maze in ipairs(mazes) do
      -- stylua: ignore start
      saves[index] = harness.time(function() assert(maze:save(file, { format = format })) end)
      loads[index] = reads and harness.time(function() assert(mazekit.load(file)) end)
      -- stylua: ignore end
    end
    harness.row(
      format,
      saves[1] * 1e3,
      reads and loads[1] * 1e3 or "",
      harness.at_most(2, saves[2] / saves[1] / 10),
      reads and harness.at_most(2, loads[2] / loads[1] / 10) or ""
    )
  end
end

local function against_text(file)
  local maze = workloads.maze("backtracker", SIDE)
  local function saving(format)
    return function()
      assert(maze:save(file, { format = format }))
    end
  end
  local text, svg, png = harness.race(3, { saving "hash", saving "svg", saving "png" })
  harness.heading("Drawing 1024 x 1024", "format", "ms", "time vs `#` text")
  harness.row("svg", svg * 1e3, harness.at_most(13, svg / text))
  harness.row("png", png * 1e3, harness.at_most(13, png / text))
end

return function()
  local file = os.tmpname()
  against_search(file)
  against_text(file)
  growth(file)
  os.remove(file)
end
