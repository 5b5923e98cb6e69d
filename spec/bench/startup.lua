-- How long the command takes to start, against the first release, which spec/bench/run builds.
local harness = require "harness"

local CALLS = 10

local function calling(command, arguments)
  local line = ("for i in $(seq %d); do %s %s >/dev/null || exit; done"):format(
    CALLS,
    command,
    arguments
  )
  return function()
    assert(os.execute(line))
  end
end

return function()
  if not io.open ".build/first/build/bin/mazekit" then
    return print "\nSkipped: this checkout has no release ed87669 to compare with"
  end
  harness.heading("Running the command, ms", "arguments", "now", "ed87669", "time vs ed87669")
  for _, arguments in ipairs { "--version", "generate --rows 5 --cols 5 --seed 1" } do
    local now, first = harness.race(9, {
      calling(".build/bench/bin/mazekit", arguments),
      calling(".build/first/build/bin/mazekit", arguments),
    })
    -- stylua: ignore
    harness.row("`" .. arguments .. "`", now * 1e3 / CALLS, first * 1e3 / CALLS,
      harness.at_most(1.1, now / first))
  end
end
