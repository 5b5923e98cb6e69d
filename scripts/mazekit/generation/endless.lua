-- mazekit.endless: a maze with no bottom, a row at a time, in constant memory.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local eller_rows = require "mazekit.generation.generators.eller_rows"
local generators = require "mazekit.generation.generators"
local seeds = require "mazekit.base.seeds"

---@class mazekit.EndlessOptions
---@field cols integer
---@field seed? integer
---@field bias? number|"horizontal"|"vertical"

---A maze with no bottom, a row at a time, in constant memory. The rows are those of the `eller`
---maze of the same seed.
---
---Example: `local next_row = mazekit.endless { cols = 30, seed = 1 }`
---@param options mazekit.EndlessOptions
---@return fun(last?: boolean): mazekit.Row next_row pass true for a last row that closes the maze
---@return integer seed
local function endless(options)
  check.options(check.type(options, "options", "table"), { "cols", "seed", "bias" })
  local cols = check.integer(options.cols, "cols", 1, core.max_rooms)
  local rng, seed = seeds.rng(options.seed, "carve")
  local next_row = eller_rows(cols, generators.bias(options.bias), rng)
  return function(last)
    return next_row(last == true) -- a `for` passes the seed here
  end,
    seed
end

return endless
