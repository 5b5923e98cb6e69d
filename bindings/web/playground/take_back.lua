---Undoes a move or all of them, in a maze or on a board.
---@param game mazekit.Game
---@param action string
---@return boolean taken whether that was one of those two actions
return function(game, action)
  local taken = action == "undo" or action == "restart"
  local again = taken
  while again do
    again = game:undo() and action == "restart"
  end
  return taken
end
