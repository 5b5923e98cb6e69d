-- The algorithms, by name.
local check = require "mazekit.base.check"
local tables = require "mazekit.base.tables"

---@alias mazekit.Generator fun(carver: mazekit.Carver, options: mazekit.GeneratorOptions)

---The options that generate was given, with the size and the bias filled in.
---@class mazekit.GeneratorOptions
---@field rows integer
---@field cols integer
---@field bias number from 0, vertical, to 1, horizontal
---@field policy? mazekit.Policy

---These need only neighbors, so they serve any mask and any shape.
---@type table<string, mazekit.Generator>
local GENERAL = {
  aldous_broder = require "mazekit.generation.generators.aldous_broder",
  backtracker = require "mazekit.generation.generators.backtracker",
  growing_tree = require "mazekit.generation.generators.growing_tree",
  hunt_and_kill = require "mazekit.generation.generators.hunt_and_kill",
  kruskal = require "mazekit.generation.generators.kruskal",
  prim = require "mazekit.generation.generators.prim",
  wilson = require "mazekit.generation.generators.wilson",
}

---These count on whole rows and columns of squares.
---@type table<string, mazekit.Generator>
local RECTANGULAR = {
  binary_tree = require "mazekit.generation.generators.binary_tree",
  division = require "mazekit.generation.generators.division",
  eller = require "mazekit.generation.generators.eller",
  sidewinder = require "mazekit.generation.generators.sidewinder",
}

local BIASES = { horizontal = 0.8, vertical = 0.2 }

---@class mazekit.generators
local generators = { names = tables.join(tables.keys(GENERAL), tables.keys(RECTANGULAR)) }

---@param algorithm any a name, or a user's own function
---@param obstacle? string what the maze has that a rectangular algorithm cannot serve
---@return mazekit.Generator
function generators.find(algorithm, obstacle)
  if type(algorithm) == "function" then
    return algorithm
  end
  check.choice(algorithm, "algorithm", generators.names)
  if obstacle and RECTANGULAR[algorithm] then
    local able = table.concat(tables.keys(GENERAL), ", ")
    check.fail(
      ("bad algorithm: %s cannot serve %s; these can: %s"):format(algorithm, obstacle, able)
    )
  end
  return GENERAL[algorithm] or RECTANGULAR[algorithm]
end

---@param bias any
---@return number
function generators.bias(bias)
  if type(bias) == "string" then
    return BIASES[check.choice(bias, "bias", tables.keys(BIASES))]
  end
  return bias == nil and 0.5 or check.share(bias, "bias")
end

return generators
