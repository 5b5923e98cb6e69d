-- Passes change a maze that has been carved already. Each draws on a stream of its own, so adding
-- one to a recipe leaves the others' choices alone.
local check = require "mazekit.check"
local core = require "mazekit.core"
local seeds = require "mazekit.seeds"

---@class mazekit.PassOptions
---@field seed? integer the maze's own, if left out

local PASSES = {
  braid = require "mazekit.passes.braid",
}

---@class mazekit.passes
local passes = {}

---@param maze mazekit.Maze
---@param name string
---@param value any
---@param options? mazekit.PassOptions
---@return mazekit.Maze maze
function passes.apply(maze, name, value, options)
  check.object(maze, "self", "maze")
  options = check.options(options, { "seed" })
  local rng, seed = seeds.rng(options.seed or maze.seed, name)
  local carver = check.forward(core.new_carver, maze, rng)
  PASSES[name](carver, value)
  carver:finish()
  core.notes(maze).seed = maze.seed or seed
  return maze
end

return passes
