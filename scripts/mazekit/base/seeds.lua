-- Seeds, and the random generators that they start.
local check = require "mazekit.base.check"
local core = require "mazekit.core"

-- Drawn seeds are kept short enough to read aloud.
local LARGEST_DRAWN = 9999999999

---@type mazekit.Rng?
local fountain

---@class mazekit.seeds
local seeds = {}

---@param seed? integer
---@return integer seed the one given, or a fresh one
function seeds.resolve(seed)
  if seed ~= nil then
    return check.integer(seed, "seed", 0)
  end
  fountain = fountain or core.new_rng(core.entropy())
  return fountain:integer(0, LARGEST_DRAWN)
end

---@param seed? integer drawn if left out
---@param stream? string each name gives an unrelated sequence from the same seed
---@return mazekit.Rng rng
---@return integer seed
function seeds.rng(seed, stream)
  seed = seeds.resolve(seed)
  return core.new_rng(seed, check.optional(stream, "stream", "string")), seed
end

return seeds
