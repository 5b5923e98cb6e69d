local core = require "mazekit.core"
local corpus = require "spec.support.corpus"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"

local key = reference.key

local function pillars(rng, largest)
  local maze = mazekit.new(rng:integer(1, largest), rng:integer(1, largest), { tiles = true })
  local share = rng:pick { 0.03, 0.1, 0.3 }
  for row, col in maze:rooms() do
    maze:set_solid(row, col, rng:float() < share)
  end
  return maze
end

-- Shadowcasting by its definition, with no scanning: a line of tiles at a time, each solid tile takes
-- the slopes strictly between its two edges out of a list of intervals. Every slope here is a small
-- fraction, so equal ones are equal as floats.
local function lit_tiles(maze, from)
  local seen = { [key(from.row, from.col)] = true }
  for _, way in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
    local beams = { { -1, 1 } }
    for depth = 1, math.max(maze.rows, maze.cols) do
      local next_beams = {}
      for _, beam in ipairs(beams) do
        local open
        for place = -depth, depth do
          local row, col =
            from.row + depth * way[1] + place * way[2], from.col + depth * way[2] + place * way[1]
          local low, high = (2 * place - 1) / (2 * depth), (2 * place + 1) / (2 * depth)
          if high > beam[1] and low < beam[2] and maze:has_room(row, col) then
            local solid = maze:is_solid(row, col)
            seen[key(row, col)] = seen[key(row, col)]
              or solid
              or (beam[1] <= place / depth and place / depth <= beam[2])
            if not solid and not open then
              open = { math.max(low, beam[1]) }
              next_beams[#next_beams + 1] = open
            end
            open = not solid and open or nil
            if open then
              open[2] = math.min(high, beam[2])
            end
          end
        end
      end
      beams = next_beams
    end
  end
  return seen
end

local function lies_on(maze, at, side, x, y)
  local x1, y1, x2, y2, radius = maze:edge(at.row, at.col, side)
  local function distance(to_x, to_y, from_x, from_y)
    return math.sqrt((to_x - from_x) ^ 2 + (to_y - from_y) ^ 2)
  end
  return radius ~= 0
    or distance(x, y, x1, y1) + distance(x, y, x2, y2) < distance(x1, y1, x2, y2) + 1e-9
end

-- Walks the line in small steps with maze:room_at. Returns nil where those skip a room.
local function line_is_clear(maze, from, to, hand)
  local x1, y1 = maze:center(from.row, from.col)
  local x2, y2 = maze:center(to.row, to.col)
  local length = math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
  local aside_x, aside_y = hand * 1e-6 * (y1 - y2) / length, hand * 1e-6 * (x2 - x1) / length
  local function point_at(share)
    return x1 + share * (x2 - x1) + aside_x, y1 + share * (y2 - y1) + aside_y
  end
  local function room_at(share)
    local row, col = maze:room_at(point_at(share))
    return row and { row = row, col = col }
  end
  local function is_clear(low, high, a, b)
    if not (a and b) then
      return false
    elseif key(a.row, a.col) == key(b.row, b.col) and high - low < 0.01 / length then
      return true
    elseif high - low > 1e-11 then
      local middle = room_at((low + high) / 2)
      return is_clear(low, (low + high) / 2, a, middle)
        and is_clear((low + high) / 2, high, middle, b)
    end
    local side, back =
      maze:side_toward(a.row, a.col, b.row, b.col), maze:side_toward(b.row, b.col, a.row, a.col)
    if
      not (side and lies_on(maze, a, side, point_at(low)) and lies_on(maze, b, back, point_at(low)))
    then
      return false -- a wall for good, whatever else joins the two
    elseif maze.tiles then
      return key(b.row, b.col) == key(to.row, to.col) or not maze:is_solid(b.row, b.col)
    end
    return not (maze:has_wall(a.row, a.col, side) and maze:has_wall(b.row, b.col, back))
  end
  return is_clear(0, 1, from, to)
end

local function assert_consistent(maze, from, options)
  local view, listed = maze:visible(from.row, from.col, options), {}
  for row, col in maze:rooms() do
    local seen = view:contains(row, col)
    if
      maze:sees(from.row, from.col, row, col, options) ~= seen
      or maze:sees(row, col, from.row, from.col, options) ~= seen
    then
      error(
        ("(%d, %d) and (%d, %d) disagree in\n%s"):format(
          from.row,
          from.col,
          row,
          col,
          maze:render { format = "maze" }
        )
      )
    end
    listed[#listed + 1] = seen and { row = row, col = col } or nil
  end
  assert.same(listed, samples.rooms(view))
  assert.equal(#listed, view:count())
  return view
end

describe("sight among square tiles", function()
  local with_corpus = corpus.present and it or pending
  with_corpus("is as in Albert Ford's example", function()
    local x, y, map, expected =
      shell.read(corpus.path "sight/ford_example.txt"):match "(%d+) (%d+)%s+([#.%s]+)([01%s]+)"
    local maze = mazekit.parse(map, { format = "tiles" })
    local view, digits = maze:visible(tonumber(y), tonumber(x)), {}
    for row, col in maze:rooms() do
      digits[#digits + 1] = view:contains(row, col) and "1" or "0"
    end
    assert.equal(expected:gsub("%s", ""), table.concat(digits))
  end)

  it("agrees with the definition, within any radius", function()
    local rng = mazekit.rng(1, "shadows")
    for _ = 1, 200 do
      local maze = pillars(rng, 24)
      local from, radius = samples.any_room(maze, rng), rng:pick { 0, 1, 2.5, 5, 9, math.huge }
      maze:set_solid(from.row, from.col, false)
      local view, lit = maze:visible(from.row, from.col, { radius = radius }), lit_tiles(maze, from)
      for row, col in maze:rooms() do
        local is_near = (row - from.row) ^ 2 + (col - from.col) ^ 2 <= radius ^ 2
        if view:contains(row, col) ~= (lit[key(row, col)] == true and is_near) then
          error(
            ("(%d, %d) from (%d, %d) in\n%s"):format(row, col, from.row, from.col, tostring(maze))
          )
        end
      end
    end
  end)

  it("is the same both ways, from solid tiles too", function()
    local rng = mazekit.rng(1, "symmetry")
    for _ = 1, 300 do
      local maze = pillars(rng, 30)
      assert_consistent(
        maze,
        samples.any_room(maze, rng),
        { radius = rng:pick { false, 6 } or nil }
      )
    end
  end)

  it("overwrites an old view, with no allocation at the same radius", function()
    local maze = mazekit.new(30, 30, { tiles = true })
    local options = { radius = 5, into = maze:visible(0, 0, { radius = 5 }) }
    collectgarbage()
    local before = core.engine_bytes()
    assert.equal(options.into, maze:visible(15, 15, options))
    assert.same(
      { before, 81, false },
      { core.engine_bytes(), options.into:count(), options.into:contains(0, 0) }
    )
  end)

  it("refuses a bad radius, and an old view that is none", function()
    local maze = samples.maze()
    expect.error(
      "bad radius: expected a number from 0 up, got -1",
      maze.visible,
      maze,
      0,
      0,
      { radius = -1 }
    )
    expect.error("bad radius", maze.sees, maze, 0, 0, 1, 1, { radius = 0 / 0 })
    expect.error(
      "bad into: expected a view",
      maze.visible,
      maze,
      0,
      0,
      { into = maze:distances(0, 0) }
    )
  end)
end)

describe("sight along lines", function()
  it("agrees with a walk along the line, on every shape #slow", function()
    local rng, clear = mazekit.rng(1, "lines"), 0
    for _ = 1, 150 do
      local maze = samples.roughen(samples.any_maze(rng, 8), rng)
      local from = samples.any_room(maze, rng)
      for _, to in ipairs(not (maze.tiles and maze.shape == "square") and samples.rooms(maze) or {}) do
        local is_same = key(from.row, from.col) == key(to.row, to.col)
        local expected = is_same
          or line_is_clear(maze, from, to, 1)
          or line_is_clear(maze, from, to, -1)
        if expected ~= maze:sees(from.row, from.col, to.row, to.col) then
          error(
            ("(%d, %d) to (%d, %d) in\n%s"):format(
              from.row,
              from.col,
              to.row,
              to.col,
              maze:render { format = "maze" }
            )
          )
        end
        clear = clear + (expected and 1 or 0)
      end
    end
    assert.is_true(clear > 500)
  end)

  it("gives a view of exactly the rooms that see its own", function()
    local rng, seen = mazekit.rng(1, "portals"), 0
    for _ = 1, 400 do
      local maze = samples.any_maze(rng, 20)
      local options = { radius = rng:pick { false, false, 1, 3, 6.5 } or nil }
      seen = seen + assert_consistent(maze, samples.any_room(maze, rng), options):count()
    end
    assert.is_true(seen > 3000)
  end)

  it("passes the end of a wall, but not a corner that is shut", function()
    local maze = samples.scattered(2, 2, 0, mazekit.rng(1))
    maze:set_wall(0, 0, "east", true)
    assert.is_true(maze:sees(0, 0, 1, 1))
    maze:set_wall(1, 0, "east", true)
    assert.is_false(maze:sees(0, 0, 1, 1))
  end)
end)
