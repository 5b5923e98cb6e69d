local expect = require "spec.support.expect"
local mazekit = require "mazekit"

describe("a random generator", function()
  it("is xoshiro256**", function()
    -- From the state 1, 2, 3, 4 it gives 11520, 0, 1509978240; a float keeps the top 53 bits.
    local rng = mazekit.rng(0):restore(("%016x"):rep(4):format(1, 2, 3, 4))
    for _, bits in ipairs { 11520, 0, 1509978240 } do
      assert.equal(math.floor(bits / 2 ^ 11), rng:float() * 2 ^ 53)
    end
  end)

  it("repeats for a seed and stream, and differs for others", function()
    local first = mazekit.rng(7):float()
    assert.equal(first, mazekit.rng(7):float())
    assert.not_equal(first, mazekit.rng(8):float())
    assert.not_equal(first, mazekit.rng(7, "loot"):float())
  end)

  it("draws a seed when given none", function()
    local rng, seed = mazekit.rng()
    assert.equal(mazekit.rng(seed):float(), rng:float())
    assert.not_equal(seed, select(2, mazekit.rng()))
  end)

  it("gives every integer of a range evenly, however wide", function()
    local rng, counts, high = mazekit.rng(1), {}, 0
    for _ = 1, 30000 do
      local number = rng:integer(-1, 1)
      counts[number] = (counts[number] or 0) + 1
      high = high + (rng:integer(0, 2 ^ 53 - 1) >= 2 ^ 52 and 1 or 0)
    end
    for number = -1, 1 do
      assert.near(10000, counts[number], 300)
    end
    assert.near(15000, high, 300)
  end)

  it("shuffles into every order evenly", function()
    local rng, counts = mazekit.rng(1), {}
    for _ = 1, 6000 do
      local order = table.concat(rng:shuffle { "a", "b", "c" })
      counts[order] = (counts[order] or 0) + 1
    end
    for _, order in ipairs { "abc", "acb", "bac", "bca", "cab", "cba" } do
      assert.near(1000, counts[order], 100)
    end
  end)

  it("saves and restores its state", function()
    local rng = mazekit.rng(1)
    local state = rng:serialize()
    assert.equal(rng:float(), mazekit.rng(2):restore(state):float())
  end)

  it("refuses a caller's mistakes", function()
    local rng = mazekit.rng(1)
    expect.error(
      "bad seed: expected a whole number from 0 to 9007199254740991, got -1",
      mazekit.rng,
      -1
    )
    expect.error("got 9007199254740992", mazekit.rng, 2 ^ 53)
    expect.error("bad high", rng.integer, rng, 2, 1)
    expect.error("bad state", rng.restore, rng, ("0"):rep(64))
  end)
end)

describe("rng:pick", function()
  it("is the item at the integer that would have been drawn, or nil from nothing", function()
    local rng, twin, list = mazekit.rng(1), mazekit.rng(1), { "a", "b", "c" }
    for _ = 1, 20 do
      assert.equal(list[twin:integer(1, 3)], rng:pick(list))
    end
    assert.is_nil(rng:pick {})
  end)
end)

describe("a seed from a text", function()
  it("never changes, and depends on every byte", function()
    assert.equal(2337102265264872, mazekit.seed "daily 2027-01-31")
    local seen = {}
    for _, text in ipairs { "", "a", "A", "a ", "a\0", "a\0b", "a\1\2", "ab", "ba" } do
      assert.is_nil(seen[mazekit.seed(text)], text)
      seen[mazekit.seed(text)] = true
    end
  end)
end)
