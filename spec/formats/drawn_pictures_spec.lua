local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local shell = require "spec.support.shell"
local tables = require "mazekit.base.tables"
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
    expect.refusal("no maze found", mazekit.parse("P1 2 2 0 0 0 0", { format = "picture" }))
    expect.refusal("expected a PNG, JPEG", mazekit.parse("###", { format = "picture" }))
  end)

  it("refuses what a maze of plain rooms would lose", function()
    for seed = 1, 6 do
      local function made(options)
        return assert(
          mazekit.generate(tables.merge({ rows = 6 + seed, cols = 9, seed = seed }, options))
        )
      end
      local function read_back(maze, options)
        return mazekit.parse(
          maze:render(tables.merge({ format = "png" }, options)),
          { format = "picture" }
        )
      end
      assert.is_nil((read_back(made { weave = 1 })))
      assert.is_nil((read_back(made {}, { corridors = true })))
      expect.refusal("several floors", read_back(made { floors = 2 }))
      expect.refusal("lettered signs", read_back(made({}):link(1, 1, 5, 6)))
      expect.refusal("the picture seems to have", read_back(made { locks = 1 }))
      local sealed = made {}
      sealed:set_sealed(2, 2, "east", true)
      expect.refusal("walls of two colors", read_back(sealed))
    end
  end)

  it("is not misled by a black disc and ring", function()
    for seed = 1, 12 do
      local maze = mazekit.generate { rows = 9, cols = 5, seed = seed }
      maze.start, maze.goals = { row = 2, col = 1 }, { { row = 6, col = 3 } }
      local found = read(maze:render { format = "png", theme = "print", size = 24 + 2 * seed })
      maze.start, maze.goals = nil, nil
      assert.equal(tostring(maze), tostring(found))
    end
  end)
end)

describe("a picture as pixels", function()
  it("has no path round the outside of a maze of any shape", function()
    for _, recipe in ipairs {
      { shape = "polar", rows = 6 },
      { shape = "hex", rows = 8, cols = 8 },
      { shape = "triangle", outline = "triangle", rows = 8 },
      { mask = shell.read "mazes/heart.mask" },
    } do
      for seed = 1, 3 do
        local maze = mazekit.generate(tables.merge(recipe, { seed = seed, place = "border" }))
        local pixels = mazekit.parse(maze:render { format = "png", size = 16 })
        assert.is_true(pixels:solve().steps > 0.6 * 16 * maze:solve().steps)
        expect.contains("no path goes round the outside", pixels.notes[1])
      end
      local closed =
        mazekit.generate(tables.merge(recipe, { seed = 1 })):render { format = "png", size = 16 }
      assert.is_nil((mazekit.parse(closed):solve()))
    end
  end)

  it("shows every way open, however thick its walls", function()
    for _, recipe in ipairs { { weave = 1 }, { shape = "voronoi" }, { shape = "hex" } } do
      for _, wall_width in ipairs { 0.3, 0.5 } do
        local maze = mazekit.generate(tables.merge(recipe, { rows = 5, cols = 7, seed = 2 }))
        local look = { format = "svg", size = 60, wall_width = wall_width }
        local left, top = maze:render(look):match 'viewBox="(%S+) (%S+)'
        local pixels = mazekit.parse(maze:render(tables.merge(look, { format = "png" })))
        local function pixel_of(row, col)
          local x, y = maze:center(row, col)
          return math.floor((y - top) * 60), math.floor((x - left) * 60)
        end
        for row, col in maze:rooms() do
          local y, x = pixel_of(row, col)
          local near = pixels:distances(y, x, { max_steps = 150 })
          for next_row, next_col, open in maze:neighbors(row, col) do
            local is_tunnel = math.max(math.abs(next_row - row), math.abs(next_col - col)) == 2
              and recipe.weave
            assert(
              not open or is_tunnel or near:at(pixel_of(next_row, next_col)),
              "a way looks shut"
            )
          end
        end
      end
    end
  end)

  with_program("convert", "is the same in every kind of file", function()
    local tiles = mazekit.generate({ rows = 6, cols = 9, seed = 1 }):to_tiles()
    local png = tiles:render { format = "png", size = 1 }
    for _, arguments in ipairs {
      "-quality 100 jpg:-",
      "-quality 100 -interlace plane jpg:-",
      "-colorspace CMYK -quality 100 jpg:-",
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
