-- mazekit.new
local check = require "mazekit.check"
local core = require "mazekit.core"

---@class mazekit.NewOptions
---@field shape? string
---@field tiles? boolean a tile maze, with no room solid yet

---A maze with every wall up.
---@param rows integer
---@param cols integer
---@param options? mazekit.NewOptions
---@return mazekit.Maze
return function(rows, cols, options)
  options = check.options(options, { "shape", "tiles" })
  check.choice(options.shape or "square", "shape", { "square" })
  return check.forward(core.new_maze, rows, cols, check.optional(options.tiles, "tiles", "boolean"))
end
