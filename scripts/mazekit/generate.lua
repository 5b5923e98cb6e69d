-- mazekit.generate: a new maze, carved by an algorithm and then by the passes asked for.
local check = require "mazekit.check"
local core = require "mazekit.core"
local generators = require "mazekit.generators"
local new = require "mazekit.new"
local passes = require "mazekit.passes"
local seeds = require "mazekit.seeds"
local tables = require "mazekit.tables"

---@class mazekit.GenerateOptions
---@field rows integer
---@field cols integer
---@field algorithm? string
---@field seed? integer
---@field shape? string
---@field braid? number the share of dead ends to open into loops

local OPTIONS = { "rows", "cols", "algorithm", "seed", "shape", "braid" }

---@param options mazekit.GenerateOptions
---@return mazekit.Maze
return function(options)
  check.options(check.type(options, "options", "table"), OPTIONS)
  local algorithm =
    check.choice(options.algorithm or "backtracker", "algorithm", tables.keys(generators))
  local rng, seed = seeds.rng(options.seed, "carve")
  local braid = options.braid ~= nil and check.share(options.braid, "braid")
  local maze = new(options.rows, options.cols, { shape = options.shape })
  core.notes(maze).seed = seed

  local carver = core.new_carver(maze, rng)
  generators[algorithm](carver, options)
  carver:finish()
  return braid and passes.apply(maze, "braid", braid) or maze
end
