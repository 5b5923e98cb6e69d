require "mazekit.assertions"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

local function count_neighbors(maze, row, col)
  local count = 0
  for _ in maze:neighbors(row, col) do
    count = count + 1
  end
  return count
end

local function area_of(maze, row, col)
  local area = 0
  for _, edge in ipairs(maze:edges(row, col)) do
    area = area + (edge.x1 * edge.y2 - edge.x2 * edge.y1) / 2
  end
  return area
end

local function box(x, y, width, height)
  return { x, y, x + width, y, x + width, y + height, x, y + height }
end

-- Octagons, and the small squares between them.
local function octagons(rows, cols)
  local polygons = {}
  for y = 0, 10 * rows - 1, 10 do
    for x = 0, 10 * cols - 1, 10 do
      -- stylua: ignore
      polygons[#polygons + 1] = {
        x + 3, y, x + 7, y, x + 10, y + 3, x + 10, y + 7, x + 7, y + 10, x + 3, y + 10, x, y + 7, x, y + 3,
      }
      polygons[#polygons + 1] = x > 0 and y > 0 and { x, y - 3, x + 3, y, x, y + 3, x - 3, y }
        or nil
    end
  end
  return polygons
end

describe("a list of polygons", function()
  it("is scaled, turned clockwise, and fitted together in spite of rounding", function()
    local backward = { 700, 0, 700, 100, 800.0001, 100, 800, 0 }
    local maze = mazekit.new(nil, nil, { shape = { box(600, 0, 99.9999, 100), backward } })
    assert.same({ "polygons", 1, 2 }, { maze.shape, maze.rows, maze.cols })
    assert.same({ 2, 1 }, { maze:extent() })
    assert.same({ "east", "west" }, { maze:side_toward(0, 0, 0, 1), maze:side_toward(0, 1, 0, 0) })
  end)

  it("has an edge split where another room's corner lies on it", function()
    local maze =
      mazekit.new(nil, nil, { shape = { box(0, 0, 2, 1), box(0, 1, 1, 1), box(1, 1, 1, 1) } })
    assert.same(
      { "southwest", "southeast" },
      { maze:side_toward(0, 0, 0, 1), maze:side_toward(0, 0, 0, 2) }
    )
  end)

  it("fills rows, and cuts away the rest of the last", function()
    local maze = mazekit.generate { shape = samples.ells(2, 2), cols = 3, seed = 1 }
    assert.same({ 3, 8, false }, { maze.rows, #samples.rooms(maze), maze:has_room(2, 2) })
    assert.is_perfect(maze)
    assert.is_nil(maze.recipe.shape)
  end)

  it("keeps a room's shortest sides beyond six as walls, and still holds together", function()
    local maze = mazekit.generate { shape = octagons(6, 6), seed = 1 }
    assert.is_perfect(maze)
    local row, col = maze:room_at(maze:extent() * 0.42, maze:extent() * 0.42)
    assert.same({ 8, 6 }, { #maze:edges(row, col), #maze:sides(row, col) })
    for _, edge in ipairs(maze:edges(row, col)) do
      assert.is_true(edge.side ~= nil or edge.x1 == edge.x2 or edge.y1 == edge.y2)
    end
  end)

  it("is refused with the number of the polygon at fault", function()
    local function refused(message, polygons, rows)
      expect.error(message, mazekit.new, rows, nil, { shape = polygons })
    end
    local square = box(0, 0, 1, 1)
    refused("bad polygons: expected a list of one or more", {})
    refused(
      "bad polygon 2: expected a list with x and y of three corners",
      { square, { 1, 2, 3, 4 } }
    )
    refused("bad polygon 1: expected a list", { { 0, 0, 1, 0, 0 / 0, 1 } })
    refused("bad polygon 1: it has no area", { { 0, 0, 1, 1, 2, 2 } })
    refused("bad polygon 2: it is too small", { square, box(5, 5, 1e-4, 1e-4) })
    refused("two of them overlap", { square, square })
    refused("more than 2^20 times their size apart", { square, box(1e9, 0, 1, 1) })
    refused(
      "bad polygon 1: its middle does not see",
      { { 0, 0, 9, 0, 9, 9, 8, 9, 8, 1, 1, 1, 1, 9, 0, 9 } }
    )
    refused("bad polygon 1: its outline crosses itself", { { 5, 0, 8, 9, 0, 3, 10, 3, 2, 9 } })
    refused("bad rows: expected none with a list of polygons", { square }, 3)
  end)
end)

describe("a shape written in Lua", function()
  mazekit.shapes.define("bricks", {
    polygons = function(rows, cols)
      local bricks = {}
      for index = 0, rows * cols - 1 do
        local row = math.floor(index / cols)
        bricks[index + 1] = box(2 * (index % cols) + row % 2, row, 2, 1)
      end
      return bricks
    end,
  })

  it("goes by its name, and its mazes open without it", function()
    local maze = mazekit.generate { shape = "bricks", rows = 5, cols = 4, seed = 1, floors = 2 }
    assert.is_perfect(maze)
    assert.equal(6, count_neighbors(maze, 2, 1))
    local text = maze:render({ format = "maze" }):gsub("bricks", "unheard_of")
    assert.equal("unheard_of", assert(mazekit.parse(text)).shape)
  end)

  it("takes no name of the engine's own shapes", function()
    for _, name in ipairs { "hex", "polygons" } do
      expect.error("bad name", mazekit.shapes.define, name, { polygons = print })
    end
  end)
end)

describe("voronoi", function()
  it("covers its page with rooms that hold together, at every size", function()
    for seed = 1, 40 do
      local rows, cols, total = seed % 13 + 1, seed % 7 + 1, 0
      local maze = mazekit.generate { shape = "voronoi", rows = rows, cols = cols, seed = seed }
      assert.is_perfect(maze)
      for row, col in maze:rooms() do
        total = total + area_of(maze, row, col)
        assert.same({ row, col }, { maze:room_at(maze:center(row, col)) })
      end
      local width, height = maze:extent()
      assert.near(width * height, total, 0.02 * (width + height))
      assert.near(rows * cols, total, 0.02 * (width + height))
    end
  end)

  it("has the rooms that its seed gives", function()
    local function page(seed)
      return mazekit.new(4, 4, { shape = "voronoi", seed = seed }):edges(1, 1)
    end
    assert.same(page(1), page(1))
    assert.not_same(page(1), page(2))
    local drawn = mazekit.new(4, 4, { shape = "voronoi" })
    assert.same(page(drawn.seed), drawn:edges(1, 1))
  end)

  it("makes puzzles", function()
    local puzzle = assert(
      mazekit.puzzles.shortcut { shape = "voronoi", rows = 9, cols = 9, powers = 2, seed = 1 }
    )
    assert(assert(mazekit.puzzles.parse(puzzle:serialize())):verify())
  end)
end)

describe("an outline", function()
  it("has the rooms of the figure, in one piece and the same left for right", function()
    local ROOMS = {
      hex = { hexagon = { 1, 5, 7, 16, 19 }, triangle = { 1, 3, 6, 10, 15 } },
      triangle = { hexagon = { 3, 6, 19, 24, 47 }, triangle = { 1, 4, 9, 16, 25 } },
    }
    for shape, outlines in pairs(ROOMS) do
      for outline, counts in pairs(outlines) do
        for rows, count in ipairs(counts) do
          local maze, middles =
            mazekit.generate { shape = shape, outline = outline, rows = rows, seed = 1 }, {}
          assert.is_perfect(maze)
          assert.equal(count, #samples.rooms(maze))
          for row, col in maze:rooms() do
            middles[row] = middles[row] or { first = maze:center(row, col) }
            middles[row].last = maze:center(row, col)
          end
          for _, span in pairs(middles) do
            assert.near(middles[0].first + middles[0].last, span.first + span.last, 1e-9)
          end
        end
      end
    end
  end)

  it("is refused where it has no meaning", function()
    expect.error(
      "none, unless the shape is hex or triangle",
      mazekit.new,
      5,
      nil,
      { outline = "hexagon" }
    )
    expect.error(
      "bad cols: expected none with an outline",
      mazekit.new,
      5,
      5,
      { shape = "hex", outline = "hexagon" }
    )
  end)
end)

describe("a list of polygons", function()
  local function square(x, y, side)
    return { x, y, x + side, y, x + side, y + side, x, y + side }
  end

  it("is refused if two overlap, or one is missing", function()
    expect.error(
      "another overlaps it",
      mazekit.new,
      nil,
      nil,
      { shape = { square(0, 0, 2), square(1, 1, 2) } }
    )
    expect.error(
      "bad polygon 2",
      mazekit.new,
      nil,
      nil,
      { shape = { square(0, 0, 1), nil, square(1, 0, 1) } }
    )
  end)
end)
