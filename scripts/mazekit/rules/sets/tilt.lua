-- A board that is tilted. Balls start in the rooms marked `ball`, and must all end in rooms marked `target`.

---@type mazekit.RulesDefinition
return {
  about = "Tilt the board until every ball rests on a target. All of them roll as far as they can.",
  pieces = { ball = false },

  together = function(state, side)
    local balls = state:pieces "ball"
    repeat
      local rolled = false
      for _, ball in ipairs(balls) do
        rolled = state:step(ball, side) or rolled
      end
    until not rolled
    return true
  end,

  wins = { ball = "target" },
  design = { marks = { ball = 2, target = 2 }, size = 6, states = 100000 },
}
