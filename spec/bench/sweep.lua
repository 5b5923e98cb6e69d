-- Looks for cliffs: wherever the kernel that the engine picks is slower than its plain one.
local harness = require "harness"
local keep_plain = require "baselines.keep_plain"
local workloads = require "workloads"

local TEXTURES = { "backtracker", "kruskal", "braided", "scattered", "open", "wide" }
local SIZES = { { 320, 320 }, { 640, 160 }, { 12800, 8 }, { 8, 12800 } }
local BUDGETS = { 0, 1, 8, 16, 24, 64, 300 }
local MOST = 1.5

local function search_of(maze, query, from, powers)
  local options, to = { powers = powers }, maze.goals[1]
  options.into = query == "field" and maze:distances(from.row, from.col) or nil
  return function()
    if query == "field" then
      return maze:distances(from.row, from.col, options)
    end
    return maze:path(from.row, from.col, to.row, to.col, options)
  end
end

-- One round, unless that looks bad, since among hundreds of single timings some are noise.
local function ratio_of(picked, plain)
  local ours, theirs = harness.time(picked), harness.time(plain)
  if ours > 1.2 * theirs then
    ours, theirs = harness.race(5, { picked, plain })
  end
  return ours / theirs
end

local function sweep_maze(maze, worst)
  local plain = maze:place("corners"):copy()
  plain:distances(plain.start.row, plain.start.col)
  keep_plain(plain)
  local middle = { row = maze.rows // 8 * 4 + 1, col = maze.cols // 8 * 4 + 1 }
  for _, start in ipairs { { "a corner", maze.start }, { "the middle", middle } } do
    for _, powers in ipairs(BUDGETS) do
      for query, record in pairs(worst) do
        local ratio = ratio_of(
          search_of(maze, query, start[2], powers),
          search_of(plain, query, start[2], powers)
        )
        record.cases, record.logs = record.cases + 1, record.logs + math.log(ratio)
        if ratio > record.ratio then
          record.ratio, record.where =
            ratio, ("%d x %d, from %s, %d powers"):format(maze.rows, maze.cols, start[1], powers)
        end
      end
    end
  end
end

return function()
  -- stylua: ignore
  harness.heading("Time against the plain kernels",
    "maze", "query", "cases", "geometric mean", "worst")
  for _, texture in ipairs(TEXTURES) do
    local worst =
      { field = { ratio = 0, cases = 0, logs = 0 }, path = { ratio = 0, cases = 0, logs = 0 } }
    for _, size in ipairs(SIZES) do
      sweep_maze(workloads.maze(texture, size[1], size[2]), worst)
    end
    for _, query in ipairs { "field", "path" } do
      local record = worst[query]
      -- stylua: ignore
      harness.row(texture, query, record.cases, harness.at_most(nil, math.exp(record.logs / record.cases)),
        harness.at_most(MOST, record.ratio))
      if record.ratio > MOST then
        io.stderr:write(("the worst %s of %s: %s\n"):format(query, texture, record.where))
      end
    end
  end
end
