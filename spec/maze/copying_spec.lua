local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

local function saved(maze)
  return maze:render { format = "maze" }
end

describe("parts of a maze", function()
  local function furnished()
    local maze = mazekit.parse "### ###\n#S  # #\n### # #\n#    G#\n#######"
    maze:set_sealed(0, 1, "east", true)
    return maze:mark("door", 1, 0, { side = "east", value = "red" })
  end

  it("are mirrored with their seals, marks and ends", function()
    local across, down = furnished():mirror "horizontal", furnished():mirror "vertical"
    assert.equal("### ###\n# #  S#\n# # ###\n#G    #\n#######", tostring(across))
    assert.equal("#######\n#    G#\n### # #\n#S  # #\n### ###", tostring(down))
    assert.same(
      { { name = "door", row = 1, col = 2, side = "west", value = "red" } },
      across:marks()
    )
    assert.is_true(across:is_sealed(0, 1, "west"))
  end)

  it("keep every distance when mirrored, on each shape that can be", function()
    local rng = mazekit.rng(1)
    for _, case in ipairs {
      { "hex", 5, 6, "vertical" },
      { "triangle", 4, 6, "vertical" },
      { "triangle", 5, 7, "horizontal" },
      { "square", 4, 6, "horizontal", tiles = true },
    } do
      local rows, cols, direction = case[2], case[3], case[4]
      local maze =
        samples.scramble(mazekit.new(rows, cols, { shape = case[1], tiles = case.tiles }), rng)
      maze:cut(1, 1)
      local function flip(row, col)
        return direction == "vertical" and rows - 1 - row or row,
          direction == "vertical" and col or cols - 1 - col
      end
      local image, from_row, from_col = maze:mirror(direction), flip(0, 0)
      local field, flipped =
        maze:distances(0, 0, { powers = 2 }), image:distances(from_row, from_col, { powers = 2 })
      for row, col in maze:rooms() do
        assert.equal(field:at(row, col), flipped:at(flip(row, col)))
      end
      assert.equal(saved(maze), saved(image:mirror(direction)))
    end
  end)

  it("are cropped with what lies in them", function()
    local part = furnished():crop(0, 1, 2, 2)
    assert.same({ "# ###\n# # #\n# # #\n#  G#\n#####", {} }, { tostring(part), part:marks() })
    assert.is_true(part:is_sealed(0, 0, "east"))
  end)

  it("are pasted over walls and marks, with their entrances opened", function()
    local maze = mazekit.new(3, 4):mark("old", 1, 1):mark("kept", 0, 0):mark("old", 2, 2, "west")
    assert.equal(maze, maze:paste(furnished(), 1, 1))
    assert.equal(
      "#########\n# # # # #\n##### ###\n# #   # #\n##### # #\n# #     #\n#########",
      tostring(maze)
    )
    assert.same({
      { name = "kept", row = 0, col = 0 },
      { name = "door", row = 2, col = 1, side = "east", value = "red" },
    }, maze:marks())
  end)

  it("pasted back where they were cropped change nothing, and skip what is cut away", function()
    local rng = mazekit.rng(1)
    for _, shape in ipairs { "square", "hex", "triangle" } do
      local maze =
        samples.scramble(mazekit.new(7, 8, { shape = shape, tiles = shape == "hex" }), rng)
      maze:cut(3, 3)
      local part, before = maze:crop(2, 2, 4, 5), saved(maze)
      part:cut(0, 0)
      assert.equal(before, saved(maze:paste(part, 2, 2)))
    end
  end)

  it("that do not fit are refused with the reason", function()
    local maze, hex = samples.maze(), mazekit.new(4, 4, { shape = "hex" })
    expect.error("2 x 3 at (4, 0) goes past the edge", maze.paste, maze, furnished(), 4, 0)
    expect.error("bad part: expected square rooms", maze.paste, maze, maze:to_tiles(), 0, 0)
    expect.error("must begin in an even row", hex.crop, hex, 1, 0, 1, 1)
    expect.error("only vertically, with an odd number of rows", hex.mirror, hex, "vertical")
    expect.error("bad shape", maze.mirror, mazekit.new(2, nil, { shape = "polar" }), "vertical")
  end)
end)
