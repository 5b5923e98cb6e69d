-- The shapes by name: the engine's own, and those that are written in Lua as polygons.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local new_registry = require "mazekit.base.registry"
local seeds = require "mazekit.base.seeds"
local tables = require "mazekit.base.tables"
local tidy = require "mazekit.maze.shapes.polygons"

---A room: x and y of each corner in turn, at any scale and either way round. It need not be convex, but
---its centroid must see all of its outline.
---@alias mazekit.Polygon number[]

---Its polygons fill rows of `cols` in order.
---@class mazekit.Shape
---@field polygons fun(rows: integer, cols: integer, rng: mazekit.Rng): mazekit.Polygon[]

local registry = new_registry("shape", { polygons = "function" })

---@class mazekit.shapes
local shapes = { registry = registry, UNNAMED = "polygons" }

---@return string[]
function shapes.names()
  return tables.join(core.shapes, registry:names())
end

---@param shape any a name, or a list of polygons
---@return string name
function shapes.check(shape)
  return type(shape) == "table" and shapes.UNNAMED
    or check.choice(shape == nil and "square" or shape, "shape", shapes.names())
end

---@param name string
---@return boolean
function shapes.has_cols(name)
  return core.shapes[name] ~= false
end

---@param name string
---@return boolean
function shapes.is_polygons(name)
  return core.shapes[name] == nil
end

---Adds a shape. `generate` and `new` then take its name, and so does the command.
---
---Example: `mazekit.shapes.define("one", { polygons = function() return { { 0, 0, 1, 0, 0, 1 } } end })`
---@param name string
---@param shape mazekit.Shape
function shapes.define(name, shape)
  if core.shapes[check.word(name, "name")] ~= nil or name == shapes.UNNAMED then
    check.bad(name, "name", "one that none of the engine's own shapes has")
  end
  registry:add(registry:check(name, shape))
end

---The rooms of a shape that is not the engine's, as `core.new_maze` takes them.
---@param options mazekit.NewOptions its shape and floors
---@param rows any
---@param cols any
---@param seed integer
---@return integer[][] polygons
---@return integer rows
---@return integer cols
function shapes.lay(options, rows, cols, seed)
  local polygons = options.shape
  if type(polygons) == "string" then
    -- The size is checked first, since making the polygons takes long.
    rows = check.integer(rows, "rows", 1, core.max_rooms)
    cols = check.integer(cols, "cols", 1, math.floor(core.max_rooms / rows))
    local floors = options.floors == nil and 1 or options.floors
    check.integer(floors, "floors", 1, math.floor(core.max_rooms / rows / cols))
    polygons = registry.named[options.shape].polygons(rows, cols, (seeds.rng(seed, "shape")))
  elseif rows ~= nil then
    check.bad(rows, "rows", "none with a list of polygons, which fill as many as they need")
  end
  local tidied = tidy(polygons)
  cols = math.min(cols == nil and #tidied or check.integer(cols, "cols", 1), #tidied)
  rows = math.ceil(#tidied / cols)
  for index = #tidied + 1, rows * cols do
    tidied[index] = {}
  end
  return tidied, rows, cols
end

shapes.define("voronoi", require "mazekit.maze.shapes.voronoi")
registry:mark_built_in()

return shapes
