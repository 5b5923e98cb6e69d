-- What games in mazes and on boards share: taking moves back, and the view of one that cannot be won.
local draw = require "mazekit.render.svg"

---@class playground.turns
local turns = {}

---@param game mazekit.Game
---@param action string
---@return boolean taken whether that was an action which takes moves back
function turns.take_back(game, action)
  local again = action == "undo" or action == "restart"
  local taken = again
  while again do
    again = game:undo() and action == "restart"
  end
  return taken
end

---@param subject playground.Subject
---@param message? string
---@return playground.Activity
function turns.hopeless(subject, message)
  return function()
    return { status = "It cannot be won", news = message }, draw((subject:scene()))
  end
end

return turns
