-- mazekit, a maze engine. docs/lua.md is the reference.
local core = require "mazekit.core"
local formats = require "mazekit.formats"
local seeds = require "mazekit.seeds"

require "mazekit.methods"

---@class mazekit
local mazekit = {
  version = core.version,
  new = require "mazekit.new",
  generate = require "mazekit.generate",
  load = formats.load,
  parse = formats.parse,
  rng = seeds.rng,
  solver = require "mazekit.solver",
  mazer = require "mazekit.mazer",
}

return mazekit
