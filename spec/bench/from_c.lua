-- mzk_generate, which starts a Lua state each time, against generate in one that is running.
local baselines = require "baselines"
local harness = require "harness"
local mazekit = require "mazekit"

return function()
  harness.heading(
    "The backtracker",
    "rooms",
    "mzk_generate, ms",
    "generate, ms",
    "time vs generate"
  )
  for _, side in ipairs { 32, 2048 } do
    local from_c, from_lua = harness.race(7, {
      function()
        baselines.one_call(side)
      end,
      function()
        mazekit.generate { rows = side, cols = side, seed = 0 }
      end,
    })
    local ratio = side > 1000 and harness.at_most(1.25, from_c / from_lua) or ""
    harness.row(("%d x %d"):format(side, side), from_c * 1e3, from_lua * 1e3, ratio)
  end
end
