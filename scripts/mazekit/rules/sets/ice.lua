-- Ice: the walker slides until something stops it, and only where it stops can it turn, or win.

---@type mazekit.RulesDefinition
return {
  about = "Come to rest on the goal. You slide until something stops you.",
  slides = true,

  move = function(state, step)
    state.going = not (step.side or ""):find "^link" and step.side or nil -- or it would lead back
    return step.open
  end,
}
