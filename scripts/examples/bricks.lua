-- A shape written in Lua, with two portals. It prints the picture as SVG.
local mazekit = require "mazekit"

mazekit.shapes.define("bricks", {
  polygons = function(rows, cols)
    local bricks = {}
    for row = 0, rows - 1 do
      for col = 0, cols - 1 do
        local x = 2 * col + row % 2
        bricks[#bricks + 1] = { x, row, x + 2, row, x + 2, row + 1, x, row + 1 }
      end
    end
    return bricks
  end,
})

local maze = assert(
  mazekit.generate { shape = "bricks", rows = 13, cols = 9, algorithm = "kruskal", seed = 2 }
)
maze:link(3, 1, 2, 7):link(5, 7, 11, 6)
print(maze:render { format = "svg", path = maze:solve(), size = 30 })
