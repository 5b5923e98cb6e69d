-- An animation of the search for a path, in GIF.
local OPTIONS = require "mazekit.formats.pictures.options"
local animation = require "mazekit.render.animation"

---@type mazekit.Format
local gif = {
  extensions = { "gif" },
  any_shape = true,
  terrain = "kept",
  binary = true,
  options = animation.options_among(OPTIONS),
}

function gif.write(maze, options)
  return animation.of_search(maze, options)
end

return gif
