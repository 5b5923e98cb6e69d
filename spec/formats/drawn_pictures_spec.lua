local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local shell = require "spec.support.shell"
local with_program = require "spec.support.with_program"

local function read(bytes)
  return assert(mazekit.parse(bytes, { format = "picture" }))
end

local function random_maze(rng, place)
  return assert(mazekit.generate {
    rows = rng:integer(3, 24),
    cols = rng:integer(3, 24),
    algorithm = rng:pick(mazekit.algorithms),
    braid = rng:pick { 0, 0, 0.5 },
    seed = rng:integer(0, 1e6),
    place = place,
  })
end

local function convert(bytes, arguments)
  return (shell.run("env -u LD_PRELOAD convert - " .. arguments, bytes))
end

describe("the format picture", function()
  it("reads back our own, at any scale and wall width, with its ends #slow", function()
    local rng = mazekit.rng(1)
    for round = 1, 150 do
      local maze = random_maze(rng, "border")
      local options =
        { format = "png", size = rng:integer(12, 48), wall_width = 0.05 + 0.3 * rng:float() }
      options.theme = rng:pick { "default", "default", "blueprint" }
      options.title = round % 3 == 0 and "A maze" or nil
      options.path = round % 4 == 0 and maze:solve() or nil
      assert.same({ round, tostring(maze) }, { round, tostring(read(maze:render(options))) })
    end
  end)

  it("reads back tiny rooms, tiles, and other themes", function()
    local rng = mazekit.rng(2)
    for round = 1, 120 do
      local maze, size = random_maze(rng), rng:integer(1, 11)
      local theme = rng:pick { "default", "print", "hedge" }
      local bytes = (size < 3 or round % 2 == 0)
          and maze:to_tiles():render { format = "png", size = size }
        or maze:render { format = "png", size = theme == "hedge" and size + 8 or size, theme = theme }
      assert.same({ round, tostring(maze) }, { round, tostring(read(bytes)) })
    end
  end)

  it("finds a disc and a ring inside the maze", function()
    local maze = mazekit.generate { rows = 7, cols = 9, seed = 1 }
    maze.start, maze.goals = { row = 5, col = 2 }, { { row = 1, col = 6 } }
    assert.equal(
      tostring(maze),
      tostring(read(maze:render { format = "png", path = maze:solve() }))
    )
  end)

  with_program(
    "convert",
    "reads one that has been resized, given a margin and compressed",
    function()
      local rng = mazekit.rng(3)
      for round = 1, 30 do
        local maze = random_maze(rng)
        local arguments = "-bordercolor white -border %dx%d -resize %d%%x%d%% -quality 75 %s:-"
        local scale, kind = rng:integer(45, 170), rng:pick { "jpg", "jpg", "gif", "bmp", "pgm" }
        local bytes = convert(
          maze:render { format = "png", size = 24 },
          arguments:format(
            rng:integer(0, 40),
            rng:integer(0, 40),
            scale,
            scale + rng:integer(0, 9),
            kind
          )
        )
        assert.same({ round, tostring(maze) }, { round, tostring(read(bytes)) })
      end
    end
  )

  it("refuses other shapes, and a blank page", function()
    for _, recipe in ipairs {
      { shape = "hex", cols = 9 },
      { shape = "polar" },
      { shape = "voronoi", cols = 9 },
      { shape = "triangle", cols = 19 },
    } do
      recipe.rows, recipe.seed = 9, 1
      expect.refusal(
        "no maze found",
        mazekit.parse(mazekit.generate(recipe):render { format = "png" }, { format = "picture" })
      )
    end
    local weave = mazekit.generate { rows = 9, cols = 9, seed = 1, weave = 1 }
    expect.contains(
      "no plain square one",
      table.concat(read(weave:render { format = "png" }).notes)
    )
    expect.refusal("no maze found", mazekit.parse("P1 2 2 0 0 0 0", { format = "picture" }))
    expect.refusal("expected a PNG, JPEG", mazekit.parse("###", { format = "picture" }))
  end)
end)

describe("a picture as pixels", function()
  with_program("convert", "is the same in every kind of file", function()
    local tiles = mazekit.generate({ rows = 6, cols = 9, seed = 1 }):to_tiles()
    local png = tiles:render { format = "png", size = 1 }
    for _, arguments in ipairs {
      "-quality 100 jpg:-",
      "-quality 100 -interlace plane jpg:-",
      "gif:-",
      "-interlace line gif:-",
      "-type truecolor bmp3:-",
      "-type truecoloralpha bmp:-",
      "-type bilevel bmp3:-",
      "-type palette bmp2:-",
      "-blur 0x0.3 -type palette -compress rle bmp3:-",
      "-colors 2 -type palette -compress none bmp3:-",
      "-threshold 50% pbm:-",
      "-threshold 50% -compress none pbm:-",
      "pgm:-",
      "-depth 16 ppm:-",
      "-compress none ppm:-",
    } do
      assert.same(
        { arguments, tostring(tiles) },
        { arguments, tostring(assert(mazekit.parse(convert(png, arguments)))) }
      )
    end
  end)

  it("has no path round the outside of a drawn maze", function()
    local maze =
      mazekit.generate { rows = 9, cols = 9, seed = 1, place = { start = "north", goal = "south" } }
    local pixels = mazekit.parse(maze:render {
      format = "png",
      size = 8,
      arrows = false,
      colors = { start = "#fff", goal = "#fff" },
    })
    assert.same({ 81, 81 }, { pixels.rows, pixels.cols })
    assert.is_true(pixels:solve().steps > 4 * maze:solve().steps)
    assert.is_nil(pixels:path(0, 0, 80, 80))
    assert.is_nil(mazekit.parse(mazekit.new(3, 3):render { format = "png" }):solve())
  end)

  it("is refused if it is cut short #optional", function()
    for _, name in ipairs { "thin.jpg", "tiles.gif", "tiles.bmp", "doubled.pbm" } do
      local bytes = shell.read("spec/fixtures/wild/" .. name)
      expect.refusal("bad ", mazekit.parse(bytes:sub(1, math.floor(#bytes * 0.8))))
    end
  end)
end)
