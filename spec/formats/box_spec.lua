local expect = require "spec.support.expect"
local mazekit = require "mazekit"

describe("box drawing", function()
  local maze = mazekit.parse "#####\n#S#G#\n# # #\n#   #\n#####"

  it("draws walls, markers, the path and the walls that it breaks", function()
    local around =
      "┌───┬───┐\n│ S │ G │\n│ • ╵ • │\n│ • • • │\n└───────┘"
    assert.equal(around, maze:render { format = "box", path = maze:solve() })
    expect.contains(
      "│ S * G │",
      maze:render { format = "box", path = maze:solve { powers = 1 } }
    )
  end)

  it("adds color and nothing else on request", function()
    local plain, codes =
      maze:render({ format = "box", path = maze:solve(), color = true }):gsub("\27%[[%d;]+m", "")
    assert.is_true(codes > 0)
    assert.equal(maze:render { format = "box", path = maze:solve() }, plain)
  end)

  it("refuses a path through another maze", function()
    local path = mazekit.new(3, 3):solve { powers = 4 }
    expect.error(
      "bad path: expected one through this maze",
      maze.render,
      maze,
      { format = "box", path = path }
    )
  end)
end)
