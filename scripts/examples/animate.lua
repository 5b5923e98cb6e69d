-- Generation spread over frames, as a game would do it.
local mazekit = require "mazekit"

local stepper = assert(mazekit.stepper { rows = 4, cols = 12, algorithm = "prim", seed = 1 })
while not stepper.done do
  local changes = stepper:step(16)
  print(("%d more walls are down:\n%s\n"):format(#changes, tostring(stepper.maze)))
end
