local expect = require "spec.support.expect"
local generators = require "mazekit.generators"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local tables = require "mazekit.tables"

-- Of the 12 x 17 maze of seed 42. A seed's maze must never change.
local FINGERPRINTS = {
  backtracker = "ce3097cd",
  kruskal = "3de21161",
}

-- The share of dead ends at 100 x 100, as measured on independent implementations.
local DEAD_ENDS = { backtracker = 10.0, kruskal = 30.6 }

describe("generate", function()
  for _, algorithm in ipairs(tables.keys(generators)) do
    local function generate(rows, cols, seed)
      return mazekit.generate { rows = rows, cols = cols, algorithm = algorithm, seed = seed }
    end

    describe(algorithm, function()
      it("makes a perfect maze at any size", function()
        for _, size in ipairs { { 1, 1 }, { 1, 7 }, { 7, 1 }, { 2, 5 }, { 9, 4 }, { 23, 31 } } do
          for seed = 1, 60 do
            assert.is_true(generate(size[1], size[2], seed):census().perfect, "seed " .. seed)
          end
        end
      end)

      it("keeps each seed's maze", function()
        assert.equal(FINGERPRINTS[algorithm], samples.fingerprint(tostring(generate(12, 17, 42))))
      end)

      it("has its known share of dead ends", function()
        local dead_ends = 0
        for seed = 1, 10 do
          dead_ends = dead_ends + generate(100, 100, seed):census().dead_ends
        end
        assert.near(DEAD_ENDS[algorithm], dead_ends / 1000, 1)
      end)
    end)
  end

  it("draws a seed that makes the same maze again", function()
    local maze = mazekit.generate { rows = 8, cols = 8, braid = 0.5 }
    assert.equal(
      tostring(maze),
      tostring(mazekit.generate { rows = 8, cols = 8, braid = 0.5, seed = maze.seed })
    )
  end)

  it("refuses a caller's mistakes", function()
    expect.error("bad options: expected a table, got nil", mazekit.generate)
    expect.error("bad cols", mazekit.generate, { rows = 3 })
    expect.error('got "algoritm"', mazekit.generate, { rows = 3, cols = 3, algoritm = "kruskal" })
    expect.error(
      "bad algorithm: expected one of",
      mazekit.generate,
      { rows = 3, cols = 3, algorithm = "x" }
    )
    expect.error(
      "bad braid: expected a number from 0 to 1, got 2",
      mazekit.generate,
      { rows = 3, cols = 3, braid = 2 }
    )
  end)
end)
