-- A game on a Mazer board. The walker is a cursor, from which to send a player or remove an obstacle.
local draw = require "mazekit.render.svg"
local take_back = require "playground.take_back"
local tracks = require "mazekit.render.board_text"

---@param game mazekit.Crossing
---@param cursor table
---@param row number
---@param col number
local function move_cursor(game, cursor, row, col)
  cursor.row = math.max(0, math.min(game.board.rows - 1, math.floor(row)))
  cursor.col = math.max(0, math.min(game.board.cols - 1, math.floor(col)))
end

---@param game mazekit.Crossing
---@param cursor table
---@return string? news
local function send(game, cursor)
  cursor.sent = game.row or cursor.row
  return select(2, game:send(cursor.sent)) or tracks.fate(cursor.sent, game.last)
end

---@param game mazekit.Crossing
---@param cursor table
---@param event table
---@return string? news
local function act(game, cursor, event)
  local action = event.action
  cursor.sent = nil
  if action == "tap" then
    move_cursor(game, cursor, event.y, event.x)
  elseif action == "push" then
    local length = math.max(math.abs(event.dx), math.abs(event.dy))
    move_cursor(
      game,
      cursor,
      cursor.row + 0.5 + event.dy / length,
      cursor.col + 0.5 + event.dx / length
    )
  end
  if action == "tap" or action == "use" then
    action = game.powers > 0 and game.board:at(cursor.row, cursor.col) and "remove" or "send"
  end
  if action == "send" then
    return send(game, cursor)
  elseif action == "remove" then
    return (select(2, game:remove(cursor.row, cursor.col)))
  elseif action == "hint" then
    local row, col = game:hint()
    if not row then
      return tostring(col)
    end
    move_cursor(game, cursor, row, tonumber(col) or 0)
    return col and "Remove this one." or "Send this row."
  end
  take_back(game, action)
end

---@param subject playground.Subject
---@param game any
---@return playground.Activity
return function(subject, game)
  local cursor = { row = game.row or 0, col = 0 }
  local goal = game.row and ("Make row %d win."):format(game.row)
    or ("Send every winning row: there are %d."):format(game.par)
  local choices = { { label = "send", action = "send", open = true } }
  choices[2] = game.row and { label = "remove", action = "remove", open = true }

  return function(event)
    local news = act(game, cursor, event) or goal
    local scene = subject:scene({ first = cursor.sent, last = cursor.sent }, game.board)
    local view = {
      status = ("Sent %d, par %d, powers %d"):format(game.steps, game.par, game.powers),
      news = game.won and (game.steps == game.par and "You made par!" or "You won.") or news,
      won = game.won,
      bounds = { scene:bounds() },
      walker = { cursor.col + 0.5, cursor.row + 0.5 },
      is_cursor = true,
      choices = choices,
    }
    return view, draw(scene)
  end
end
