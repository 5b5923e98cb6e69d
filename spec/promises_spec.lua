-- What every later release must keep. A name may be added to the list, and a file to the fixtures,
-- but neither may ever be taken away or changed.
local api = require "spec.support.api"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local promised = require "spec.fixtures.public_names"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"
local tables = require "mazekit.base.tables"

local function set_of(text, pattern)
  local set = {}
  for name in text:gmatch(pattern or "%S+") do
    set[name] = true
  end
  return set
end

local function assert_lists(expected, found)
  assert.same(tables.keys(set_of(expected)), tables.keys(found))
end

-- An unknown option or value is refused with a list of those that there are.
local function choices(action, ...)
  local list = select(2, pcall(action, ...)):match "one of (.*)"
  return set_of(list:gsub(", got .*", ""), "[%w_]+")
end

describe("the public names #posix", function()
  local objects, manual = api.objects(), shell.run "cat README.md docs/*.md"

  for name, module in pairs(api.modules()) do
    it("of " .. name .. " are those promised", function()
      assert_lists(promised.modules[name], module)
    end)
  end

  for class, object in pairs(objects) do
    it("of a " .. class .. " are those promised", function()
      assert_lists(promised.methods[class], api.functions(object, class))
      for field in (promised.fields[class] or ""):gmatch "%S+" do
        assert(object[field] ~= nil, field)
      end
    end)
  end

  it("of options and their values are those promised", function()
    local maze, ODD = objects.maze, { ["?"] = true }
    local found = {
      algorithm = choices(mazekit.generate, { rows = 1, cols = 1, algorithm = "?" }),
      analyze = choices(maze.analyze, maze, ODD),
      board_render = choices(objects.board.render, objects.board, ODD),
      colors = choices(maze.render, maze, { format = "svg", colors = ODD }),
      distances = choices(maze.distances, maze, 0, 0, ODD),
      bottlenecks = choices(maze.bottlenecks, maze, ODD),
      flee_from = choices(maze.flee_from, maze, {}, ODD),
      index = choices(maze.index, maze, ODD),
      sees = choices(maze.sees, maze, 0, 0, 0, 0, ODD),
      visible = choices(maze.visible, maze, 0, 0, ODD),
      book = choices(mazekit.book, ODD),
      solid = choices(maze.render, maze, { format = "scad", ["?"] = true }),
      cave = choices(mazekit.cave, ODD),
      dungeon = choices(mazekit.dungeon, ODD),
      world = choices(mazekit.world, ODD),
      endless = choices(mazekit.endless, ODD),
      explore = choices(maze.explore, maze, ODD),
      rule_fields = choices(mazekit.rules.new, ODD),
      game = choices(mazekit.game.new, maze, ODD),
      generate = choices(mazekit.generate, ODD),
      mark = choices(maze.mark, maze, "a", 0, 0, ODD),
      mazer = choices(mazekit.mazer.generate, ODD),
      new = choices(mazekit.new, 1, 1, ODD),
      parse = choices(mazekit.parse, "", ODD),
      path = choices(maze.solve, maze, ODD),
      picture = choices(maze.render, maze, { format = "svg", ["?"] = true }),
      read_format = choices(mazekit.parse, "", { format = "?" }),
      rules = choices(mazekit.mazer.new, 3, 5, { rules = ODD }),
      segments = choices(maze.segments, maze, ODD),
      shape = choices(mazekit.new, 1, 1, { shape = "?" }),
      tiled_map = choices(maze.render, maze, { format = "tmx", ["?"] = true }),
      to_tiles = choices(maze.to_tiles, maze, ODD),
      where = choices(mazekit.generate, { where = ODD }),
      written_format = choices(maze.render, maze, { format = "?" }),
    }
    for _, kind in ipairs { "escape", "shortcut", "pick", "repair", "design" } do
      found[kind] = choices(mazekit.puzzles[kind], ODD)
    end
    assert.same(tables.keys(promised.options), tables.keys(found))
    for name, set in pairs(found) do
      assert_lists(promised.options[name], set)
    end
  end)

  for subcommand, flags in pairs(promised.command) do
    it("of `mazekit " .. subcommand .. "` are those promised", function()
      local usage = shell.mazekit(subcommand .. " --help"):match "^.-\n\n"
      assert_lists(flags, set_of(usage, "[[(|] ?%[?(%-[%w-]+)"))
    end)
  end

  it("of the C API are those promised", function()
    local code = shell.run("cat include/mazekit/*.h"):gsub("/%*.-%*/", "")
    assert_lists(promised.c, set_of(code, "%f[%w_][Mm][Zz][Kk]_([%w_]+)"))
  end)

  it("of Lua are all in the manual", function()
    for _, group in ipairs { promised.modules, promised.methods, promised.fields, promised.options } do
      for owner, names in pairs(group) do
        for name in names:gmatch "%S+" do
          assert(manual:find('[`.:" ]' .. name .. '[`(" ]'), owner .. "." .. name)
        end
      end
    end
  end)
end)

describe("what was saved", function()
  local function files(kind, count)
    local names = {}
    for _, folder in ipairs(shell.list("spec/fixtures", "^" .. kind:gsub("%-", "%%-"))) do
      for _, name in ipairs(shell.list("spec/fixtures/" .. folder)) do
        names[#names + 1] = ("spec/fixtures/%s/%s"):format(folder, name)
      end
    end
    assert.equal(count, #names)
    return ipairs(names)
  end

  it("as a maze, in each version, opens whole", function()
    for _, file in files("mazes-v", 16) do
      local maze = assert(mazekit.load(file))
      assert.equal(shell.read(file), maze:render { format = maze.format } .. "\n")
    end
  end)

  it("as a drawing or a map opens as the same maze", function()
    local maze = samples.maze()
    maze.start, maze.goals = { row = 0, col = 0 }, { { row = 4, col = 3 } }
    for _, file in files("drawings", 6) do
      local loaded = assert(mazekit.load(file))
      assert.equal(file:match "sample%-(%a+)", loaded.format)
      assert.equal(tostring(loaded.tiles and maze:to_tiles() or maze), tostring(loaded))
    end
  end)

  it("as a PNG opens as its pixels", function()
    local picture = assert(mazekit.load "spec/fixtures/sample.png")
    assert.equal(shell.read "spec/fixtures/sample-pixels.txt", tostring(picture) .. "\n")
  end)

  it("as a board opens whole", function()
    assert.equal(samples.BOARD, tostring(mazekit.mazer.load "spec/fixtures/board.txt"))
  end)

  it("as a puzzle, in version 1, opens whole", function()
    for _, file in files("puzzles-v1", 4) do
      assert.equal(shell.read(file), assert(mazekit.puzzles.load(file)):serialize() .. "\n")
    end
  end)

  it("under rules, as a puzzle or a game, opens whole", function()
    for _, file in files("rules-v1", 3) do
      local opened = assert(mazekit[file:find "game$" and "game" or "puzzles"].load(file))
      assert.equal(shell.read(file), opened:serialize() .. "\n")
    end
  end)

  it("as a game, in version 1, opens whole and can be undone", function()
    for _, file in files("games-v1", 2) do
      local game = assert(mazekit.game.load(file))
      assert.equal(shell.read(file), game:serialize() .. "\n")
      assert.is_true(game.powers == 0 and game:undo() and game:undo() and not game:undo())
      assert.equal(1, game.powers)
      expect.refusal(
        "format version 2",
        mazekit.game.parse((shell.read(file):gsub("game 1", "game 2")))
      )
    end
  end)

  it("of a random generator goes on with the same numbers", function()
    local rng =
      mazekit.rng(0):restore "cd2430ea93c77c02d26ab6428e8200c43ce231bcdee2f1c78252ee1e60599785"
    assert.equal(378980251, rng:integer(1, 1000000000))
  end)
end)
