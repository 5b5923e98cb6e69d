local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local png = require "spec.support.png"
local samples = require "spec.support.samples"

local GRAY, COLOR, PALETTE, GRAY_ALPHA, COLOR_ALPHA = 0, 2, 3, 4, 6

-- Each gives the samples of a dark pixel and of some light ones, from the largest sample.
-- stylua: ignore
local TYPES = {
  { GRAY, { 1, 2, 4, 8, 16 }, function(top) return { math.floor(top / 3) }, { { top }, { math.ceil(top / 1.6) } } end },
  { COLOR, { 8, 16 }, function(top) return { 0, 0, top }, { { top, top, top }, { 0, top, 0 } } end },
  { PALETTE, { 1, 2, 4, 8 }, function() return { 1 }, { { 0 } } end },
  { GRAY_ALPHA, { 8, 16 }, function(top) return { 9, top }, { { top, top }, { 0, 0 }, { 0, (top - 1) / 2 } } end },
  { COLOR_ALPHA, { 8, 16 }, function(top) return { 0, 9, top, top }, { { top, top, 0, top }, { 0, 0, 0, 0 } } end },
}

local function assert_reads(picture, dark, lights)
  local rng, tiles = mazekit.rng(1), mazekit.new(picture.rows, picture.cols, { tiles = true })
  for row, col in tiles:rooms() do
    tiles:set_solid(row, col, rng:float() < 0.5)
  end
  function picture.pixel(row, col)
    return tiles:is_solid(row, col) and dark or lights[rng:integer(1, #lights)]
  end
  assert.equal(tostring(tiles), tostring(assert(mazekit.parse(png.write(picture)))))
end

describe("a PNG", function()
  for _, kind in ipairs(TYPES) do
    for _, depth in ipairs(kind[2]) do
      it(
        ("of color type %d and depth %d reads, interlaced or not"):format(kind[1], depth),
        function()
          for _, size in ipairs { { 1, 1 }, { 2, 3 }, { 9, 1 }, { 11, 19 } } do
            for _, interlaced in ipairs { false, true } do
              local picture =
                { rows = size[1], cols = size[2], color_type = kind[1], depth = depth }
              picture.interlaced = interlaced
              picture.chunks = kind[1] == PALETTE and png.chunk("PLTE", "\250\240\200\40\0\90")
                or nil
              assert_reads(picture, kind[3](2 ^ depth - 1))
            end
          end
        end
      )
    end
  end

  it("is light where a color is named transparent", function()
    local picture = { rows = 5, cols = 7, color_type = PALETTE, depth = 1 }
    picture.chunks = png.chunk("PLTE", "\0\0\0\0\0\0") .. png.chunk("tRNS", "\0")
    assert_reads(picture, { 1 }, { { 0 } })
    picture.color_type, picture.depth, picture.chunks = GRAY, 16, png.chunk("tRNS", "\0\1")
    assert_reads(picture, { 0 }, { { 1 } })
  end)

  it("is dark by the light that it gives, whatever its gamma", function()
    local linear = png.chunk("gAMA", "\0\1\134\160")
    local picture = { rows = 5, cols = 7, color_type = GRAY, depth = 8, chunks = linear }
    assert_reads(picture, { 40 }, { { 70 } })
  end)

  it("that is interlaced and 16 bits deep has its path", function()
    assert.equal(20, assert(mazekit.load "spec/fixtures/wild/interlaced-16-bit.png"):solve().steps)
  end)

  it("reads back however wide it was written #slow", function()
    local strip = mazekit.new(1, 1000001, { tiles = true })
    strip:set_solid(0, 1000000, true)
    local read = assert(mazekit.parse(strip:render { format = "png", size = 1 }))
    assert.same(
      { 1000001, false, true },
      { read.cols, read:is_solid(0, 0), read:is_solid(0, 1000000) }
    )
  end)

  it("keeps its title as UTF-8, to the end", function()
    local bytes = samples.maze():render { format = "png", title = "caf\233 \0 café" }
    expect.contains("caf\239\191\189 \239\191\189 café", bytes)
  end)
end)
