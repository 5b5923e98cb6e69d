-- mazekit.game: the state of a game being played, with no terminal in it.
local Crossing = require "mazekit.game.crossing"
local Walk = require "mazekit.game.walk"
local check = require "mazekit.check"
local core = require "mazekit.core"
local formats = require "mazekit.formats"
local mazer = require "mazekit.mazer"
local puzzle = require "mazekit.puzzles.puzzle"
local record = require "mazekit.text.record"
local source = require "mazekit.text.source"

---@alias mazekit.Game mazekit.Walk|mazekit.Crossing

---@class mazekit.GameOptions
---@field powers? integer a puzzle's own, if left out
---@field superpower? "walk"|"fly"|"smash"|"dynamite" the last two leave a hole
---@field row? integer on a board, the row that must win

---@class mazekit.game
local game = {}

---@param subject mazekit.Maze|mazekit.Board|mazekit.Puzzle it is left unchanged
---@param options? mazekit.GameOptions
---@return mazekit.Game? game
---@return string? message if it cannot be won
function game.new(subject, options)
  options = check.options(options, { "powers", "superpower", "row" })
  local settings = { powers = options.powers, superpower = options.superpower, row = options.row }
  local played = subject --[[@as any]]
  if getmetatable(played) == puzzle.class then
    settings.powers, settings.row = options.powers or played.powers, options.row or played.row
    played = played.maze or played.board
  end
  if getmetatable(played) == core.metatables.board then
    return Crossing.new(played, settings)
  elseif getmetatable(played) ~= core.metatables.maze then
    check.bad(subject, "subject", "a maze, a board or a puzzle")
  end
  return Walk.new(played, settings)
end

---@param state mazekit.Game
---@return string text that `restore` reads, with every move, so that undo goes on working
function game.save(state)
  if getmetatable(state) ~= Walk and getmetatable(state) ~= Crossing then
    check.bad(state, "game", "a game")
  end
  local fields, body = state:describe()
  local board = (state --[[@as mazekit.Crossing]]).board
  for index, obstacle in ipairs(board and board.rules.obstacles or {}) do
    fields["obstacle" .. index] = obstacle.symbol
      .. " "
      .. (obstacle.blocks and "blocks" or ("%d"):format(obstacle.shift or 0))
  end
  return record.write("game", fields, body)
end

---@param fields table<string, any>
---@return mazekit.Rules
local function take_rules(fields)
  local rules = { obstacles = {}, min_rows = 1, min_cols = 1 }
  for index = 1, core.max_rules do
    local symbol, effect = tostring(fields["obstacle" .. index]):match "^(%S) (%S+)$"
    rules.obstacles[index] = symbol
      and { symbol = symbol, blocks = effect == "blocks", shift = tonumber(effect) }
    fields["obstacle" .. index] = nil
  end
  return rules
end

---@param input mazekit.Source
---@return mazekit.Game
local function read(input)
  local fields, body = record.read(input, "game")
  local moves, rules = tostring(fields.moves or ""), take_rules(fields)
  fields.moves = nil
  local function attempt(action, ...)
    local result, message = source.attempt(nil, nil, action, ...)
    return result or source.refuse(nil, "%s", message)
  end
  local maze, board = record.read_body(body, formats.parse, function(text)
    return attempt(mazer.parse, text, { rules = rules })
  end)
  local state = attempt(game.new, maze or board, fields)
  for move in moves:gmatch "%S+" do
    attempt(state.replay, state, move)
  end
  return state
end

---@param text string
---@return mazekit.Game? game
---@return string? message
function game.restore(text)
  return source.parse(check.type(text, "text", "string"), read)
end

return game
