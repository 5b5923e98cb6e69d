-- Seeds, and the random generators that they start.
local check = require "mazekit.base.check"
local core = require "mazekit.core"

-- Drawn seeds are kept short enough to read aloud.
local LARGEST_DRAWN = 9999999999

---@type mazekit.Rng?
local seed_source

---@class mazekit.seeds
local seeds = {}

---@param seed? integer
---@return integer seed the one given, or a fresh one
function seeds.resolve(seed)
  if seed ~= nil then
    return check.integer(seed, "seed", 0)
  end
  seed_source = seed_source or core.new_rng(core.entropy())
  return seed_source:integer(0, LARGEST_DRAWN)
end

---A random generator. A seed is a whole number from 0 to 2^53 - 1, and gives the same numbers on
---every platform.
---
---Example: `local loot, seed = mazekit.rng(42, "loot")`
---@param seed? integer drawn if left out
---@param stream? string each name gives an unrelated sequence from the same seed
---@return mazekit.Rng rng
---@return integer seed
function seeds.rng(seed, stream)
  seed = seeds.resolve(seed)
  return core.new_rng(seed, check.optional(stream, "stream", "string")), seed
end

---The seed that a text stands for, such as a level's name or today's date.
---
---Example: `mazekit.generate { rows = 9, cols = 9, seed = mazekit.seed "daily 2027-01-31" }`
---@param text string any bytes; case and spaces count
---@return integer seed the same on every platform
function seeds.from_text(text)
  local stream =
    check.type(text, "text", "string"):gsub("[%z\1]", { ["\0"] = "\1\2", ["\1"] = "\1\3" })
  return core.new_rng(0, "text " .. stream):integer(0, core.max_integer)
end

return seeds
