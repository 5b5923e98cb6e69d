-- A picture in SVG.
local OPTIONS = require "mazekit.formats.export.options"
local scene_of = require "mazekit.render.maze"
local draw = require "mazekit.render.svg"

---@type mazekit.Format
local svg = {
  extensions = { "svg" },
  any_shape = true,
  terrain = "kept",
  options = OPTIONS,
}

function svg.write(maze, options)
  return draw(scene_of(maze, options))
end

return svg
