-- mazekit.new
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local masks = require "mazekit.maze.masks"

---@class mazekit.NewOptions
---@field shape? string "square" by default
---@field mask? mazekit.Mask
---@field tiles? boolean a tile maze, with no room solid yet

---A maze with every wall up.
---
---Example: `local blank = mazekit.new(10, 20, { shape = "hex" })`
---@param rows integer? may be left out with a mask that has a size
---@param cols integer? nil for a polar maze
---@param options? mazekit.NewOptions
---@return mazekit.Maze
local function new_maze(rows, cols, options)
  options = check.options(options, { "shape", "mask", "tiles" })
  local shape = check.choice(options.shape or "square", "shape", core.shapes)
  check.optional(options.tiles, "tiles", "boolean")
  local outline = options.mask ~= nil and masks.outline(options.mask)
  if outline and core.shapes[shape] then
    rows, cols = masks.size(outline, rows, cols)
  elseif outline then
    rows = rows or outline.rows
  end
  local maze = check.forward(core.new_maze, rows, cols, options.tiles, shape)
  if outline then
    masks.apply(maze, outline)
  end
  return maze
end

return new_maze
