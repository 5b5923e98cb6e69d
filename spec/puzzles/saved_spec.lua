local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"

local puzzles = mazekit.puzzles
local SPRINGS = {
  obstacles = {
    { symbol = "/", odds = 0.3, shift = 2 },
    { symbol = "v", odds = 0.1, blocks = true },
  },
}

local function define(name, claims, made)
  local function holds()
    return true
  end
  puzzles.define(name, { options = {}, claims = claims, make = made, check = holds })
  return puzzles[name]
end

describe("a saved puzzle or game", function()
  local repair = puzzles.repair { seed = 1 }

  it("is refused when cut short at any line", function()
    for _, case in ipairs {
      { repair:serialize(), puzzles.parse },
      { puzzles.escape({ rows = 4, cols = 5, seed = 1 }):serialize(), puzzles.parse },
      {
        mazekit.game.new(puzzles.pick { winner_count = 3, seed = 1 }):serialize(),
        mazekit.game.parse,
      },
    } do
      for stop in case[1]:gmatch "()\n" do
        expect.refusal("line ", case[2](case[1]:sub(1, stop)))
      end
    end
  end)

  it("keeps its board's obstacles", function()
    local board = mazekit.mazer.generate { rows = 5, cols = 9, seed = 1, rules = SPRINGS }
    local make = define("springs", {}, function()
      return { board = board }
    end)
    local loaded = assert(puzzles.parse(make():serialize())).board
    assert.same(
      { SPRINGS.obstacles, tostring(board) },
      { loaded.rules.obstacles, tostring(loaded) }
    )
  end)

  it("is not taken for a bare maze or board, which would lose its head", function()
    expect.refusal("line 1: this is a saved puzzle", mazekit.mazer.parse(repair:serialize()))
    expect.refusal(
      "line 1: this is a saved game",
      mazekit.parse(mazekit.game.new(samples.maze()):serialize())
    )
  end)

  it("is not written if it would not load", function()
    shell.in_folder(function(folder)
      local puzzle = puzzles.shortcut { rows = 5, cols = 5, seed = 1 }
      assert.is_true(puzzle:save(folder .. "/A.PUZZLE"))
      puzzle.par = 3
      expect.refusal("not a true shortcut", puzzle:save(folder .. "/A.PUZZLE"))
      assert.truthy(puzzles.load(folder .. "/A.PUZZLE"))
    end)
  end)

  it("holds only claims that it can read back", function()
    expect.error("bad claim: expected a word, and none of kind seed", define, "a", { "seed" }, type)
    expect.error('got "my-par"', define, "b", { "my-par" }, type)
    local made
    local make = define("keys", { "keys" }, function()
      return made
    end)
    for cause, fields in pairs {
      ["bad claim keys: expected a string, a finite number"] = {
        maze = samples.maze(),
        keys = { 1 },
      },
      ["got inf"] = { maze = samples.maze(), keys = math.huge },
      ["got both"] = { maze = samples.maze(), board = repair.board },
      ["bad puzzle's maze or board"] = {},
    } do
      made = fields
      expect.error(cause, make)
    end
  end)

  it("is refused with a seed or a grade that no puzzle has", function()
    expect.refusal("bad seed", puzzles.parse((repair:serialize():gsub("seed 1", 'seed "x"'))))
    expect.refusal(
      "bad difficulty",
      puzzles.parse((repair:serialize():gsub("seed 1", "difficulty 4")))
    )
  end)
end)
