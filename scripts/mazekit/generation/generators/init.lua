-- The algorithms, by name.
local check = require "mazekit.base.check"
local new_registry = require "mazekit.base.registry"
local tables = require "mazekit.base.tables"

---@alias mazekit.Carve fun(carver: mazekit.Carver, options: mazekit.GeneratorOptions)

---@class mazekit.Generator: mazekit.Part
---@field carve mazekit.Carve opens the walls of a blank maze
---@field rectangular? boolean it counts on whole rows of squares, so masks and shapes are refused

---Beside these, the generator's own options as `generate` was given them.
---@class mazekit.GeneratorOptions
---@field rows integer
---@field cols integer nil for a polar maze
---@field bias number from 0, vertical, to 1, horizontal
---@field [string] any

local BIASES = { horizontal = 0.8, vertical = 0.2 }

---@class mazekit.generators
local generators = {
  registry = new_registry("generator", { carve = "function", rectangular = "boolean?" }),
}

---@param algorithm any a name, or a user's own function
---@param obstacle? string a feature of the maze that rules out a rectangular algorithm
---@return mazekit.Generator
function generators.find(algorithm, obstacle)
  if type(algorithm) == "function" then
    return { carve = algorithm, options = { "policy" } }
  end
  local generator = generators.registry:find(algorithm, "algorithm")
  if obstacle and generator.rectangular then
    local able = {}
    for _, name in ipairs(generators.registry:names()) do
      able[#able + 1] = not generators.registry.named[name].rectangular and name or nil
    end
    local cause = "bad algorithm: %s cannot serve %s; these can: %s"
    check.fail(cause:format(algorithm, obstacle, table.concat(able, ", ")))
  end
  return generator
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
