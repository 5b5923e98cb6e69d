-- A picture in PNG.
local draw = require "mazekit.render.png"
local OPTIONS = require "mazekit.formats.export.options"
local pixels = require "mazekit.formats.pictures.pixels"
local scene_of = require "mazekit.render.maze"
local tables = require "mazekit.base.tables"

---@type mazekit.Format
local png = tables.merge(
  pixels "png",
  { extensions = { "png" }, any_shape = true, terrain = "kept", options = OPTIONS }
)

function png.write(maze, options)
  return draw(scene_of(maze, options))
end

return png
