require "mazekit.assertions"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

describe("the assertions", function()
  local maze, walled, board = samples.maze(), mazekit.new(1, 3), mazekit.mazer.parse(samples.BOARD)

  it("pass on what is true", function()
    assert.is_perfect(maze)
    assert.is_not_connected(walled)
    assert.is_solvable_within(maze, 8)
    assert.is_solvable_within(walled, 2, { powers = 2 })
    assert.needs_powers(walled, 2)
    assert.has_winners(board, { 2, 0 })
  end)

  it("fail with the fact, and a drawing", function()
    -- stylua: ignore start
    expect.error("but it has 3 parts and 0 loops:\n#######\n# # # #", function() assert.is_perfect(walled) end)
    expect.error("not to be connected, but it has 1 part", function() assert.is_not_connected(maze) end)
    expect.error("7 steps, but it takes 8:\n" .. samples.SOLVED, function() assert.is_solvable_within(maze, 7) end)
    expect.error("but there is no path", function() assert.is_solvable_within(walled, 7) end)
    expect.error("needs 2:\n#######\n#P*P*P#", function() assert.needs_powers(walled, 1) end)
    expect.error("but they are { 0, 2 }:\nrow 0 wins", function() assert.has_winners(board, { 0 }) end)
    expect.error("bad maze: expected a maze, got nil", function() assert.is_not_perfect(nil) end)
    expect.error("level 3\nExpected the maze", function() assert.is_solvable_within(maze, 1, "level 3") end)
    -- stylua: ignore end
  end)
end)
