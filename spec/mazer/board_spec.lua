require "mazekit.assertions"
local expect = require "spec.support.expect"
local mazer = require("mazekit").mazer
local rng_of = require("mazekit").rng
local samples = require "spec.support.samples"

-- The game, straight from its rules.
local function plain_game(board, row)
  local obstacles = {}
  for _, obstacle in ipairs(board.rules.obstacles) do
    obstacles[obstacle.symbol] = obstacle
  end
  for col = 0, board.cols - 1 do
    local obstacle = obstacles[board:at(row, col)] or {}
    row = row + (obstacle.shift or 0)
    local reason = obstacle.blocks and "blocked"
      or row < 0 and "top"
      or row >= board.rows and "bottom"
    if reason then
      return { false, col + 1, reason }
    end
  end
  return { true, board.cols }
end

local function summary(game)
  return { game.won, game.turns, game.reason }
end

local function check_winners(board)
  local winners = {}
  for row = 0, board.rows - 1 do
    local game = board:play(row)
    local plain = plain_game(board, row)
    assert(game.won == plain[1] and game.turns == plain[2] and game.reason == plain[3])
    assert(board:will_win(row) == game.won)
    winners[#winners + 1] = game.won and row or nil
  end
  assert.has_winners(board, winners)
  return #winners
end

describe("a Mazer board", function()
  describe("such as the sample", function()
    local board = mazer.parse(samples.BOARD)

    it("gives each row its fate", function()
      assert.same({ true, 8 }, summary(board:play(0)))
      assert.same({ false, 8, "top" }, summary(board:play(1)))
      assert.same({ true, 8 }, summary(board:play(2)))
      assert.same({ false, 1, "blocked" }, summary(board:play(3)))
      assert.same({ false, 7, "bottom" }, summary(board:play(4)))
      assert.same({ 0, 2 }, board:winners())
      assert.equal(samples.BOARD, tostring(board))
    end)

    it("traces where each turn began", function()
      local trace = board:play(1).trace
      assert.same({ 8, { row = 1, col = 2 }, { row = 0, col = 3 } }, { #trace, trace[3], trace[4] })
    end)

    it("draws each track with its fate", function()
      local track =
        "row 1 loses on turn 8, off the top\n  0  .  .  \\ [.][.][.][.][/]\n  1 [.][.][/] .  .  .  .  ."
      assert.equal(track, board:render { row = 1 })
      expect.contains(track .. "\n\nrow 2 wins on turn 8\n", board:render { format = "tracks" })
    end)
  end)

  it("is edited a space at a time", function()
    local board = mazer.new(3, 5)
    board:set(1, 4, "|")
    assert.same({ "|", { 0, 2 } }, { board:at(1, 4), board:winners() })
    board:set(1, 4, nil)
    assert.is_nil(board:at(1, 4))
  end)

  it("refuses a caller's mistakes", function()
    local board = mazer.new(3, 5)
    expect.error("bad rows: expected a whole number from 3 to", mazer.new, 2, 5)
    expect.error(
      "bad cols: expected a whole number from 5 to",
      mazer.generate,
      { rows = 3, cols = 4 }
    )
    expect.error("past the limit of 2^28", mazer.new, 1e5, 1e5)
    expect.error("bad row: expected a whole number from 0 to 2, got 3", board.will_win, board, 3)
    expect.error(
      'bad symbol: expected nil or one of the characters |/\\, got "x"',
      board.set,
      board,
      0,
      0,
      "x"
    )
  end)

  it("has the winners that playing each row gives", function()
    local rng, winners = rng_of(1), 0
    for seed = 1, 2000 do
      local rows = seed % 10 == 0 and rng:integer(60, 200) or rng:integer(3, 12)
      winners = winners
        + check_winners(mazer.generate { rows = rows, cols = rng:integer(5, 12), seed = seed })
    end
    assert.is_true(winners > 2000)
  end)

  describe("filled at random", function()
    it("follows the odds, with no obstacle right of another", function()
      local board = mazer.generate { rows = 20000, cols = 12, seed = 1 }
      local first, last = { ["|"] = 0, ["/"] = 0, ["\\"] = 0 }, 0
      for row = 0, board.rows - 1 do
        local symbol = board:at(row, 0) or "."
        first[symbol] = (first[symbol] or 0) + 1 / board.rows
        last = last + (board:at(row, 11) and 1 / board.rows or 0)
      end
      assert.near(0.1, first["|"], 0.01)
      assert.near(0.2, first["/"], 0.01)
      assert.near(0.2, first["\\"], 0.01)
      assert.near(1 / 3, last, 0.01)
      assert.is_nil(tostring(board):find "[^.\n][^.\n]")
    end)

    it("keeps each seed's board, and records a drawn seed", function()
      assert.equal(
        "cb5129fc",
        samples.fingerprint(tostring(mazer.generate { rows = 9, cols = 20, seed = 7 }))
      )
      local board = mazer.generate { rows = 9, cols = 20 }
      assert.equal(
        tostring(board),
        tostring(mazer.generate { rows = 9, cols = 20, seed = board.seed })
      )
    end)
  end)

  describe("with other rules", function()
    it("jumps two rows", function()
      local rules = mazer.rules()
      table.insert(rules.obstacles, { symbol = "v", shift = 2 })
      local board = mazer.parse("v....\n.|...\n..v..", { rules = rules })
      assert.same({ row = 2, col = 1 }, board:play(0).trace[2])
      assert.same({ false, 3, "bottom" }, summary(board:play(2)))
      assert.equal(3, #mazer.rules().obstacles)
    end)

    it("runs any jumps on the same sweep", function()
      local rng, winners = rng_of(2), 0
      for seed = 1, 300 do
        local obstacles = {}
        for index = 1, rng:integer(0, 15) do
          local reach = rng:float() < 0.5 and 3 or 200
          obstacles[index] =
            { symbol = string.char(96 + index), odds = 0.04, shift = rng:integer(-reach, reach) }
        end
        local rules = {
          obstacles = obstacles,
          min_cols = 1,
          may_place = function()
            return true
          end,
        }
        local rows, cols = rng:integer(3, 200), rng:integer(1, 8)
        winners = winners
          + check_winners(mazer.generate { rows = rows, cols = cols, seed = seed, rules = rules })
      end
      assert.is_true(winners > 1000)
    end)

    it("names what is wrong with them", function()
      local function with(...)
        return mazer.new(3, 5, { rules = { obstacles = { ... } } })
      end
      expect.error("bad symbol", with, { symbol = "." })
      expect.error("bad symbol", with, { symbol = "x" }, { symbol = "x" })
      expect.error('field "jump"', with, { symbol = "x", jump = 2 })
      expect.error("bad shift", with, { symbol = "x", shift = 0.5 })
      expect.error(
        "a total of at most 1, got 1.2",
        with,
        { symbol = "x", odds = 0.6 },
        { symbol = "y", odds = 0.6 }
      )
    end)
  end)
end)
