-- A maze's methods for measuring it.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local grid = require "mazekit.maze.grid"
local terrain = require "mazekit.maze.terrain"

local MOST_SIDES = 6

---Those from `solution` on are about a shortest path between the ends that `solve` uses, and are nil if there
---is none. They ignore doors and gates.
---@class mazekit.Analysis: mazekit.Census
---@field diameter? integer only on request if there are loops, and never with costs or one-way passages
---@field solution? integer its steps
---@field cost? integer only in a maze with costs
---@field turns? integer its steps that leave by another side than the step before
---@field decisions? integer its rooms with more than one way on
---@field routes? integer how many paths are as short, up to 2^53 - 1
---@field effort_forward? integer the rooms that [a solver](print.md#difficulty) will visit, from the start
---@field effort_back? integer or from the goal
---@field effort? integer the lesser of those

---@class mazekit.Maze
local Maze = {}

---Measures the maze.
---
---Example: `assert(maze:analyze().perfect)`
---@param options? { diameter: boolean? } find the diameter even with loops, when it can be slow
---@return mazekit.Analysis
function Maze:analyze(options)
  check.object(self, "self", "maze")
  local wants_diameter =
    check.optional(check.options(options, { "diameter" }).diameter, "diameter", "boolean")
  local analysis = core.census(self) --[[@as mazekit.Analysis]]
  if wants_diameter or (analysis.loops == 0 and wants_diameter == nil and not terrain.of(self)) then
    analysis.diameter = check.forward(self.diameter, self)
  end
  local start, goal = ends.of(self)
  if start and goal then
    analysis.solution, analysis.turns, analysis.decisions, analysis.routes, analysis.cost =
      core.measure_solution(self, start.row, start.col, goal.row, goal.col)
    analysis.cost = core.has_terrain(self) and analysis.cost or nil
  end
  if analysis.solution then
    local forward, back = core.measure_effort(self, (assert(ends.solve(self))))
    analysis.effort, analysis.effort_forward, analysis.effort_back =
      math.min(forward, back), forward, back
  end
  return analysis
end

---@param maze mazekit.Maze
---@param fewest integer
---@param most integer
---@return mazekit.Position[]
local function rooms_with_openings(maze, fewest, most, ...)
  local rooms = {}
  check.object(maze, "self", "maze")
  for index, room in ipairs(check.forward(core.rooms_with_openings, maze, fewest, most, ...)) do
    rooms[index] = grid.position(maze, room)
  end
  return rooms
end

---Lists the dead ends.
---
---Example: `print(#maze:dead_ends())`
---@return mazekit.Position[] rooms with one opening, row by row
function Maze:dead_ends(...)
  return rooms_with_openings(self, 1, 1, ...)
end

---Lists the junctions.
---
---Example: `print(#maze:junctions())`
---@return mazekit.Position[] rooms with three openings or more, row by row
function Maze:junctions(...)
  return rooms_with_openings(self, 3, MOST_SIDES, ...)
end

return Maze
