-- What the fuzzer has found. The PNG chunk that claims a huge length is among the limits' specs.
local expect = require "spec.support.expect"
local mazekit = require "mazekit"

describe("a refusal that quotes its file", function()
  it("holds no control character", function()
    expect.refusal("format version ?[2J,", mazekit.game.parse "mazekit game \27[2J")
    local _, message = mazekit.mazer.parse "null \0\27 null null null\nnull null null null null"
    assert.matches("^line 1: %C+$", message)
  end)

  it("stays short, and ends on a whole character", function()
    local _, message = mazekit.puzzles.parse("mazekit puzzle " .. ("é"):rep(5000))
    assert.matches("é%.%.%.$", message)
    assert.is_true(#message < 300)
  end)
end)
