-- Makes a pack of levels for the lantern's rules, and holds each to what a player is promised.
local assert = require "mazekit.assertions"
local mazekit = require "mazekit"

local lantern = mazekit.rules.new(dofile "scripts/examples/lantern.lua")

describe("the lantern pack", function()
  for level, size in ipairs { 5, 7, 9 } do
    it("has a fair level " .. level, function()
      local puzzle =
        mazekit.puzzles.design { rules = lantern, rows = size, cols = size, seed = level }
      assert.is_solvable(puzzle.maze, lantern)
      assert.has_one_solution(puzzle.maze, lantern)
      assert.is_true(puzzle.par > puzzle.maze:solve().steps, "the lantern makes no difference")
    end)
  end
end)
