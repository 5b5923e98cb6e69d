local api = require "spec.support.api"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local tables = require "mazekit.base.tables"

local function walls_of(maze)
  local bare = maze:crop(0, 0, maze.rows, maze.cols)
  bare.start, bare.goals = nil, nil
  return bare:render { format = "maze" }
end

local function assert_symmetric(maze, kind)
  local image = maze:mirror "horizontal"
  assert.equal(walls_of(maze), walls_of(kind == "rotate" and image:mirror "vertical" or image))
end

local function each_size(action)
  for _, kind in ipairs { "mirror", "rotate" } do
    for _, size in ipairs { { 8, 10 }, { 8, 11 }, { 9, 10 }, { 9, 11 }, { 1, 4 }, { 5, 1 }, { 1, 1 } } do
      action { rows = size[1], cols = size[2], symmetry = kind, seed = size[1] + size[2] }
    end
  end
end

describe("symmetry", function()
  it("holds with every algorithm, in a maze that is perfect where one can be", function()
    each_size(function(options)
      for _, algorithm in ipairs(mazekit.algorithms) do
        local maze = mazekit.generate(tables.merge(options, { algorithm = algorithm }))
        local needs_loop = options.symmetry == "rotate"
          and maze.rows % 2 == 0
          and maze.cols % 2 == 0
        local facts = maze:analyze()
        assert_symmetric(maze, options.symmetry)
        assert.same({ 1, needs_loop and 1 or 0 }, { facts.parts, facts.loops })
      end
    end)
  end)

  it("is kept by passes, as options and as methods, which do what they say", function()
    each_size(function(options)
      local maze = mazekit.generate(tables.merge(options, { place = "random", trim = 2 }))
        or mazekit.generate(options)
      assert_symmetric(maze, options.symmetry)
      assert.is_true(maze:analyze().parts == 1 and maze:solve() ~= nil)
      assert.equal(1, mazekit.generate(options):trim(99):analyze().parts)
      if options.rows < 8 then
        return
      end
      maze = assert(mazekit.parse(mazekit.generate(options):render { format = "maze" }))
      local loops = maze:analyze().loops
      assert.equal(loops + 4, maze:loops(4):analyze().loops)
      assert_symmetric(maze, options.symmetry)
      assert_symmetric(maze:halls { { row = 1, col = 1, rows = 2, cols = 3 } }, options.symmetry)
      assert.equal(0, maze:braid(1):analyze().dead_ends)
      assert_symmetric(maze, options.symmetry)
    end)
  end)

  it("takes an odd number of loops only where a wall is its own twin", function()
    local options = { rows = 6, cols = 8, seed = 1, symmetry = "mirror", loops = 3 }
    assert.equal(3, mazekit.generate(options):analyze().loops)
    expect.refusal(
      "cannot add 3 loops: with its symmetry",
      mazekit.generate(tables.merge(options, { cols = 9 }))
    )
  end)

  it("is kept by a user's pass", function()
    finally(function()
      api.undefine "vault"
    end)
    mazekit.passes.define("vault", {
      apply = function(maze)
        maze:set_sealed(1, 1, "east", true)
        maze:cut(3, 0)
      end,
    })
    local maze =
      mazekit.generate { rows = 6, cols = 7, seed = 1, symmetry = "rotate", vault = true }
    assert.same({ true, false }, { maze:is_sealed(4, 5, "west"), maze:has_room(2, 6) })
    assert_symmetric(maze, "rotate")
  end)

  it("is reached by a stepper's changes", function()
    local options = { rows = 5, cols = 6, seed = 1, symmetry = "rotate", braid = 0.5 }
    local replayed = mazekit.new(5, 6)
    for _, change in ipairs(mazekit.stepper(options):step(math.huge)) do
      replayed:set_wall(change.row, change.col, change.side, change.kind == "build")
    end
    assert.equal(tostring(mazekit.generate(options)), tostring(replayed))
  end)

  it("goes with a mask that has it, and refuses by name what would break it", function()
    local options = { rows = 6, cols = 9, seed = 1, symmetry = "mirror" }
    local function with(more)
      return mazekit.generate(tables.merge(options, more))
    end
    assert_symmetric(with { mask = "###\n#.#\n###" }, "mirror")
    assert.equal(1, with({ mask = "###\n#.#\n###" }):analyze().parts)
    expect.error(
      "bad symmetry: expected none with a mask that lacks it",
      with,
      { mask = "##.\n###" }
    )
    expect.error("bad symmetry: expected none in a hex maze", with, { shape = "hex" })
    expect.error("bad symmetry: expected one of mirror, rotate", with, { symmetry = true })
    expect.error("bad locks: expected none in a maze with symmetry", with, { locks = 1 })
    expect.error("bad route: expected none in a maze with symmetry", with, { route = "S*G" })
  end)
end)
