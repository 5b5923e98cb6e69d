-- A pushed box. It starts in the room marked `box`, and must end in one marked `target`.

---@type mazekit.RulesDefinition
return {
  about = "Push the box onto the target, and then reach the goal. You cannot pull it.",

  state = function(maze)
    local boxes = maze:marks "box"
    assert(#boxes == 1, "the box's rules need one room marked box")
    return { box_row = boxes[1].row, box_col = boxes[1].col }
  end,

  move = function(state, step)
    if not step.open or step.to.row ~= state.box_row or step.to.col ~= state.box_col then
      return step.open
    end
    for row, col, open, side in step.maze:neighbors(state.box_row, state.box_col) do
      if open and side == step.side and not side:find "^link" then
        state.box_row, state.box_col = row, col
        return true
      end
    end
    return false, "the box will not go that way"
  end,

  wins = function(state, room)
    return room.goal and room.maze:mark_value("target", state.box_row, state.box_col) ~= nil
  end,

  show = function(state, mark)
    return mark.name ~= "box" or { row = state.box_row, col = state.box_col }
  end,

  design = { marks = { box = 1, target = 1 }, states = 300000 },
}
