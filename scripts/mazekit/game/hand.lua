-- Which piece a player has picked, and what the keys then do with it.
local lineup = require "mazekit.pieces.lineup"
local pieces = require "mazekit.game.pieces"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

---@class mazekit.Hand
---@field game mazekit.Walk
---@field rules mazekit.PieceRules
---@field id? integer none while a side moves them all
---@field last? { steps: integer, side: string, piece: integer?, further: integer[] } the last move
local Hand = {}
Hand.__index = Hand

---@return mazekit.PlacedPiece[]
function Hand:movers()
  return lineup.movers(self.rules, assert(self.game.state))
end

---@return boolean
function Hand:has_choice()
  return #self:movers() + (self.rules.together and 1 or 0) > 1
end

---@return mazekit.PlacedPiece? piece the one picked, or another if that is gone
function Hand:piece()
  local movers = self:movers()
  return lineup.find(movers, self.id) or not self.rules.together and movers[1] or nil
end

function Hand:pick_next()
  local movers, piece = self:movers(), self:piece()
  local _, index = lineup.find(movers, piece and piece.id)
  local following = movers[(index or 0) + 1]
  self.id, self.last = following and following.id, nil
end

---@param row? integer
---@param col? integer
---@return boolean picked whether another piece is there
function Hand:pick_at(row, col)
  for _, piece in ipairs(self:movers()) do
    for _, at in ipairs(piece ~= self:piece() and piece.rooms or {}) do
      if at.row == row and at.col == col then
        self.id, self.last = piece.id, nil
        return true
      end
    end
  end
  return false
end

---Where a piece can stop at several places toward a side, pressing it again makes the same move longer.
---@param side string
---@return true? moved
---@return string? refusal
function Hand:move(side)
  local game, last, piece = self.game, self.last, self:piece()
  local id = piece and piece.id
  local goes_on = last and last.steps == game.steps and last.side == side and last.piece == id
  if last and goes_on and last.further[1] and not game.won and game:undo() then
    return game:move(side, false, { piece = id, stop = table.remove(last.further, 1) })
  end
  local stops = pieces.stops(self.rules, game, side, id)
  local moved, refusal = game:move(side, false, { piece = id, stop = table.remove(stops, 1) })
  self.last = moved and { steps = game.steps, side = side, piece = id, further = stops } or last
  return moved, refusal
end

---Picks the piece that a hint moves.
---@param move mazekit.PieceMove
---@return string advice
function Hand:follow(move)
  if not move.side then
    return "wait"
  end
  local verb = self:has_choice() and move.piece and ("move this %s "):format(move.from.kind)
    or "go "
  self.id, self.last = move.piece, nil
  local presses = tables.find(pieces.stops(self.rules, self.game, move.side, move.piece), move.stop)
    or 1
  return verb .. move.side .. (presses > 1 and ", " .. words.count(presses, "time") or "")
end

---@param game mazekit.Walk
---@param rules mazekit.PieceRules
---@return mazekit.Hand
return function(game, rules)
  local state = assert(game.state)
  local lead = state[1] and state[lineup.lead(rules, state)]
  return setmetatable({ game = game, rules = rules, id = lead and lead.id }, Hand)
end
