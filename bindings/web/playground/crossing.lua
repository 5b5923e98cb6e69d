-- A game on a Mazer board. The walker is a cursor, from which to send a player or remove an obstacle.
local draw = require "mazekit.render.svg"
local new_presenter = require "mazekit.game.presenter"
local view_of = require "playground.game_view"

local COMMANDS = { send = true, remove = true, hint = true, undo = true, restart = true }

---@param presenter mazekit.Presenter
---@param event table
local function act(presenter, event)
  local game, action = presenter.game, event.action
  if action == "tap" then
    presenter:point(event.y, event.x)
  elseif action == "push" then
    local at, length = presenter.cursor, math.max(math.abs(event.dx), math.abs(event.dy))
    presenter:point(at.row + 0.5 + event.dy / length, at.col + 0.5 + event.dx / length)
  end
  if action == "tap" or action == "use" then
    local obstacle = game.board:at(presenter.cursor.row, presenter.cursor.col)
    action = game.powers > 0 and obstacle and "remove" or "send"
  end
  if COMMANDS[action] then
    presenter[action](presenter)
  end
end

---@param subject playground.Subject
---@param game any
---@return playground.Activity
return function(subject, game)
  local presenter = new_presenter(game)
  local choices = { { label = "send", action = "send", open = true } }
  choices[2] = game.row and { label = "remove", action = "remove", open = true }

  return function(event)
    act(presenter, event)
    presenter.message = presenter.message or presenter.question
    local scene = subject:scene({ first = presenter.sent, last = presenter.sent }, game.board)
    local view = view_of(presenter, {
      bounds = { scene:bounds() },
      walker = { presenter.cursor.col + 0.5, presenter.cursor.row + 0.5 },
      is_cursor = true,
      choices = choices,
    })
    return view, draw(scene)
  end
end
