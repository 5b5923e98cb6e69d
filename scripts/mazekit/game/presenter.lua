-- Turns a player's commands into moves, and a game into words. Every front end shows these same words.
local core = require "mazekit.core"
local new_hand = require "mazekit.game.hand"
local ruleset = require "mazekit.rules.ruleset"
local tracks = require "mazekit.render.board_text"
local words = require "mazekit.base.words"

---@class mazekit.Presenter
---@field game any a walk or a crossing
---@field question string what the player is asked to do
---@field message? string the answer to the last command
---@field may_wait boolean
---@field hand? mazekit.Hand under pieces
---@field cursor mazekit.Position on a board
---@field sent? integer the row that the last command sent
---@field package has_powers boolean at the start
---@field package counts_costs boolean
---@field package trail mazekit.Position[] for each move, the room that it left
local Presenter = {}
Presenter.__index = Presenter

---@param self mazekit.Presenter
---@param amount number
---@return string
local function amount_of(self, amount)
  return self.counts_costs and words.number(amount) or words.count(amount, "step")
end

---@param game any
---@return string
local function par_of(game)
  return game.par and words.number(game.par) or "unknown"
end

---@param separator string
---@return string such as "steps 3, par 10, powers 1"
function Presenter:status(separator)
  local game = self.game
  local unit = game.board and "sent " or self.counts_costs and "cost " or "steps "
  local parts = { unit .. words.number(game.cost or game.steps), "par " .. par_of(game) }
  parts[3] = self.has_powers and "powers " .. words.integer(game.powers) or nil
  return table.concat(parts, separator)
end

---@return string? news the verdict once the game is won, and until then the last message
function Presenter:news()
  local game = self.game
  local over = game.par and (game.cost or game.steps) - game.par
  if not game.won then
    return self.message
  end
  return over == 0 and "You made par!"
    or (game.board or not over) and "You won."
    or ("You won, %s over par."):format(amount_of(self, over))
end

---@return string line for when the player has quit
function Presenter:summary()
  local game = self.game
  local spent = self.counts_costs and "a cost of " .. words.number(game.cost)
    or words.count(game.steps, game.board and "player" or "step")
  local outcome = game.won and "Won" or "Stopped"
  return ("%s after %s; par is %s."):format(outcome, spent, par_of(game))
end

---@return mazekit.Position room of the walker, or of the piece that is picked
function Presenter:mover()
  return self.hand and self.hand:piece() or self.game
end

---@return mazekit.Position? room that the walker last left
function Presenter:came_from()
  return self.trail[self.game.steps]
end

---@param side? string nil if the player's input meant none
---@param force? boolean
---@param how_to_force string what to tell a player whose power could have passed the wall
function Presenter:move(side, force, how_to_force)
  local game, refusal = self.game, "nothing leads that way"
  self.trail[game.steps + 1] = { row = self:mover().row, col = self:mover().col }
  if side and self.hand then
    refusal = select(2, self.hand:move(side))
  elseif side then
    refusal = select(2, game:move(side, force))
  end
  local could_pass = refusal == "a wall"
    and game.powers > 0
    and not game.maze:is_sealed(game.row, game.col, side)
  self.message = could_pass and "a wall: " .. how_to_force or refusal
end

---Moves a board's cursor to the nearest space.
---@param row number
---@param col number
function Presenter:point(row, col)
  local board = self.game.board
  self.cursor = {
    row = math.max(0, math.min(board.rows - 1, math.floor(row))),
    col = math.max(0, math.min(board.cols - 1, math.floor(col))),
  }
  self.message, self.sent = nil, nil
end

function Presenter:send()
  self.sent = self.game.row or self.cursor.row
  self.message = select(2, self.game:send(self.sent)) or tracks.fate(self.sent, self.game.last)
end

function Presenter:remove()
  self.message, self.sent = select(2, self.game:remove(self.cursor.row, self.cursor.col)), nil
end

function Presenter:hint()
  local game = self.game
  local move, more, of_piece = game:hint()
  if not move then
    self.message = more
  elseif game.board then
    self:point(move, more or 0)
    self.message = more and "remove this one" or "send this row"
  else
    local needs_power = not game.rules and game.maze:has_wall(game.row, game.col, move)
    local advice = self.hand and self.hand:follow(of_piece)
      or move == "wait" and move
      or "go " .. move .. (needs_power and " with a power" or "")
    local left = amount_of(self, more) .. (self.counts_costs and " more" or "")
    self.message = ("%s; %s from here"):format(advice, left)
  end
end

function Presenter:undo()
  self.game:undo()
  self.message, self.sent = nil, nil
end

function Presenter:restart()
  repeat
    local undone = self.game:undo()
  until not undone
  self.message, self.sent = nil, nil
end

---@param game any
---@param question? string a puzzle's own
---@return mazekit.Presenter
return function(game, question)
  local self = { game = game, trail = {}, cursor = { row = game.row or 0, col = 0 } }
  if game.board then
    self.question = game.row and ("Make row %d win."):format(game.row)
      or ("Send every winning row: there are %d."):format(game.par)
  else
    self.question = question or game.rules and game.rules.about or "Reach the goal."
  end
  self.counts_costs = not game.board and (game.rules ~= nil or core.has_terrain(game.maze))
  self.may_wait = game.rules ~= nil and ruleset.all(game.rules, "waits")[1] ~= nil
  self.has_powers = game.powers > 0
  local for_pieces = ruleset.of_pieces(game.rules)
  self.hand = for_pieces and new_hand(game, for_pieces)
  return setmetatable(self, Presenter)
end
