-- Small cases where two features meet.
local expect = require "spec.support.expect"
local mazekit = require "mazekit"

local function openable_dead_ends(maze)
  local count = 0
  for _, at in ipairs(maze:dead_ends()) do
    for _, _, open, side in maze:neighbors(at.row, at.col) do
      count = count + ((open or maze:is_sealed(at.row, at.col, side)) and 0 or 1)
    end
  end
  return count
end

describe("braid = 1", function()
  it("leaves no dead end under symmetry, as a method too", function()
    for seed = 1, 30 do
      local symmetry = seed % 2 == 0 and "mirror" or "rotate"
      assert.same(
        {},
        mazekit
          .generate({ rows = 9, cols = 9 + seed % 3, seed = seed, symmetry = symmetry })
          :braid(1)
          :dead_ends()
      )
    end
  end)

  it("leaves none after difficulty, where a corner is a dead end for good", function()
    local recipe =
      { shape = "triangle", outline = "triangle", rows = 8, seed = 1, braid = 1, difficulty = 10 }
    assert.equal(0, openable_dead_ends(mazekit.generate(recipe)))
  end)
end)

describe("loops", function()
  it("are as many after locks", function()
    local recipe =
      { rows = 6, cols = 10, seed = 702, wrap = "both", loops = 1, switches = 1, tries = 5 }
    assert.equal(1, mazekit.generate(recipe):analyze().loops)
    assert.equal(
      40,
      mazekit.generate({ rows = 30, cols = 30, seed = 1, loops = 40, locks = 3 }):analyze().loops
    )
  end)
end)

describe("what cannot be made", function()
  it("is refused without trying again", function()
    assert.same(
      { nil, "cannot fit 5000 halls" },
      { mazekit.generate { rows = 50, cols = 50, seed = 1, halls = 5000 } }
    )
    assert.same(
      { nil, "cannot fit 200 halls" },
      { mazekit.generate { rows = 50, cols = 50, seed = 1, halls = 200 } }
    )
    assert.same(
      { nil, "cannot fit 3 halls" },
      { mazekit.generate { rows = 4, cols = 5, seed = 1, halls = 3 } }
    )
    expect.error(
      "bad floors: expected a whole number from 1 to 268",
      mazekit.generate,
      { shape = "voronoi", rows = 1000, cols = 1000, floors = 300 }
    )
  end)
end)

describe("a wrapped maze with a mask", function()
  it("is drawn, and has no way in where the wrap leads to a room that is cut away", function()
    local recipe = { rows = 3, cols = 4, seed = 1, wrap = "horizontal", mask = "####\n###.\n####" }
    local maze = mazekit.generate(recipe)
    maze.start, maze.goals = { row = 1, col = 0 }, { { row = 1, col = 1 } }
    expect.contains("</svg>", maze:render { format = "svg" })
    recipe.place = { start = "west", goal = "south" }
    assert.is_true(pcall(mazekit.generate, recipe))
  end)
end)

describe("a mark's value", function()
  it("reads back however large it is", function()
    for _, value in ipairs { 2 ^ 53, 1e16, -9.9e16, 2 ^ 63, 1e300 } do
      for _, format in ipairs { "maze", "json" } do
        local text =
          mazekit.new(2, 2):mark("id", 0, 0, { value = value }):render { format = format }
        assert.equal(value, assert(mazekit.parse(text)):mark_value("id", 0, 0))
      end
    end
  end)
end)

describe("an entrance on an inner wall", function()
  it("is refused in a file of rooms", function()
    local text =
      mazekit.new(2, 2):render({ format = "maze" }):gsub("grid\n", "entrance 0 0 east\n%0")
    expect.refusal("one on the border", mazekit.parse(text))
  end)
end)

describe("a font's name in SVG", function()
  it("is quoted, unless it is one word", function()
    local function svg(font)
      return mazekit.new(1, 1):render { format = "svg", title = "Hi", font = font }
    end
    expect.contains('font-family="&apos;Press Start 2P&apos;"', svg "Press Start 2P")
    expect.contains('font-family="&apos;a\\&apos;, b&apos;"', svg "a', b")
    expect.contains('font-family="serif"', svg "serif")
  end)
end)

describe("undo on a board", function()
  it("gives back each earlier state", function()
    local board = mazekit.mazer.parse "..|..\n.....\n.\\./."
    local function state_of(game)
      return {
        tostring(game.board),
        game.steps,
        game.powers,
        game.won,
        game.sent[0],
        game.last and game.last.won,
      }
    end
    local game, states = assert(mazekit.game.new(board, { row = 0, powers = 2 })), {}
    for index, move in ipairs { { 0 }, { 2, 1 }, { 0 }, { 0 }, { 0, 2 }, { 0 } } do
      states[index] = state_of(game)
      assert(move[2] and game:remove(move[1], move[2]) or game:send(move[1]))
    end
    for index = #states, 1, -1 do
      assert.is_true(game:undo())
      assert.same(states[index], state_of(game))
    end
    assert.is_false(game:undo())
  end)
end)
