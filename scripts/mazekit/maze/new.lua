-- mazekit.new: a blank maze of any shape, cut to its mask and outline.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local grid = require "mazekit.maze.grid"
local masks = require "mazekit.maze.masks"
local outline_of = require "mazekit.maze.shapes.outlines"
local seeds = require "mazekit.base.seeds"
local shapes = require "mazekit.maze.shapes"

---@class mazekit.NewOptions
---@field shape? string|mazekit.Polygon[] "square" by default
---@field mask? mazekit.Mask
---@field outline? "hexagon"|"triangle" of a maze of hexagons or triangles
---@field tiles? boolean a tile maze, with no room solid yet
---@field floors? integer so many, each of this size; `link` makes the stairs
---@field wrap? "horizontal"|"vertical"|"both"
---@field seed? integer for a shape that is random; drawn if left out

local OPTIONS = { "shape", "mask", "outline", "tiles", "floors", "wrap", "seed" }

---Cuts away the same rooms on every floor.
---@param maze mazekit.Maze
---@param floor mazekit.Maze one floor, with rooms cut away
local function cut_like(maze, floor)
  local lines = grid.lines(core.room_plane(floor), floor.cols)
  for row, line in ipairs(lines) do
    lines[row] = line:rep(maze.floors)
  end
  core.apply_room_plane(maze, table.concat(lines))
end

---A maze with every wall up.
---
---Example: `local blank = mazekit.new(10, 20, { shape = "hex" })`
---@param rows integer? may be left out with a mask that has a size
---@param cols integer? nil for a polar maze
---@param options? mazekit.NewOptions
---@return mazekit.Maze
local function new_maze(rows, cols, options)
  options = check.options(options, OPTIONS)
  local name = shapes.check(options.shape or nil)
  check.optional(options.tiles, "tiles", "boolean")
  local seed = (options.seed ~= nil or shapes.is_polygons(name)) and seeds.resolve(options.seed)
  local stencils = { options.mask ~= nil and masks.outline(options.mask) or nil }
  if options.outline ~= nil then
    local width, is_inside = outline_of(options.outline, name, rows, cols)
    cols, stencils[#stencils + 1] = width, { ink = is_inside }
    if options.wrap ~= nil then
      check.bad(options.wrap, "wrap", "none with an outline")
    end
  elseif stencils[1] and not shapes.has_cols(name) then
    rows = rows or stencils[1].rows and math.ceil(stencils[1].rows)
  elseif stencils[1] and name ~= shapes.UNNAMED then
    rows, cols = masks.size(stencils[1], name, rows, cols)
  end

  local shape = name ---@type string|integer[][]
  if shapes.is_polygons(name) then
    shape, rows, cols = shapes.lay(options, rows, cols, seed --[[@as integer]])
  end
  local function blank(floors)
    local made =
      check.forward(core.new_maze, rows, cols, options.tiles, shape, floors, options.wrap)
    core.notes(made).shape = shapes.is_polygons(name) and name or nil
    return made
  end
  local maze = blank(options.floors)
  local floor = stencils[1] and maze.floors > 1 and blank() or maze
  for _, stencil in ipairs(stencils) do
    masks.apply(floor, stencil)
  end
  if floor ~= maze then
    cut_like(maze, floor)
  end
  core.notes(maze).seed = (options.seed or name ~= shapes.UNNAMED) and seed or nil
  return maze
end

return new_maze
