-- A dungeon with locks
local mazekit = require "mazekit"

local dungeon = mazekit.dungeon {
  rows = 35,
  cols = 45,
  locks = 2,
  seed = seed,
}
return dungeon, { rules = mazekit.rules.keys }
