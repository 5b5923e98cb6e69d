local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

local NAMES = { "key", 'a "b"\\ \n\0\1', "end", "é\194\160x", "<&>", "1" }

local function random_maze(rng, shape, tiles)
  local density = rng:float() < 0.3 and rng:float() or 1
  local rows, cols =
    rng:integer(1, 6), shape ~= "polar" and rng:integer(shape == "triangle" and 2 or 1, 6) or nil
  local kept = rng:integer(0, rows - 1)
  local function mask(row, col)
    return (row == kept and col == 0) or rng:float() < density
  end
  local maze =
    samples.scramble(mazekit.new(rows, cols, { shape = shape, tiles = tiles, mask = mask }), rng)
  local rooms = rng:shuffle(samples.rooms(maze))
  for index = 1, math.min(#rooms, rng:integer(0, 3)) do
    local at = rooms[index]
    if tiles then
      maze:set_solid(at.row, at.col, false)
    end
    maze.start = maze.start or at
    maze.goals = index > 1 and { at } or {}
  end
  return maze
end

-- All that a walker without powers can tell, or with `whole` all that there is.
local function facts(maze, whole)
  local found = { maze.shape, maze.rows, maze.cols, maze.tiles, maze.start, maze.goals }
  for row, col in maze:rooms() do
    local text = row .. " " .. col .. tostring(maze:is_solid(row, col))
    for _, side in ipairs(maze:sides(row, col)) do
      text = text
        .. tostring(maze:has_wall(row, col, side))
        .. tostring(whole and maze:is_sealed(row, col, side))
    end
    found[text] = true
  end
  return whole and { found, maze:marks(), maze.seed, maze.recipe, maze.entrances } or found
end

local function reread(maze, options)
  local text = maze:render(options)
  local read, message = mazekit.parse(text)
  return assert(read, tostring(message) .. " in\n" .. text), text
end

local function unsealed(maze)
  for row, col in maze:rooms() do
    for _, _, _, side in maze:neighbors(row, col) do
      maze:set_sealed(row, col, side, false)
    end
  end
  return maze
end

describe("what is written reads back", function()
  for _, format in ipairs { "maze", "json" } do
    it("from " .. format .. ", with everything in it", function()
      local rng = mazekit.rng(1)
      for round = 1, 400 do
        local maze = random_maze(
          rng,
          ({ "square", "hex", "triangle", "polar" })[round % 4 + 1],
          rng:float() < 0.3
        )
        for _ = 1, rng:integer(0, 3) do
          local at = samples.any_room(maze, rng)
          maze:mark(
            NAMES[rng:integer(1, #NAMES)],
            at.row,
            at.col,
            maze:sides(at.row, at.col)[rng:integer(0, 3)]
          )
        end
        local read, text = reread(maze, { format = format })
        assert.same(facts(maze, true), facts(read, true), text)
        assert.same({ format, text }, { read.format, read:render { format = format } })
      end
    end)

    it(
      "from " .. format .. ", with the entrances, and a recipe that makes the maze again",
      function()
        local maze = mazekit.generate {
          rows = 6,
          cols = 9,
          seed = 2 ^ 53 - 1,
          mask = "##.\n###",
          algorithm = "growing_tree",
          policy = { newest = 0.7, oldest = 2 },
          halls = { { row = 0, col = 0, rows = 2, cols = 2 } },
          place = "farthest",
          trim = math.huge,
          where = { perfect = false },
        }
        local read = reread(maze, { format = format })
        assert.same(facts(maze, true), facts(read, true))
        local recipe = read.recipe
        recipe.seed = read.seed
        assert.equal(tostring(maze), tostring(mazekit.generate(recipe)))
        local gaps = mazekit.parse "# ###\n#   #\n### #"
        assert.same(gaps.entrances, reread(gaps, { format = format }).entrances)
      end
    )
  end

  for _, format in ipairs { "hash", "plus", "box" } do
    it("from " .. format .. " as the same rooms, solved or not", function()
      local rng = mazekit.rng(2)
      for round = 1, 1000 do
        local maze = random_maze(rng, "square")
        local path = round % 2 == 0 and maze:solve { powers = 2 } or nil
        local read, text =
          reread(maze, { format = format, path = path and path.steps > 1 and path or nil })
        if path and not (maze.start and maze.goals[1]) then -- a lone P is a start
          read.start = maze.start
        end
        assert.same(facts(maze), facts(read), text)
      end
    end)
  end

  for _, format in ipairs { "tiles", "csv", "lua" } do
    it("from " .. format .. " as the same tiles", function()
      local rng = mazekit.rng(3)
      for _ = 1, 1000 do
        local maze = unsealed(random_maze(rng, "square", true))
        local read, text = reread(maze, { format = format })
        assert.equal(text, read:render { format = format })
        if format == "tiles" or #samples.rooms(maze) == maze.rows * maze.cols then
          assert.same(facts(maze), facts(read), text)
        end
      end
    end)
  end

  it("from a solved tile map, with the tiles that were broken still solid", function()
    local maze = mazekit.parse "S.#..\n###.G"
    assert.equal(tostring(maze), tostring((reread(maze, { path = maze:solve { powers = 1 } }))))
  end)

  it("from a solved maze whose start and goal touch", function()
    local maze = mazekit.generate { rows = 5, cols = 5, seed = 2, place = 1 }
    for _, format in ipairs { "hash", "plus", "box" } do
      assert.equal(
        tostring(maze),
        tostring((reread(maze, { format = format, path = maze:solve() })))
      )
    end
  end)

  it("from tiles drawn as rooms, with the same solution", function()
    local maze = mazekit.parse "#####\n#...#\n#.#.#\n#...#\n#####"
    assert.equal(4, reread(maze, { format = "plus" }):solve().steps)
  end)

  it("from a PNG of a pixel a tile", function()
    local tiles = samples.maze():to_tiles()
    assert.same(facts(tiles), facts((reread(tiles, { format = "png", size = 1 }))))
  end)
end)

describe("tiles made from rooms", function()
  it("have corridors of the width asked for", function()
    local maze = mazekit.parse("#####\n#S G#\n### #"):mark("key", 0, 1, "west")
    assert.equal(
      "#######\n#S..G.#\n#.....#\n####..#",
      maze:render { format = "tiles", corridor = 2 }
    )
    assert.same({ "key" }, maze:to_tiles({ corridor = 2 }):marks_at(1, 3))
    assert.same({ 1, 2, 0, 3, 1 }, maze:to_table()[2])
    assert.same(
      maze:to_table { corridor = 3 },
      load(maze:render { format = "lua", corridor = 3 })()
    )
    local hall = mazekit.parse "#######\n#     #\n# # # #\n#     #\n#######"
    assert.same({ 1, 0, 0, 0, 0, 0, 1 }, hall:to_table()[3])
    expect.error(
      "bad corridor: expected a whole number from 1",
      maze.to_tiles,
      maze,
      { corridor = 0 }
    )
  end)
end)

describe("a saved maze", function()
  local text = samples.maze():place("corners"):render { format = "maze" }

  it("may stand under a title", function()
    for _, format in ipairs { "maze", "json" } do
      local fenced = "My maze\n```\n" .. mazekit.parse(text):render { format = format } .. "\n```"
      assert.equal(text, mazekit.parse(fenced):render { format = "maze" })
    end
  end)

  it("of a newer version is refused by name", function()
    expect.refusal(
      "line 1: this is format version 3",
      mazekit.parse((text:gsub("maze 1", "maze 3")))
    )
    expect.refusal(
      "this is format version 7",
      mazekit.parse '{"format":"mazekit maze","version":7,"new":1}'
    )
  end)

  it("that is damaged is refused, with the line", function()
    expect.refusal("is the file cut short?", mazekit.parse(text:sub(1, -20)))
    expect.refusal("line 7: goals: bad row", mazekit.parse((text:gsub("goal 4", "goal 5"))))
    expect.refusal("line 3: this line is unknown", mazekit.parse((text:gsub("rows", "rose"))))
    expect.refusal(
      "line 10: grid line 2 does not fit",
      mazekit.parse((text:gsub("#     # # #", "#  x  # # #")))
    )
    expect.refusal("too small for the size", mazekit.parse((text:gsub("rows 5", "rows 50000000"))))
    expect.refusal("line 2: bad JSON", mazekit.parse '{"format":\n]')
  end)
end)
