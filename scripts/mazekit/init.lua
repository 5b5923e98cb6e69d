-- mazekit, a maze engine. docs/lua.md is the reference.
local core = require "mazekit.core"
local formats = require "mazekit.formats"
local generators = require "mazekit.generation.generators"
local seeds = require "mazekit.base.seeds"
local tables = require "mazekit.base.tables"

require "mazekit.maze.analysis"
require "mazekit.maze.marks"
require "mazekit.notes"
require "mazekit.maze.segments"
require "mazekit.maze.searches"
require "mazekit.generation.passes.methods"

---@class mazekit
local mazekit = {
  version = core.version,
  algorithms = tables.copy(generators.names),
  new = require "mazekit.maze.new",
  generate = require "mazekit.generation.generate",
  stepper = require "mazekit.generation.stepper",
  endless = require "mazekit.generation.endless",
  load = formats.load,
  parse = formats.parse,
  rng = seeds.rng,
  solver = require "mazekit.maze.solver",
  mazer = require "mazekit.mazer",
  puzzles = require "mazekit.puzzles",
  game = require "mazekit.game",
}

return mazekit
