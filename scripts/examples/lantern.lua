-- Rules of your own: a lantern burns for six steps, and a room marked `oil` fills it again.
--
--   mazekit play --rules scripts/examples/lantern.lua
local FULL = 6

return {
  about = "Reach the goal before your lantern goes out. It lasts six steps, and oil refills it.",
  state = { light = FULL },

  move = function(state, step)
    if state.light == 0 then
      return false, "your lantern is out"
    end
    state.light = step.to.marks.oil and FULL or state.light - 1
    return step.open
  end,

  design = { marks = { oil = 6 } },
}
