local api = require "spec.support.api"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local shell = require "spec.support.shell"

local PARTS = [[
  local mazekit = require "mazekit"

  mazekit.generators.define("comb", {
    options = { "teeth", "size" },
    help = { teeth = "how many rooms each tooth has" },
    rectangular = true,
    carve = function(carver, options)
      for col = 0, options.cols - 1 do
        carver:carve(math.max(col - 1, 0), col)
        for row = 1, options.teeth or options.size or 1 do
          carver:carve(carver:room(row - 1, col), carver:room(row, col))
        end
      end
    end,
  })

  mazekit.passes.define("coins", {
    options = { "worth" },
    before = "trim",
    apply = function(maze, options, rng)
      local spots = rng:shuffle(maze:dead_ends())
      for index = 1, options.coins do
        if not spots[index] then
          return "too few dead ends"
        end
        maze:mark("coin", spots[index].row, spots[index].col, { value = options.worth })
      end
    end,
  })

  mazekit.formats.define("dims", {
    extensions = { "dims" },
    options = { "shout" },
    read_options = { "scale" },
    write = function(maze, options)
      return maze.rows .. " by " .. maze.cols .. (options.shout and "!" or "")
    end,
    read = function(input, options)
      local rows, cols = input:lines()[1]:match "^(%d+) by (%d+)"
      if input:lines()[2] then
        input:refuse(2, "100% too much")
      end
      input:note "50% sure"
      return rows and mazekit.new(rows * (options.scale or 1), cols + 0), "no size"
    end,
  })

  mazekit.puzzles.define("strip", {
    options = { "strip_length" },
    claims = {},
    make = function(request)
      return { maze = mazekit.generate { rows = 1, cols = request.strip_length } }
    end,
    check = function(puzzle) return puzzle.maze:solve() end,
  })
]]

describe("a user's own", function()
  setup(assert(load(PARTS)))
  teardown(function()
    for _, name in ipairs { "comb", "coins", "dims", "strip" } do
      api.undefine(name)
    end
  end)

  describe("generator", function()
    it("is asked for by name, with options that its recipe keeps", function()
      local maze = mazekit.generate { rows = 3, cols = 2, algorithm = "comb", teeth = 2 }
      assert.equal("#####\n#   #\n# # #\n# # #\n# # #\n# # #\n#####", tostring(maze))
      assert.same(
        { "comb", "comb", 2 },
        { mazekit.algorithms[12], maze.recipe.algorithm, maze.recipe.teeth }
      )
    end)

    it("has options and limits that are refused by name elsewhere", function()
      expect.error(
        "expected comb, the one that takes a teeth",
        mazekit.generate,
        { rows = 2, cols = 2, teeth = 1 }
      )
      expect.error(
        "comb cannot serve a mask",
        mazekit.generate,
        { mask = "##", algorithm = "comb" }
      )
    end)
  end)

  describe("pass", function()
    local RECIPE = { rows = 6, cols = 6, seed = 1, coins = 2, worth = 5, trim = 99 }

    it(
      "is an option of generate, in its place in the order, and a method with the same stream",
      function()
        local maze, plain =
          mazekit.generate(RECIPE), mazekit.generate { rows = 6, cols = 6, seed = 1 }
        assert.same({ 2, 5 }, { #maze:dead_ends(), maze:marks()[1].value })
        assert.same(maze:marks(), plain:coins(2, { worth = 5 }):marks())
      end
    )

    it("reaches the stepper's maze", function()
      local stepper = mazekit.stepper(RECIPE)
      stepper:step(1000)
      assert.equal(
        mazekit.generate(RECIPE):render { format = "maze" },
        stepper.maze:render { format = "maze" }
      )
    end)

    it("that fails is tried again by generate, and leaves a maze as it was", function()
      local maze = mazekit.generate { rows = 3, cols = 3, seed = 1 }
      expect.refusal("too few dead ends", maze:coins(9))
      assert.same({}, maze:marks())
      expect.refusal(
        "in 3 tries: too few",
        mazekit.generate { rows = 3, cols = 3, coins = 9, tries = 3 }
      )
      expect.error(
        "bad worth: expected none without coins",
        mazekit.generate,
        { rows = 3, cols = 3, worth = 1 }
      )
    end)
  end)

  describe("format", function()
    it("is saved and loaded by its extension, with its options", function()
      shell.in_folder(function(folder)
        assert(mazekit.new(2, 3):save(folder .. "/a.dims", { shout = true }))
        assert.equal("2 by 3!\n", shell.read(folder .. "/a.dims"))
        local maze = assert(mazekit.load(folder .. "/a.dims", { scale = 2 }))
        assert.same({ 4, 3, "dims" }, { maze.rows, maze.cols, maze.format })
      end)
    end)

    it("tells of a guess in plain text", function()
      assert.same({ "50% sure" }, mazekit.parse("1 by 1", { format = "dims" }).notes)
    end)

    it("can turn a file down, and its options are no other format's", function()
      expect.refusal("no size", mazekit.parse("?", { format = "dims" }))
      expect.refusal("line 2: 100% too much", mazekit.parse("1 by 1\nmore", { format = "dims" }))
      expect.error("bad hash option", mazekit.parse, "###\n# #\n###", { scale = 2 })
    end)
  end)

  it("definition is refused if it would hide something, or lacks a part", function()
    local carve = { carve = print }
    expect.error(
      "bad option",
      mazekit.generators.define,
      "odd",
      { carve = print, options = { "braid" } }
    )
    expect.error("bad carve: expected a function", mazekit.generators.define, "odd", {})
    for _, name in ipairs { "solve", "start", "where", "teeth" } do
      expect.error("bad name", mazekit.passes.define, name, carve)
    end
    expect.error("either a function carve or a function apply", mazekit.passes.define, "odd", {})
    expect.error("bad before", mazekit.passes.define, "odd", { carve = print, before = "never" })
    expect.error("bad field", mazekit.formats.define, "odd", { writer = print })
  end)
end)

describe("a user's definition", function()
  it("outranks a built-in of the same name, once", function()
    local script = [[
      local mazekit = require "mazekit"
      local function mine() return "mine" end
      local function none() return nil, "mine" end
      local count = #mazekit.algorithms
      for _, define in ipairs {
        function() mazekit.generators.define("prim", { carve = function(c) c:carve(0, 1) end }) end,
        function() mazekit.passes.define("braid", { apply = function(m) m:mark("mine", 0, 0) end }) end,
        function() mazekit.formats.define("box", { write = mine }) end,
        function() mazekit.rules.define("ice", { move = function() return 7 end }) end,
        function() mazekit.shapes.define("voronoi", { polygons = function() return { { 0, 0, 1, 0, 0, 1 } } end }) end,
        function() mazekit.puzzles.define("escape", { claims = {}, check = print, make = none }) end,
      } do
        define()
        assert(select(2, pcall(define)):find "bad name")
      end
      local maze = mazekit.generate { rows = 1, cols = 2, algorithm = "prim", braid = true }
      print(#mazekit.algorithms - count, #maze:marks "mine", #mazekit.new(1, 1):braid():marks())
      print(maze:render { format = "box" }, maze:solve({ rules = mazekit.rules.ice }).cost)
      print(#mazekit.new(1, 1, { shape = "voronoi" }):edges(0, 0), select(2, mazekit.puzzles.escape()))
    ]]
    assert.same(
      { "0\t1\t1\nmine\t7\n3\tno such escape: mine\n", "", 0 },
      { shell.mazekit("run -", script) }
    )
  end)
end)

describe("mazekit --require", function()
  local file = shell.temporary_name()
  setup(function()
    shell.write(file, PARTS)
  end)
  teardown(function()
    os.remove(file)
  end)
  local function run(arguments, input)
    return shell.mazekit("--require " .. file .. " " .. arguments, input)
  end

  it("brings the parts and their options to the help", function()
    local help = run("generate --help"):gsub("%s+", " ")
    for _, text in ipairs {
      "sidewinder, comb.",
      "For comb: how many rooms",
      "--comb-size",
      "--coins",
      "dims,",
    } do
      expect.contains(text, help)
    end
  end)

  it("passes their options on", function()
    local comb = tostring(mazekit.new(3, 1):halls { { row = 0, col = 0, rows = 3, cols = 1 } })
      .. "\n"
    assert.equal(comb, (run "generate --rows 3 --cols 1 --algorithm comb --teeth 2"))
    assert.equal(comb, (run "generate --rows 3 --cols 1 --algorithm comb --comb-size 2"))
    expect.contains('"coin" "gold"', run "generate --coins 1 --worth gold --format maze")
    assert.equal(
      "6 by 1!\n",
      (run("render - --input-format dims --scale 3 --format dims --shout true", "2 by 1"))
    )
    assert.equal(
      "2 by 1\n",
      (run("render - --input-format dims --format dims --shout false", "2 by 1"))
    )
    expect.contains("#######\n#     #", run "puzzle strip --strip-length 3")
    assert.equal(
      "comb\t--require\n",
      (run("run - --require", "print(require('mazekit').algorithms[12], ...)"))
    )
  end)

  it("tells what is wrong with the file, at its line", function()
    local _, message, code =
      shell.mazekit("--require - generate", "\nrequire('mazekit').passes.define('x')")
    assert.same({ "mazekit: stdin:2: bad pass: expected a table, got nil\n", 2 }, { message, code })
    expect.contains("does not reach into the sandbox", select(2, run "run --sandbox -"))
  end)
end)
