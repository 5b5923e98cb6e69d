-- Jumping numbers: from a room marked `jump`, go exactly that many rooms in a straight line. A jump
-- costs what the room landed in does, and one that would hit a wall or the border is no move.

---@type mazekit.RulesDefinition
return {
  about = "Land on the goal. Jump in a straight line, exactly as far as the number you are on.",

  move = function(state, step)
    if not (step.open and step.side) then
      return step.open
    end
    if step.side:find "^link" then -- a jump of its own
      return not state.to_go
    end
    local to_go = (state.to_go or step.from.marks.jump or 1) - 1
    state.to_go = to_go > 0 and to_go or nil
    state.going = to_go > 0 and step.side or nil
    return to_go <= 0 or 0
  end,

  design = { walls = false, marks = { jump = { 1, 2, 3, 4, 5, 6, everywhere = true } } },
}
