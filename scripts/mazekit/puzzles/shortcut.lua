-- shortcut: with all the powers the goal is `par` steps away, and with one fewer it is farther.
local walk_kind = require "mazekit.puzzles.walks"

return walk_kind {
  spare_powers = 1,
  needs_every_power = function(best, with_one_fewer)
    return with_one_fewer ~= nil and with_one_fewer.steps > best.steps
  end,
  flaw = "with one power fewer, the goal must be in reach but farther",
}
