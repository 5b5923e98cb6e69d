-- Sokoban, by moves. Boxes start in the rooms marked `box`, and must all end in rooms marked `target`.

local LETTERS = { west = "l", north = "u", east = "r", south = "d" }

---@type mazekit.RulesDefinition
return {
  about = "Push every box onto a target. You cannot pull a box, or push two at once.",

  pieces = {
    player = function(state, player, side)
      local box = state:ahead(player, side)
      if box and not state:step(box, side) then
        return false, "the box will not go that way"
      end
      return state:step(player, side)
    end,
    box = false,
  },

  wins = { box = "target" },

  -- The usual lurdLURD, in which a capital is a push.
  notation = function(move)
    local letter = LETTERS[move.side]
    return letter and move.changed[2] and letter:upper() or letter
  end,

  design = { marks = { box = 3, target = 3 }, tiles = true },
}
