-- A picture on a page of PDF.
local OPTIONS = require "mazekit.formats.export.options"
local draw = require("mazekit.render.pdf").page
local scene_of = require "mazekit.render.maze"
local tables = require "mazekit.base.tables"

---@type mazekit.Format
local pdf = {
  extensions = { "pdf" },
  any_shape = true,
  terrain = "kept",
  binary = true,
  options = tables.join(OPTIONS, { "paper" }),
}

function pdf.write(maze, options)
  return draw(scene_of(maze, options), options --[[@as table]])
end

return pdf
