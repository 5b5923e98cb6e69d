-- The state of a walk through a maze under rules.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local referee = require "mazekit.rules.referee"
local rule_names = require "mazekit.rules.names"
local ruleset = require "mazekit.rules.ruleset"
local saved = require "mazekit.formats.native.saved"

local WON, STUCK = "the game is won", "no way is left from here: undo"

---A game in a maze under rules. Its fields are for reading: it changes only by its methods.
---@class mazekit.Ruled
---@field maze mazekit.Maze the game's own copy, as it was at the start
---@field rules mazekit.Rules
---@field row integer
---@field col integer
---@field state mazekit.State
---@field steps integer the moves made
---@field cost integer theirs, to compare with par
---@field par integer
---@field powers integer those left
---@field superpower "walk"|"fly"
---@field won boolean
---@field package all_rules mazekit.Rules with the powers
---@field package first_powers integer
---@field package history table[] from the start on
local Ruled = {}
Ruled.__index = Ruled

---@param self mazekit.Ruled
local function arrive(self)
  local now = self.history[#self.history]
  self.row, self.col, self.cost, self.won = now.row, now.col, now.cost, now.won
  self.state, self.steps = ruleset.copy_state(now.state), #self.history - 1
  self.powers = self.first_powers > 0 and now.state.powers or 0
end

---Makes a move, which may be several steps long. It spends a power only if `force` is true. It
---also takes whatever `hint` returns.
---
---Example: `print(ruled:move "east")`
---@param side string? or "wait"
---@param force? boolean|integer|string
---@return true? moved
---@return string? message
function Ruled:move(side, force)
  local maze, now = check.self(self, Ruled, "game").maze, self.history[#self.history]
  if side == nil and type(force) == "string" then
    return nil, force
  end
  ---@cast side -nil
  local walled = side ~= "wait" and check.forward(maze.has_wall, maze, now.row, now.col, side)
  if type(force) ~= "number" then
    check.optional(force, "force", "boolean")
  end
  if now.won then
    return nil, WON
  end
  local why
  local umpire = referee.new(force and self.all_rules or self.rules, nil, function(reason)
    why = type(reason) == "string" and reason or nil
  end)
  local path, won = core.play_by(
    maze,
    umpire,
    now.row,
    now.col,
    now.state,
    maze.goals,
    side ~= "wait" and side or nil
  )
  if not path then
    return nil, why or walled and "a wall" or "the rules allow no such move"
  end
  local move = path.moves[1] --[[@as table]]
  move.side, move.cost, move.won = side, now.cost + move.cost, won
  self.history[#self.history + 1] = move
  arrive(self)
  return true
end

---Takes back a move.
---
---Example: `ruled:undo()`
---@return boolean undone false at the start
function Ruled:undo()
  local undone = check.self(self, Ruled, "game").history[2] ~= nil
  if undone then
    table.remove(self.history)
    arrive(self)
  end
  return undone
end

---The next move of a best way from here.
---
---Example: `while not ruled.won do ruled:move(ruled:hint()) end`
---@return string? side or "wait"
---@return integer|string cost still to pay; or else a message
function Ruled:hint()
  local now = check.self(self, Ruled, "game").history[#self.history]
  local options = { rules = self.all_rules, state = now.state }
  local path = not now.won and self.maze:path_to_goal(now.row, now.col, options)
  if not path then
    return nil, now.won and WON or STUCK
  end
  return path.moves[1].side or "wait", path.cost
end

---The marks as the player should see them now, which is up to the rules' `show`.
---
---Example: `for _, mark in ipairs(ruled:marks()) do print(mark.name, mark.hidden) end`
---@return table[] marks as `maze:marks` lists them, but moved, and with `hidden` set on those gone
function Ruled:marks()
  local now = check.self(self, Ruled, "game").history[#self.history]
  return ruleset.marks_shown(self.rules, now.state, self.maze)
end

---The game as text. It names the rules, and does not hold them.
---
---Example: `local text = ruled:serialize()`
---@return string text that `mazekit.game.parse` reads, with every move, so that undo still works
function Ruled:serialize()
  local moves = {}
  for index = 2, #check.self(self, Ruled, "game").history do
    moves[index - 1] = self.history[index].side
  end
  local fields = {
    rules = rule_names.of(self.rules),
    powers = self.first_powers,
    superpower = self.superpower ~= "walk" and self.superpower or nil,
    moves = table.concat(moves, " "),
  }
  return saved.write("game", fields, self.maze)
end

---Writes that text to a file.
---
---Example: `assert(ruled:save "slot2.game")`
---@param file string
---@return true? saved
---@return string? message
function Ruled:save(file)
  return core.write_file(file, Ruled.serialize(self), "\n")
end

---@param given mazekit.Maze
---@param options table
---@return mazekit.Ruled? game
---@return string? message
return function(given, options)
  local superpower = options.superpower or "walk"
  if superpower ~= "walk" and superpower ~= "fly" then
    check.bad(superpower, "superpower", "walk or fly, since rules and locks allow no holes")
  end
  local best, message = given:solve { rules = options.rules, powers = options.powers }
  if not best then
    return nil, message
  end
  local maze = given:copy()
  local start, goal = ends.of(maze)
  ---@cast start -nil
  maze.start, maze.goals = start, maze.goals[1] and maze.goals or { goal }
  local game = setmetatable({ maze = maze, rules = options.rules, par = best.cost }, Ruled)
  game.superpower, game.all_rules = superpower, referee.with_powers(options.rules, options.powers)
  game.first_powers = check.count(options.powers or 0, "powers")
  local state = ruleset.first_state(game.all_rules, maze, start)
  game.history =
    { { row = start.row, col = start.col, state = state, cost = 0, won = not best.moves[1] } }
  arrive(game)
  return game
end
