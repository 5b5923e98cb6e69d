-- Passes change a maze that has been carved already. Each draws on a stream of its own, so adding
-- one to a recipe leaves the others' choices alone.
local check = require "mazekit.base.check"
local core = require "mazekit.core"

---@class mazekit.Pass
---@field prepare fun(value: any, maze: mazekit.Maze): any checks the caller's value
---@field carve? fun(carver: mazekit.Carver, value: any): string? says what could not be done
---@field apply? fun(maze: mazekit.Maze, value: any, rng: mazekit.Rng): string? if no wall changes

---@type table<string, mazekit.Pass>
local PASSES = {
  braid = require "mazekit.generation.passes.braid",
  halls = require "mazekit.generation.passes.halls",
  loops = require "mazekit.generation.passes.loops",
  place = require "mazekit.generation.passes.place",
  route = require "mazekit.generation.passes.route",
  trim = require "mazekit.generation.passes.trim",
}

---@class mazekit.passes
local passes = {}

---In the order that generate runs them. Trimming is last, so that it spares the start and the goal.
passes.names = { "route", "halls", "braid", "loops", "place", "trim" }

---@param name string
---@param value any
---@param maze mazekit.Maze
---@return any prepared
function passes.prepare(name, value, maze)
  return PASSES[name].prepare(value, maze)
end

---@param name string
---@param maze mazekit.Maze
---@param prepared any
---@param rng mazekit.Rng
---@param watch? fun(carver: mazekit.Carver)
---@return string? failure with the maze unchanged
function passes.run(name, maze, prepared, rng, watch)
  local pass = PASSES[name]
  if pass.apply then
    return pass.apply(maze, prepared, rng)
  end
  local carver = check.forward(core.new_carver, maze, rng)
  if watch then
    watch(carver)
  end
  local failure = pass.carve(carver, prepared)
  carver:finish()
  return failure
end

return passes
