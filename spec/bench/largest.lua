-- The largest maze there may be, from nothing to a file and back. Linux only, for its peak memory.
local harness = require "harness"
local mazekit = require "mazekit"

local SIDE = 16384

local function step(name, action)
  collectgarbage()
  collectgarbage()
  assert(assert(io.open("/proc/self/clear_refs", "w")):write "5"):close()
  local seconds = harness.time(action)
  local status = assert(io.open "/proc/self/status")
  harness.row(name, seconds, tonumber(status:read("a"):match "VmHWM:%s*(%d+)") / 2 ^ 20)
  status:close()
end

return function()
  harness.heading("A 16384 x 16384 maze", "step", "seconds", "peak memory, GiB")
  local file, maze, steps = os.tmpname(), nil, nil
  step("generate", function()
    maze = mazekit.generate { rows = SIDE, cols = SIDE, seed = 1 }
  end)
  step("solve", function()
    steps = maze:copy():solve().steps
  end)
  step("save as .maze", function()
    assert(maze:save(file, { format = "maze" }))
  end)
  maze = nil
  step("load", function()
    maze = assert(mazekit.load(file))
  end)
  os.remove(file)
  assert(maze:solve().steps == steps, "the maze has changed")
end
