-- Digests of what seeds and searches give. spec/fixtures/fingerprints holds those of the first
-- release that had each case. This needs no busted, so any Lua on any platform can run it.
local samples = require "spec.support.samples"

local fingerprints = { GROUPS = { "designs", "levels", "mazes", "paths", "puzzles", "streams" } }

-- A line for each case: its digest, and its name.
function fingerprints.compute(group)
  local lines = {}
  require("spec.fingerprints." .. group)(function(name, make, ...)
    lines[#lines + 1] = samples.fingerprint(table.concat(make(...), "\n")) .. " " .. name
  end)
  return lines
end

function fingerprints.file(group)
  return "spec/fixtures/fingerprints/" .. group .. ".txt"
end

-- The lines that are only computed, or only recorded.
function fingerprints.differences(group)
  local recorded, differences = {}, {}
  for line in io.lines(fingerprints.file(group)) do
    recorded[line] = true
  end
  for _, line in ipairs(fingerprints.compute(group)) do
    differences[#differences + 1] = not recorded[line] and "computed: " .. line or nil
    recorded[line] = nil
  end
  for line in pairs(recorded) do
    differences[#differences + 1] = "recorded: " .. line
  end
  return differences
end

return fingerprints
