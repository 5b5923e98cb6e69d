-- Draws a scene as PNG.
local decode = require "mazekit.base.text.decode"
local draw = require "mazekit.render.pixels"

---@param scene mazekit.Scene
---@return string
return function(scene)
  local style = scene.style
  return draw(scene):encode(style.title and decode.printable(style.title), style.dpi)
end
