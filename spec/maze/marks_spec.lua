local expect = require "spec.support.expect"
local samples = require "spec.support.samples"

describe("marks", function()
  local function marked()
    return samples
      .maze()
      :mark("key", 3, 1)
      :mark("gold", 0, 2)
      :mark("door", 1, 2, "east")
      :mark("gold", 3, 1)
  end

  it("are listed by room, or by name", function()
    assert.same({ name = "door", row = 1, col = 2, side = "east" }, marked():marks()[2])
    assert.same(
      { { name = "gold", row = 0, col = 2 }, { name = "gold", row = 3, col = 1 } },
      marked():marks "gold"
    )
    assert.same({ "key", "gold" }, marked():marks_at(3, 1))
  end)

  it("on a wall are seen from both sides", function()
    local maze = marked()
    assert.same({ { "door" }, {} }, { maze:marks_at(1, 3, "west"), maze:marks_at(1, 3) })
    assert.same(
      { true, false },
      { maze:unmark("door", 1, 3, "west"), maze:unmark("door", 1, 2, "east") }
    )
  end)

  it("on a wall outlast the room behind it", function()
    local maze = marked()
    maze:cut(1, 3)
    assert.same({ "door" }, maze:marks_at(1, 2, "east"))
  end)

  it("stay with a copy, and are its own", function()
    local maze = marked()
    local copy = maze:copy()
    maze:unmark("key", 3, 1)
    assert.same(marked():marks(), copy:marks())
  end)

  it("show in a box drawing", function()
    expect.contains(" g ", marked():render { format = "box" })
  end)

  it("refuse a caller's mistakes", function()
    local maze = marked()
    expect.error("bad name: expected a string, got 1", maze.mark, maze, 1, 1, "key")
    expect.error("bad row", maze.mark, maze, "key", 5, 0)
    expect.error("bad side", maze.mark, maze, "door", 0, 0, "left")
  end)
end)
