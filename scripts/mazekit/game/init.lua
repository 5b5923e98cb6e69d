-- mazekit.game: the state of a game being played, with no terminal in it.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local crossing = require "mazekit.game.crossing"
local puzzle = require "mazekit.puzzles.puzzle"
local saved = require "mazekit.formats.native.saved"
local source = require "mazekit.base.input.source"
local walk = require "mazekit.game.walk"

---@alias mazekit.Game mazekit.Walk|mazekit.Crossing

---@class mazekit.GameOptions
---@field powers? integer a puzzle's own, if left out
---@field superpower? "walk"|"fly"|"smash"|"dynamite" the last two leave a hole
---@field row? integer on a board, the row that must win

---@class mazekit.game
local game = {}

---Begins a game: a walk in a maze, or a crossing on a board.
---
---Example: `local playing = assert(mazekit.game.new(maze, { powers = 1, superpower = "smash" }))`
---@param subject mazekit.Maze|mazekit.Board|mazekit.Puzzle it is left unchanged
---@param options? mazekit.GameOptions
---@return mazekit.Game? game
---@return string? message if it cannot be won
function game.new(subject, options)
  options = check.options(options, { "powers", "superpower", "row" })
  local settings = { powers = options.powers, superpower = options.superpower, row = options.row }
  check.choice(options.superpower or "walk", "superpower", walk.SUPERPOWERS)
  local played = subject --[[@as any]]
  if getmetatable(played) == puzzle.class then
    settings.powers, settings.row = options.powers or played.powers, options.row or played.row
    played = played.maze or played.board
  end
  if getmetatable(played) == core.metatables.board then
    return crossing.new(played, settings)
  elseif getmetatable(played) ~= core.metatables.maze then
    check.bad(subject, "subject", "a maze, a board or a puzzle")
  elseif options.row ~= nil then
    check.bad(options.row, "row", "none in a maze")
  end
  return walk.new(played, settings)
end

---@param input mazekit.Source
---@return mazekit.Game
local function read(input)
  local fields, maze, board = saved.read(input, "game")
  local moves = tostring(fields.moves or "")
  fields.moves = nil
  local function attempt(action, ...)
    local result, message = source.attempt(nil, nil, action, ...)
    return result or source.refuse(nil, "%s", message)
  end
  local state = attempt(game.new, maze or board, fields)
  for move in moves:gmatch "%S+" do
    attempt((maze and walk or crossing).replay, state, move)
  end
  return state
end

---Goes on with a game.
---
---Example: `assert(mazekit.game.parse(walk:serialize()))`
---@param text string from a game's `serialize`
---@return mazekit.Game? game
---@return string? message
function game.parse(text)
  return source.parse(check.type(text, "text", "string"), read)
end

---Goes on with a game from a file.
---
---Example: `print(mazekit.game.load "slot1.game")`
---@param file string from a game's `save`
---@return mazekit.Game? game
---@return string? message
function game.load(file)
  return source.load(file, read)
end

return game
