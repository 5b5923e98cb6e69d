-- A picture in PNG. It is read as a tile for each pixel, where dark is solid.
local draw = require "mazekit.render.png"
local optional = require "mazekit.base.optional"
local OPTIONS = require "mazekit.formats.pictures.options"
local scene_of = require "mazekit.render.maze"
local source = require "mazekit.base.input.source"
local tile_rows = require "mazekit.formats.tilemaps.tile_rows"

---@type mazekit.Format
local png = {
  extensions = { "png" },
  any_shape = true,
  terrain = "kept",
  binary = true,
  options = OPTIONS,
}

function png.recognizes(input)
  return input.bytes:sub(1, 4) == "\137PNG"
end

function png.read(input)
  local module, message = optional.png()
  local rows, cols, plane = (module or source.refuse(nil, "%s", message)).decode(input.bytes)
  return tile_rows.from_plane(rows or source.refuse(nil, "%s", cols), cols, plane)
end

function png.write(maze, options)
  return draw(scene_of(maze, options))
end

return png
