-- The algorithms, by name.

---@alias mazekit.Generator fun(carver: mazekit.Carver, options: mazekit.GenerateOptions)

---@type table<string, mazekit.Generator>
return {
  backtracker = require "mazekit.generators.backtracker",
  kruskal = require "mazekit.generators.kruskal",
}
