-- An animation of the search for a path, in GIF.
local OPTIONS = require "mazekit.formats.export.options"
local animation = require "mazekit.render.animation"
local draw = require "mazekit.render.gif"
local pixels = require "mazekit.formats.pictures.pixels"
local tables = require "mazekit.base.tables"

---@type mazekit.Format
local gif = tables.merge(pixels "gif", {
  extensions = { "gif" },
  any_shape = true,
  terrain = "kept",
  options = animation.options_among(OPTIONS),
})

function gif.write(maze, options)
  return draw(animation.of_search(maze, options))
end

return gif
