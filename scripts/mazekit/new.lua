-- mazekit.new
local check = require "mazekit.check"
local core = require "mazekit.core"
local masks = require "mazekit.masks"

---@class mazekit.NewOptions
---@field shape? string
---@field mask? mazekit.Mask
---@field tiles? boolean a tile maze, with no room solid yet

---A maze with every wall up.
---@param rows integer? may be left out with a mask that has a size
---@param cols integer? nil for a polar maze
---@param options? mazekit.NewOptions
---@return mazekit.Maze
return function(rows, cols, options)
  options = check.options(options, { "shape", "mask", "tiles" })
  local shape = check.choice(options.shape or "square", "shape", core.shapes)
  check.optional(options.tiles, "tiles", "boolean")
  local stencil = options.mask ~= nil and masks.stencil(options.mask)
  if stencil and core.shapes[shape] then
    rows, cols = masks.size(stencil, rows, cols)
  elseif stencil then
    rows = rows or stencil.rows
  end
  local maze = check.forward(core.new_maze, rows, cols, options.tiles, shape)
  if stencil then
    masks.apply(maze, stencil)
  end
  return maze
end
