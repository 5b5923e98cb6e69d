-- The rules of Mazer. A player crosses the board from left to right, a column a turn. An obstacle
-- blocks the player, or shifts their row before they move on; leaving by the top or bottom loses.

---@type mazekit.BoardRules
return {
  min_rows = 3,
  min_cols = 5,

  -- `odds` is the chance of the obstacle, in a space of a random board that may have one.
  obstacles = {
    { symbol = "|", odds = 0.1, blocks = true },
    { symbol = "/", odds = 0.2, shift = -1 },
    { symbol = "\\", odds = 0.2, shift = 1 },
  },

  -- Whether a space of a random board may have an obstacle, given the one on its left.
  may_place = function(left)
    return left == nil
  end,
}
