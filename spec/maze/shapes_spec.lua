require "mazekit.assertions"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"

local GENERAL =
  { "aldous_broder", "backtracker", "growing_tree", "hunt_and_kill", "kruskal", "prim", "wilson" }

local GRIDS =
  { { 1, 1 }, { 1, 2 }, { 2, 1 }, { 1, 7 }, { 2, 2 }, { 3, 5 }, { 5, 2 }, { 7, 9 }, { 6, 4 } }
local SIZES = {
  square = GRIDS,
  hex = { { 7, 1 }, (table.unpack or rawget(_G, "unpack"))(GRIDS) },
  triangle = GRIDS,
  polar = { { 1 }, { 2 }, { 3 }, { 4 }, { 6 }, { 7 }, { 13 } },
}

-- Of the backtracker's maze of seed 42, at the last size above.
local FINGERPRINTS =
  { square = "14fc9364", hex = "27999044", triangle = "ff91f061", polar = "8275a25b" }

local function length(x1, y1, x2, y2)
  return math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
end

local function sides_toward(maze, row, col, to_row, to_col)
  local sides = {}
  for next_row, next_col, _, side in maze:neighbors(row, col) do
    sides[#sides + 1] = next_row == to_row and next_col == to_col and side or nil
  end
  return sides
end

local function arc_length(segment)
  local chord, radius =
    length(segment.x1, segment.y1, segment.x2, segment.y2), math.abs(segment.radius)
  return radius == 0 and chord or 2 * radius * math.asin(chord / radius / 2)
end

for shape, sizes in pairs(SIZES) do
  local function each_blank(action)
    for _, size in ipairs(sizes) do
      action(mazekit.new(size[1], size[2], { shape = shape }))
    end
  end

  describe("the shape " .. shape, function()
    it("has neighbors that are mutual, and share one wall in one place", function()
      each_blank(function(maze)
        for row, col in maze:rooms() do
          for next_row, next_col, _, side in maze:neighbors(row, col) do
            local back = sides_toward(maze, next_row, next_col, row, col)
            assert.equal(1, #back)
            maze:set_wall(row, col, side, false)
            assert.is_false(maze:has_wall(next_row, next_col, back[1]))
            maze:set_wall(next_row, next_col, back[1], true)
            local x1, y1, x2, y2, radius = maze:edge(row, col, side)
            local x3, y3, x4, y4, back_radius = maze:edge(next_row, next_col, back[1])
            assert.near(
              0,
              length(x1, y1, x4, y4) + length(x2, y2, x3, y3) + math.abs(radius + back_radius),
              1e-9
            )
          end
        end
      end)
    end)

    it("has sides that go round each room, and finds the room under a point", function()
      each_blank(function(maze)
        for row, col in maze:rooms() do
          local x, y = maze:center(row, col)
          local sides = maze:sides(row, col)
          for index, side in ipairs(sides) do
            local _, _, x2, y2 = maze:edge(row, col, side)
            assert.near(0, length(x2, y2, maze:edge(row, col, sides[index % #sides + 1])), 1e-9)
            assert.same({ row, col }, { maze:room_at(x + (x2 - x) * 0.95, y + (y2 - y) * 0.95) })
          end
        end
        assert.is_nil(maze:room_at(-0.1, 0.5) or maze:room_at(0 / 0, 1e300))
        assert.is_true(shape == "square" or not maze:room_at(0.01, 0.01))
      end)
    end)

    for _, algorithm in ipairs(GENERAL) do
      it("gets a perfect maze from " .. algorithm, function()
        for _, size in ipairs(sizes) do
          for seed = 1, 10 do
            local options =
              { shape = shape, rows = size[1], cols = size[2], algorithm = algorithm, seed = seed }
            options.bias = seed == 10 and "horizontal" or nil
            assert.is_perfect(mazekit.generate(options))
          end
        end
      end)
    end

    it("has the paths and distances of a plain search, with powers, masks and tiles", function()
      local rng, broke = mazekit.rng(1, shape), 0
      for round = 1, 600 do
        local size = sizes[round % (shape == "polar" and 5 or #sizes) + 1]
        local maze = mazekit.new(size[1], size[2], {
          shape = shape,
          tiles = rng:float() < 0.3,
          mask = function(row, col)
            return row + col == 0 or round % 4 > 0 or rng:float() < 0.8
          end,
        })
        samples.scramble(maze, rng)
        local path = reference.compare(
          maze,
          samples.any_room(maze, rng),
          samples.any_room(maze, rng),
          rng:integer(0, 4)
        )
        broke = broke + (path and #path.breaks or 0)
      end
      assert.is_true(broke > 50)
    end)

    local function options(extra)
      extra.shape, extra.rows, extra.cols, extra.seed =
        shape, sizes[#sizes][1], sizes[#sizes][2], 42
      return extra
    end

    it("keeps each seed's maze", function()
      local maze, open = mazekit.generate(options {}), {}
      for row, col in maze:rooms() do
        for _, _, free in maze:neighbors(row, col) do
          open[#open + 1] = free and "1" or "0"
        end
      end
      assert.equal(FINGERPRINTS[shape], samples.fingerprint(table.concat(open)))
    end)

    it("steps through passes to the one-shot maze", function()
      local recipe = options { loops = 2, place = "farthest", trim = 1 }
      local stepper, maze = mazekit.stepper(recipe), mazekit.generate(recipe)
      stepper:step(math.huge)
      assert.equal(maze:render { format = "svg" }, stepper.maze:render { format = "svg" })
      assert.same({ 2, maze:solve().steps }, { maze:analyze().loops, (maze:diameter()) })
    end)

    it("has segments as long as its walls, and fewer", function()
      local maze, walls, total = mazekit.generate(options {}), 0, 0
      for row, col in maze:rooms() do
        local inner = {}
        for _, _, _, side in maze:neighbors(row, col) do
          inner[side] = 0.5
        end
        for _, side in ipairs(maze:sides(row, col)) do
          local x1, y1, x2, y2, radius = maze:edge(row, col, side)
          local share = maze:has_wall(row, col, side) and (inner[side] or 1) or 0
          walls, total =
            walls + share,
            total + share * arc_length { x1 = x1, y1 = y1, x2 = x2, y2 = y2, radius = radius }
        end
      end
      for _, segment in ipairs(maze:segments()) do
        total = total - arc_length(segment)
      end
      assert.near(0, total, 1e-6)
      assert.is_true(#maze:segments() <= walls * (shape == "hex" and 1 or 0.95))
    end)
  end)
end

describe("shapes", function()
  it("keep a polar maze's rooms about the same size", function()
    local maze = mazekit.new(200, nil, { shape = "polar" })
    assert.is_nil(maze.cols)
    for ring = 1, 199 do
      assert.near(1.2, 2 * math.pi * (ring + 0.5) / maze:row_length(ring), 0.42)
    end
  end)

  it("refuse what they cannot do, and name what they can", function()
    local hex = mazekit.new(2, 2, { shape = "hex" })
    expect.error("one column of triangles falls apart", mazekit.new, 3, 1, { shape = "triangle" })
    expect.error(
      "bad cols: expected none for a polar maze, got 4",
      mazekit.new,
      3,
      4,
      { shape = "polar" }
    )
    expect.error("past the limit of 2^28", mazekit.new, 20000, nil, { shape = "polar" })
    expect.error("one of square, hex, triangle, polar", mazekit.new, 3, 4, { shape = "round" })
    expect.error("one of northeast, east, southeast", hex.has_wall, hex, 0, 0, "north")
    expect.error("box cannot show a hex maze; these can: ", hex.render, hex, { format = "box" })
    local eller = { rows = 3, cols = 3, shape = "hex", algorithm = "eller" }
    expect.error(
      "eller cannot serve the shape hex; these can: aldous_broder",
      mazekit.generate,
      eller
    )
  end)
end)
