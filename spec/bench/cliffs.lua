-- Work that should cost about what its easy twin does.
local harness = require "harness"
local mazekit = require "mazekit"
local run_sandboxed = require "mazekit.runner"

local READ_TEXT = [[
  local mazekit = require "mazekit"
  local text = mazekit.generate({ rows = 300, cols = 300, seed = 5 }):render()
  for _ = 1, 5 do mazekit.parse(text) end
]]

local function cropping(size)
  local maze = mazekit.new(size, size)
  for row, col in maze:rooms() do
    maze:mark("coin", row, col)
  end
  return function()
    for _ = 1, 200 do
      maze:crop(0, 0, 4, 4)
    end
  end
end

local function undoing(moves)
  local board = mazekit.mazer.parse "..|..\n.....\n....."
  return function()
    for _ = 1, 10000 / moves do
      local game = mazekit.game.new(board)
      for _ = 1, moves do
        game:send(0)
      end
      repeat
      until not game:undo()
    end
  end
end

local function dungeon(locks)
  return assert(mazekit.dungeon { rows = 707, cols = 707, seed = 1, locks = locks })
end

return function()
  harness.heading(
    "Work against its easy twin, ms",
    "work",
    "its twin",
    "ms",
    "twin, ms",
    "time vs twin"
  )
  -- stylua: ignore
  for _, case in ipairs {
    { "a 4 x 4 crop of 300 x 300 marks", "of 30 x 30", 2, 9, cropping(300), cropping(30) },
    { "undoing games of 1,000 moves on a board", "as many moves, in games of 100", 2, 9, undoing(1000), undoing(100) },
    { "reading 300 x 300 text in the sandbox", "outside it", 3, 5,
      function() assert(run_sandboxed(READ_TEXT, "read", 2 ^ 28, 60)) end, assert(load(READ_TEXT)) },
    { "a 707 x 707 dungeon with 3 locks", "locking it afterward", 3, 1,
      function() dungeon(3) end, function() assert(dungeon(0):locks(3)) end },
  } do
    local hard, easy = harness.race(case[4], { case[5], case[6] })
    harness.row(case[1], case[2], hard * 1e3, easy * 1e3, harness.at_most(case[3], hard / easy))
  end
end
