-- Mazer's winning rows, against playing each row in C.
local baselines = require "baselines"
local harness = require "harness"
local mazer = require("mazekit").mazer

local SIDE = 4096

return function()
  -- stylua: ignore
  harness.heading("Mazer's winners, 4096 x 4096, µs",
    "board", "winning rows", "mazekit", "playing each row", "vs playing")
  for _, case in ipairs { { "no `\\|`", odds = 0, target = 50 }, { "standard", odds = 0.1 } } do
    local rules = mazer.rules()
    rules.obstacles[1].odds = case.odds
    local board = mazer.generate { rows = SIDE, cols = SIDE, seed = 1, rules = rules }
    local spaces = tostring(board):gsub("\n", "")
    local count = #board:winners()
    assert(count == baselines.winners(spaces, SIDE, SIDE), "the answers differ")
    -- stylua: ignore
    local ours, textbook = harness.race(11, {
      function() board:winners() end,
      function() baselines.winners(spaces, SIDE, SIDE) end,
    })
    harness.row(
      case[1],
      count,
      ours * 1e6,
      textbook * 1e6,
      harness.at_least(case.target, textbook / ours)
    )
  end
end
