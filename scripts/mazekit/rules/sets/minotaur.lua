-- Robert Abbott's minotaur, who starts in the room marked `minotaur`. After each of the walker's
-- steps he takes two, but only steps that bring him nearer, and across before up or down.

---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@param prey mazekit.Position
---@return integer row, integer col
local function chase(maze, row, col, prey)
  local next_row, next_col = row, col
  for to_row, to_col, open in maze:neighbors(row, col) do
    if open and to_row == row and math.abs(to_col - prey.col) < math.abs(col - prey.col) then
      return to_row, to_col
    elseif open and math.abs(to_row - prey.row) < math.abs(row - prey.row) then
      next_row, next_col = to_row, to_col
    end
  end
  return next_row, next_col
end

---@type mazekit.RulesDefinition
return {
  about = "Reach the goal uncaught. After each step or wait of yours the minotaur takes two, "
    .. "if they bring him nearer: across if he can, or else up or down.",
  waits = true,

  state = function(maze)
    local lairs = maze:marks "minotaur"
    assert(#lairs == 1, "the minotaur's rules need one room marked minotaur")
    return { minotaur_row = lairs[1].row, minotaur_col = lairs[1].col }
  end,

  move = function(state, step)
    if not step.open then
      return false
    end
    local maze, prey = step.maze, { row = step.to.row, col = step.to.col }
    local row, col = chase(maze, state.minotaur_row, state.minotaur_col, prey)
    row, col = chase(maze, row, col, prey)
    state.minotaur_row, state.minotaur_col = row, col
    return row ~= prey.row or col ~= prey.col, "the minotaur would catch you"
  end,

  show = function(state, mark)
    return mark.name ~= "minotaur" or { row = state.minotaur_row, col = state.minotaur_col }
  end,

  design = { marks = { minotaur = 1 }, states = 70000 },
}
