-- Distance fields from the center, against the textbook search and Boost Graph.
local harness = require "harness"
local workloads = require "workloads"

local SIDE, CENTER, ROUNDS = 1024, 512, 21

local TARGETS = {
  { "backtracker", textbook = 3, boost = 5 },
  { "kruskal", textbook = 3, boost = 5 },
  { "braided", textbook = 3, boost = 5 },
  { "scattered", textbook = 1.5 },
  { "open", textbook = 0.9 },
}

local function check_answers(maze, field, plain)
  for _, search in ipairs { plain.textbook, plain.boost } do
    search(plain, CENTER, CENTER)
    for row, col in maze:rooms() do
      assert((field:at(row, col) or -1) == plain:at(row, col), "the answers differ")
    end
  end
end

return function()
  harness.heading(
    "Distance field, 1024 x 1024, ns a room",
    "maze",
    "mazekit",
    "new field",
    "textbook",
    "Boost",
    "vs textbook",
    "vs Boost"
  )
  for _, target in ipairs(TARGETS) do
    local maze = workloads.maze(target[1], SIDE)
    local plain, field = workloads.plain(maze), maze:distances(CENTER, CENTER)
    check_answers(maze, field, plain)
    -- stylua: ignore
    local ours, fresh, textbook, boost = harness.race(ROUNDS, {
      function() maze:distances(CENTER, CENTER, { into = field }) end,
      function() maze:distances(CENTER, CENTER) end,
      function() plain:textbook(CENTER, CENTER) end,
      function() plain:boost(CENTER, CENTER) end,
    })
    local ns = 1e9 / SIDE ^ 2
    harness.row(
      target[1],
      ours * ns,
      fresh * ns,
      textbook * ns,
      boost * ns,
      harness.at_least(target.textbook, textbook / ours),
      harness.at_least(target.boost, boost / ours)
    )
  end
end
