-- mazekit, a maze engine. docs/lua.md is the reference.
local core = require "mazekit.core"
local formats = require "mazekit.formats"
local generators = require "mazekit.generators"
local seeds = require "mazekit.seeds"
local tables = require "mazekit.tables"

require "mazekit.analysis"
require "mazekit.marks"
require "mazekit.notes"
require "mazekit.segments"
require "mazekit.methods"
require "mazekit.passes.methods"

---@class mazekit
local mazekit = {
  version = core.version,
  algorithms = tables.copy(generators.names),
  new = require "mazekit.new",
  generate = require "mazekit.generate",
  stepper = require "mazekit.stepper",
  endless = require "mazekit.endless",
  load = formats.load,
  parse = formats.parse,
  rng = seeds.rng,
  solver = require "mazekit.solver",
  mazer = require "mazekit.mazer",
  puzzles = require "mazekit.puzzles",
  game = require "mazekit.game",
}

return mazekit
