-- Sokoban, by pushes: walking is free.
local sokoban = require "mazekit.rules.sets.sokoban"

---@type mazekit.RulesDefinition
return {
  about = sokoban.about .. " Only pushes count.",

  pieces = {
    player = function(state, player, side)
      local box = state:ahead(player, side)
      if box and not state:step(box, side) then
        return false, "the box will not go that way"
      end
      return state:step(player, side) and (box and 1 or 0)
    end,
    box = false,
  },

  wins = sokoban.wins,
  notation = sokoban.notation,

  -- Free steps can be added to any solution, so none is the only one.
  design = { marks = { box = 3, target = 3 }, tiles = true, unique = false },
}
