-- A designer's own specs for a pack of levels. Run them with busted.
require "mazekit.assertions"
local mazekit = require "mazekit"

local function level(number)
  return mazekit.generate { rows = 5 + number, cols = 8 + number, seed = number, place = "corners" }
end

describe("my level pack", function()
  for number = 1, 3 do
    it(("has a level %d that is fair"):format(number), function()
      assert.is_perfect(level(number))
      assert.is_solvable_within(level(number), 40, { powers = 2 })
    end)
  end

  it("has a vault that takes two powers", function()
    local vault = mazekit.parse [[
      #######
      #S# #G#
      #######
    ]]
    assert.is_not_connected(vault)
    assert.needs_powers(vault, 2)
  end)

  it("has a bonus board with one winner", function()
    assert.has_winners(mazekit.mazer.parse "..|..\n.....\n...\\.", { 1 })
  end)
end)
