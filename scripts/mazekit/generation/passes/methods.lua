-- The passes as a maze's methods. Each returns the maze, so that they chain in any order.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local passes = require "mazekit.generation.passes"
local seeds = require "mazekit.base.seeds"

---@class mazekit.PassOptions
---@field seed? integer the maze's own, if left out

---@param name string
---@param maze mazekit.Maze
---@param value any
---@param options? mazekit.PassOptions
---@return any maze or nil, if it cannot be done
---@return string? message
local function apply(name, maze, value, options)
  check.object(maze, "self", "maze")
  local rng, seed = seeds.rng(check.options(options, { "seed" }).seed or maze.seed, name)
  -- On a copy, so that running out of memory or being interrupted leaves the maze as it was.
  local draft = maze:copy()
  local failure = passes.run(name, draft, passes.prepare(name, value, maze), rng)
  if failure then
    return nil, failure
  end
  core.assign_maze(maze, draft)
  local notes = core.notes(maze)
  notes.seed, notes.marks = maze.seed or seed, core.notes(draft).marks
  return maze
end

---@class mazekit.Maze
local Maze = core.methods.maze

---Makes a route the only way from its first room, the start, to its last, the goal.
---@param route mazekit.Route
---@param options? mazekit.PassOptions
---@return mazekit.Maze self
function Maze:route(route, options)
  return apply("route", self, route, options)
end

---Opens rectangles with no inner walls.
---@param halls mazekit.Hall[]
---@param options? mazekit.PassOptions
---@return mazekit.Maze self
function Maze:halls(halls, options)
  return apply("halls", self, halls, options)
end

---Opens a share of the dead ends into loops.
---@param share number from 0 to 1
---@param options? mazekit.PassOptions
---@return mazekit.Maze self
function Maze:braid(share, options)
  return apply("braid", self, share, options)
end

---Adds exactly this many loops.
---@param count integer
---@param options? mazekit.PassOptions
---@return mazekit.Maze? self
---@return string? message
function Maze:loops(count, options)
  return apply("loops", self, count, options)
end

---Sets the start and one goal.
---@param placement mazekit.Placement
---@param options? mazekit.PassOptions
---@return mazekit.Maze? self
---@return string? message
function Maze:place(placement, options)
  return apply("place", self, placement, options)
end

---Cuts away up to this many rooms from the end of each dead end.
---@param depth integer
---@param options? mazekit.PassOptions
---@return mazekit.Maze self
function Maze:trim(depth, options)
  return apply("trim", self, depth, options)
end
