-- A heart
local mazekit = require "mazekit"

local heart = [[
.####.####.
###########
###########
###########
.#########.
..#######..
...#####...
....###....
.....#.....
]]

local maze = mazekit.generate {
  rows = 18,
  mask = heart,
  place = "farthest",
  seed = seed,
}
return maze, { theme = "candy" }
