-- The state of a walk through a maze, with powers.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local saved = require "mazekit.formats.native.saved"

local WON, STUCK = "the game is won", "no way is left from here: undo"

-- Whether each superpower leaves a hole.
local LEAVES_HOLE = { walk = false, fly = false, smash = true, dynamite = true }

---A game in a maze. Its fields are for reading: it changes only by its methods.
---@class mazekit.Walk
---@field maze mazekit.Maze the game's own copy, holes and all
---@field row integer
---@field col integer
---@field steps integer
---@field cost integer theirs, to compare with par
---@field par integer
---@field powers integer those left
---@field superpower string
---@field won boolean
---@field package settings table what it began with
---@field package history table[]
local Walk = {}
Walk.__index = Walk

---Opens or closes the way that a step broke through.
---@param maze mazekit.Maze
---@param step table
---@param open boolean
local function set_hole(maze, step, open)
  if maze.tiles then
    maze:set_solid(step.to_row, step.to_col, not open)
  else
    maze:set_wall(step.row, step.col, step.side, not open)
  end
end

---@param self mazekit.Walk
---@param row integer
---@param col integer
local function arrive(self, row, col)
  self.row, self.col, self.steps, self.won = row, col, #self.history, false
  self.cost = self.history[1] and self.history[#self.history].cost or 0
  for _, goal in ipairs(self.maze.goals) do
    self.won = self.won or (goal.row == row and goal.col == col)
  end
end

---Takes a step. A wall in the way takes a power, but only if `force` is true. It also takes
---whatever `hint` returns, and then spends a power if the hint does.
---
---Example: `print(walk:move "east")`
---@param side string?
---@param force? boolean|integer|string
---@return true? moved
---@return string? message
function Walk:move(side, force)
  local maze = check.self(self, Walk, "game").maze
  if side == nil and type(force) == "string" then
    return nil, force
  end
  ---@cast side -nil
  local blocked = check.forward(maze.has_wall, maze, self.row, self.col, side)
  if type(force) ~= "number" then
    check.optional(force, "force", "boolean")
  end
  if self.won then
    return nil, WON
  elseif maze:is_sealed(self.row, self.col, side) then
    return nil, "nothing passes there"
  elseif blocked and (self.powers == 0 or not force) then
    return nil, self.powers == 0 and "a wall, and no power is left" or "a wall"
  end
  local row, col = core.position(maze, assert(core.room_across(maze, self.row, self.col, side)))
  local step =
    { row = self.row, col = self.col, side = side, to_row = row, to_col = col, broke = blocked }
  step.cost = self.cost + maze:cost(row, col)
  if blocked and LEAVES_HOLE[self.superpower] then
    set_hole(maze, step, true)
  end
  self.history[#self.history + 1], self.powers = step, self.powers - (blocked and 1 or 0)
  arrive(self, row, col)
  return true
end

---Takes back a move.
---
---Example: `walk:undo()`
---@return boolean undone false at the start
function Walk:undo()
  local step = table.remove(check.self(self, Walk, "game").history)
  if step then
    if step.broke and LEAVES_HOLE[self.superpower] then
      set_hole(self.maze, step, false)
    end
    self.powers = self.powers + (step.broke and 1 or 0)
    arrive(self, step.row, step.col)
  end
  return step ~= nil
end

---The next step of a best way from here.
---
---Example: `while not walk.won do walk:move(walk:hint()) end`
---@return string? side
---@return number|string cost still to go; or else a message
function Walk:hint()
  check.self(self, Walk, "game")
  local path = self.maze:path_to_goal(self.row, self.col, { powers = self.powers })
  if not path or path.steps == 0 then
    return nil, path and WON or STUCK
  end
  local rooms = path:rooms()
  rooms()
  return self.maze:side_toward(self.row, self.col, rooms()), path.cost
end

---The game as text.
---
---Example: `local text = walk:serialize()`
---@return string text that `mazekit.game.parse` reads, with every move, so that undo still works
function Walk:serialize()
  check.self(self, Walk, "game")
  local moves = {}
  for index, step in ipairs(self.history) do
    moves[index] = step.side
  end
  local fields = {
    powers = self.settings.powers,
    superpower = self.superpower,
    moves = table.concat(moves, " "),
  }
  return saved.write("game", fields, self.settings.maze)
end

---Writes that text to a file.
---
---Example: `assert(walk:save "slot1.game")`
---@param file string
---@return true? saved
---@return string? message
function Walk:save(file)
  return core.write_file(file, Walk.serialize(self), "\n")
end

---@class mazekit.walk
local walk = { SUPERPOWERS = { "walk", "fly", "smash", "dynamite" } }

---@param game mazekit.Walk
---@param move string as `serialize` lists it
---@return true? moved
---@return string? message
function walk.replay(game, move)
  return game:move(move, true)
end

---@param given mazekit.Maze
---@param options table
---@return mazekit.Walk? game
---@return string? message
function walk.new(given, options)
  local powers = check.count(options.powers or 0, "powers")
  local superpower = options.superpower or "walk"
  local best, message = ends.solve(given, { powers = powers })
  if not best then
    return nil, message
  end
  local maze = given:copy()
  local start, goal = ends.of(maze)
  maze.start, maze.goals = start, maze.goals[1] and maze.goals or { goal }
  local game =
    setmetatable({ maze = maze, par = best.cost, powers = powers, superpower = superpower }, Walk)
  game.history, game.settings = {}, { maze = maze:copy(), powers = powers }
  arrive(game, maze.start.row, maze.start.col)
  return game
end

return walk
