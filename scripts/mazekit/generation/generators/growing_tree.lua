-- Growing tree: keep a list of active rooms, grow from the one that a policy picks, and drop a room
-- once it has no way on. The policy sets the texture: "newest" is the backtracker, "random" is like
-- Prim's, and "oldest" gives long straight spokes.
local picker_for = require "mazekit.generation.generators.policies"

---@param carver mazekit.Carver
---@param options mazekit.GeneratorOptions
local function carve(carver, options)
  local pick, rng = picker_for(options.policy), carver.rng
  for start in carver:pieces() do
    local active, oldest, newest = { start }, 1, 1
    while oldest <= newest do
      local index = oldest - 1 + pick(newest - oldest + 1, rng)
      local room = carver:grow(active[index])
      if room then
        newest = newest + 1
        active[newest] = room
      elseif index == newest then
        newest = newest - 1
      else -- the oldest fills the hole, which saves shifting the list
        active[index], oldest = active[oldest], oldest + 1
      end
    end
  end
end

---@type mazekit.Generator
return { carve = carve, options = { "policy" } }
