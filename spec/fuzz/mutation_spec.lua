-- A quick, seeded taste of what spec/fuzz/run does at length.
local mazekit = require "mazekit"
local tables = require "mazekit.base.tables"
local targets = require "spec.fuzz.targets"

local MUTATIONS = 1500

local function mutate(texts, rng)
  local text = texts[rng:integer(1, #texts)]
  for _ = 1, rng:integer(1, 3) do
    local donor = rng:float() < 0.6 and text or texts[rng:integer(1, #texts)]
    local at, from = rng:integer(0, #text), rng:integer(0, #donor)
    local piece = rng:float() < 0.1 and string.char(rng:integer(0, 255))
      or donor:sub(from, from + rng:integer(-1, 6))
    text = text:sub(1, at) .. piece .. text:sub(at + 1 + rng:integer(0, 2) * rng:integer(0, 9))
  end
  return text
end

describe("damaged input", function()
  for _, name in ipairs(tables.keys(targets)) do
    it("is read or refused cleanly, for the target " .. name, function()
      local rng, seeds, accepted = mazekit.rng(1, name), targets[name].seeds(), 0
      for _ = 1, MUTATIONS do
        local text = mutate(seeds, rng)
        local ok, result = pcall(targets[name].try, text)
        assert(ok, ("%s, from %q"):format(tostring(result), text))
        accepted = accepted + (result and 1 or 0)
      end
      assert.is_true(accepted > 0 and accepted < MUTATIONS)
    end)
  end
end)
