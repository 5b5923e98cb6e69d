local api = require "spec.support.api"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local shell = require "spec.support.shell"

local puzzles, rules = mazekit.puzzles, mazekit.rules

local function play_out(game, options)
  while not game.won do
    assert(game:move(game:hint()))
    game = assert(mazekit.game.parse(game:serialize(), options))
  end
  return game
end

-- Rules that the designer was not tuned on.
local UNSEEN = {
  ["never straight on"] = {
    move = function(state, step)
      local turns = step.side ~= state.last
      state.last = step.side
      return step.open and turns
    end,
  },
  ["two rooms a move"] = {
    move = function(state, step)
      state.going = not state.going and step.side or nil
      return step.open
    end,
  },
  ["fuel for nine steps"] = {
    state = { fuel = 9 },
    move = function(state, step)
      state.fuel = step.to.marks.pump and 9 or state.fuel - 1
      return step.open and state.fuel >= 0
    end,
    design = { marks = { pump = 4 } },
  },
}

describe("a designed puzzle", function()
  for _, kind in ipairs { "keys", "ice", "no_left_turn", "jumps", "minotaur" } do
    it("of " .. kind .. " has one best solution, loads, and is played to its par", function()
      local puzzle = assert(puzzles[kind] { rows = 6, cols = 6, seed = 1, rounds = 200 })
      local facts = puzzle.maze:explore { rules = rules[kind] }
      assert.same(
        { puzzle.par, 1, puzzle.par },
        { facts.cost, facts.solutions, puzzle.solution.cost }
      )
      local loaded = assert(puzzles.parse(puzzle:serialize()))
      assert.equal(puzzle.par, play_out(mazekit.game.new(loaded)).cost)
      expect.refusal("not par", puzzles.parse((puzzle:serialize():gsub("\npar ", "\npar 1"))))
      expect.contains(
        "Par is " .. puzzle.par,
        (puzzle:render { format = "svg" }):gsub("</text>\n<text[^>]*>", " ")
      )
    end)
  end

  for name, definition in pairs(UNSEEN) do
    it("is far longer than random ones are, under " .. name .. " #slow", function()
      local unseen, pars = rules.new(definition), {}
      for seed = 1, 400 do
        local maze = mazekit.generate {
          rows = 9,
          cols = 9,
          seed = seed,
          braid = seed % 5 / 4,
          place = "corners",
        }
        local rng = mazekit.rng(seed)
        for _ = 1, 4 do
          maze:mark("pump", rng:integer(0, 8), rng:integer(0, 8))
        end
        pars[#pars + 1] = (maze:solve { rules = unseen } or {}).cost
      end
      table.sort(pars)
      local puzzle = assert(puzzles.design { rules = unseen, seed = 1 })
      assert.is_true(puzzle.par >= 1.5 * pars[math.ceil(#pars / 2)])
    end)
  end

  it("has the marks asked for, on any shape, with powers too", function()
    local marks = { key = { "a", "b" }, door = { "a", "b", count = 3, wall = true }, coin = 2 }
    local both = rules.combine(rules.keys, rules.collect)
    local puzzle = puzzles.design {
      rules = both,
      shape = "polar",
      rows = 3,
      marks = marks,
      powers = 1,
      seed = 1,
      rounds = 99,
    }
    local maze = puzzle.maze
    assert.same({ 2, 3, 2 }, { #maze:marks "key", #maze:marks "door", #maze:marks "coin" })
    assert.is_string(maze:marks("door")[1].side)
    assert.equal(puzzle.par, play_out(mazekit.game.new(puzzles.parse(puzzle:serialize()))).cost)
  end)

  it("follows a score of the user's, and can be without traps", function()
    local puzzle = puzzles.ice {
      seed = 1,
      rounds = 1000,
      traps = false,
      score = function(facts)
        return -math.abs(facts.cost - 23)
      end,
    }
    assert.same({ 23, 0 }, { puzzle.par, puzzle.maze:explore({ rules = rules.ice }).traps })
    local trapping = puzzles.no_left_turn({ seed = 1, rounds = 99 }):serialize()
    expect.refusal("trap", puzzles.parse((trapping:gsub("\nunique", "\ntraps false\nunique"))))
  end)

  it("says why there is none", function()
    local hopeless = rules.new { move = function() end }
    expect.refusal("no draft could be won", puzzles.design { rules = hopeless, rounds = 5 })
    expect.refusal("too small", puzzles.keys { rows = 1, cols = 3 })
    expect.refusal("too small", puzzles.ice { rows = 1, cols = 1 })
    expect.error("bad rules", puzzles.design, {})
    expect.error("bad marks.coin", puzzles.ice, { marks = { coin = -1 } })
    expect.error("bad result of score", puzzles.ice, { score = function() end })
  end)

  it("names its rules in its file, which never brings any", function()
    local own = rules.new { name = "ice", move = UNSEEN["never straight on"].move }
    local puzzle = puzzles.design { rules = own, seed = 1, rounds = 99 }
    local text = puzzle:serialize()
    expect.refusal('needs the rules "own ice"', puzzles.parse(text))
    assert.equal(
      puzzle.par,
      play_out(mazekit.game.new(puzzles.parse(text, { rules = own })), { rules = own }).cost
    )
    local file = "scripts/mazekit/rules/sets/ice.lua"
    local _, message, code = shell.mazekit("play -", (text:gsub("own ice", file)))
    assert.equal(2, code)
    expect.contains("which are not defined", message)
  end)
end)

describe("a winding puzzle", function()
  for powers, least in pairs { [1] = 2.5, [3] = 1.5 } do
    it(("with %d powers is %s times the straight distance"):format(powers, least), function()
      local puzzle = puzzles.shortcut { powers = powers, seed = 1, winding = true }
      assert.is_true(puzzle.par >= least * 28)
      assert.is_nil(puzzle.maze:rival_path(0, 0, 14, 14, { powers = powers }))
    end)
  end

  it("can be an escape, of any shape", function()
    local request = { shape = "hex", rows = 6, cols = 6, powers = 2, seed = 1 }
    local plain = puzzles.escape(request)
    request.winding = true
    assert.is_true(puzzles.escape(request).par > plain.par)
  end)
end)

describe("a kind of the user's", function()
  local function define(kind)
    kind.claims, kind.make =
      { "par" }, function()
        return { maze = mazekit.parse(kind.text or "..S.G"):mark("coin", 0, 0), par = 6 }
      end
    local text = kind.text
    kind.text = nil
    puzzles.define("odd", kind)
    kind.text = text
    return puzzles.odd()
  end

  after_each(function()
    api.undefine "odd"
  end)

  it("is played by its rules", function()
    local game = mazekit.game.new(puzzles.parse(define({ rules = rules.collect }):serialize()))
    assert(game:move "east" and game:move "east")
    assert.same({ false, 6, nil }, { game.won, game.par, game:marks()[1].hidden })
    assert.is_true(play_out(game):marks()[1].hidden)
  end)

  it("is not played with another par than its own", function()
    expect.refusal(
      "its par is 6, but it can be walked in 2",
      mazekit.game.new(define { check = tostring })
    )
  end)

  it("has its uniqueness checked, if it has rules", function()
    expect.refusal(
      "two best solutions",
      define { rules = rules.collect, check = tostring, text = "..##\n.S.G" }
    )
  end)

  it("may answer in words alone", function()
    local puzzle = define {
      check = tostring,
      answer = function()
        return "Go."
      end,
    }
    assert.same({ tostring(puzzle.maze), "Go." }, { puzzle:render { answer = true } })
  end)
end)
