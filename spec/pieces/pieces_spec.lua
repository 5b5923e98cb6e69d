local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

local rules = mazekit.rules
local LEGEND =
  { ["@"] = "start", G = "goal", b = "box", t = "target", r = "red", o = "robot", a = "ball" }

local function level(...)
  return assert(mazekit.parse(table.concat({ ... }, "\n"), { format = "tiles", legend = LEGEND }))
end

local function walk(state, piece, side)
  return state:step(piece, side)
end

local function with_player(rule, more)
  return { rules = rules.new(tables.merge({ pieces = { player = rule, box = false } }, more)) }
end

local function jam()
  local maze = mazekit.new(4, 5, { tiles = true }):mark("red", 1, 0):mark("red", 1, 1)
  maze:mark("car", 0, 2, { value = "A" }):mark("car", 1, 2, { value = "A" })
  maze.goals = { { row = 1, col = 4 } }
  return maze
end

describe("rules for pieces", function()
  local shed = level("#######", "#@b t #", "#     #", "#######")

  it("give moves that say who moved, and where all then are", function()
    local path = assert(jam():solve { rules = rules.traffic })
    local move = path.moves[1]
    assert.same({
      side = "south",
      piece = 1,
      stop = 2,
      row = 2,
      col = 2,
      cost = 1,
      changed = { 1 },
      wins = false,
    }, tables.pick(move, { "side", "piece", "stop", "row", "col", "cost", "changed", "wins" }))
    assert.same({ { row = 2, col = 2 }, { row = 3, col = 2 } }, move.state[1].rooms)
    assert.equal("A south 2; red east 3", words.moves(path))
    assert.same({ 3, 1, 3 }, { path.steps, path:at(3) })
  end)

  it("count solutions and traps, and give hints from any position", function()
    local facts = shed:explore()
    assert.same({ 2, 1, "RR" }, { facts.cost, facts.solutions, words.moves(facts.path) })
    assert.equal("drruL", words.moves(facts.trap))
    expect.refusal("no win is left", facts:hint(1, 1, facts.trap.moves[5].state))
    assert.same({ "north", 3 }, { facts:hint(2, 1).side, select(2, facts:hint(2, 1)) })
    assert.equal(math.huge, shed:explore({ rules = rules.sokoban_pushes }).solutions)
  end)

  it("do not count a dear way that was found before a cheap one", function()
    local facts =
      mazekit.new(1, 3, { tiles = true }):explore(with_player(function(state, player, side)
        if state:step(player, side) then
          state:offer(1)
          return state:step(player, side) and 5
        end
      end))
    assert.same({ 2, 1 }, { facts.cost, facts.solutions })
  end)

  it("count a decision where a move leads off the solution and goes on", function()
    local facts = level("######", "#@  G#", "## ###", "## ###", "######"):explore(with_player(walk))
    assert.same({ 1, 1, 4 }, { facts.decisions, facts.decisions_back, facts.rooms })
  end)

  it("start from a state that is given", function()
    local state = { { kind = "box", row = 1, col = 3 }, { kind = "player", row = 2, col = 2 } }
    assert.equal("uR", words.moves(shed:solve { state = state }))
    state[1].col = 9
    expect.error("a box is outside the maze", shed.solve, shed, { state = state })
    state[1] = { kind = "box", row = 2, col = 2 }
    expect.error("two pieces are in the room (2, 2)", shed.solve, shed, { state = state })
  end)

  it("heed costs, avoid and a walker's terrain", function()
    local maze = shed:copy():mark("water", 1, 3)
    maze:set_cost(1, 2, 5)
    assert.equal(6, maze:solve().cost)
    expect.refusal("no moves win", maze:solve { avoid = { { row = 1, col = 3 } } })
    expect.refusal("no moves win", maze:walker({ solid = { "water" } }):solve())
  end)

  it("end a slide that has gone round a ring", function()
    local ring = mazekit.new(3, 3, { tiles = true, wrap = "both" }):mark("red", 0, 0)
    assert.equal(1, ring:explore({ rules = rules.ricochet }).states)
    local lasso = mazekit.new(3, 3, { tiles = true }):mark("red", 0, 0)
    lasso:link(0, 2, 2, 2)
    lasso:link(0, 0, 0, 2)
    assert.equal(4, lasso:explore({ rules = rules.ricochet }).states)
  end)

  it("have a set for each classic", function()
    local board = level("######", "#r G #", "#o   #", "####o#", "######")
    assert.equal(
      "robot (3, 4) north; red east",
      words.moves(board:solve { rules = rules.ricochet })
    )
    assert.equal(
      "E S",
      words.moves(level("#####", "#aa #", "##tt#", "#####"):solve { rules = rules.tilt })
    )
    local klotski, cells = mazekit.new(5, 4, { tiles = true }), "ArrBArrBCDDECFHEI  J"
    for row, col in klotski:rooms() do
      local letter = cells:sub(4 * row + col + 1, 4 * row + col + 1)
      if letter ~= " " then
        klotski:mark(letter == "r" and "red" or "block", row, col, { value = letter })
      end
    end
    klotski.goals = { { row = 4, col = 1 }, { row = 4, col = 2 } }
    assert.equal(116, klotski:solve({ rules = rules.blocks }).cost)
  end)

  it("let the pieces outgrow one word", function()
    local corridor = mazekit.new(1, 40, { tiles = true })
    local path = corridor:solve(with_player(function(state, player, side)
      return state:step(player, side) and state:add("box", 0, player.col - 1) ~= nil
    end))
    assert.same({ 39, 40 }, { path.cost, path.moves[39].state[40].id })
  end)

  it("are asked once for each thing that they read", function()
    local calls = 0
    local hall = mazekit.new(6, 6, { tiles = true }):mark("box", 2, 2):mark("box", 3, 3)
    local facts = hall:explore(with_player(function(state, player, side)
      calls = calls + 1
      local box = state:ahead(player, side)
      return (not box or state:step(box, side)) and state:step(player, side)
    end, { wins = { box = false } }))
    assert.is_true(facts.states > 15000 and calls <= 3 * 4 * 36)
  end)

  it("may fail in a position that never arises", function()
    local hall =
      mazekit.new(7, 7, { tiles = true }):mark("box", 1, 2):mark("box", 2, 2):mark("box", 3, 3)
    hall:set_solid(6, 5, true)
    hall:set_solid(5, 6, true)
    local supposed = false
    local options = with_player(function(state, player, side)
      local box = state:ahead(player, side)
      if state:at(6, 6) then
        supposed = true
        error "how did that get there?"
      end
      return (not box or state:step(box, side)) and state:step(player, side)
    end, { wins = { box = false } })
    expect.refusal("no moves win", hall:solve(options))
    assert.is_true(supposed)
  end)

  describe("end a search with a clear error", function()
    local kept, count = nil, 0
    for message, rule in pairs {
      ["boom (while the rules were asked about a player and the side north)"] = function()
        error "boom"
      end,
      ["yield"] = function()
        coroutine.yield()
      end,
      ["edited by its rules"] = function(state)
        state.maze:set_cost(2, 2, 3)
      end,
      ["bad result of a move"] = function()
        return "yes"
      end,
      ["bad cost of a move"] = function(state, player, side)
        return state:step(player, side) and -1
      end,
      ['bad side: expected the name of a side in this maze, got "left"'] = function(state, player)
        return state:step(player, "left")
      end,
      ["bad piece"] = function(state, _, side)
        return state:step(nil, side)
      end,
      ["bad kind"] = function(state)
        return state:find "crate"
      end,
      ["bad field of a piece"] = function(_, player)
        return player.x
      end,
      ["cannot be set"] = function(state)
        state.keys = 1
      end,
      ["two answers"] = function(state, player, side)
        count = count + 1
        return count < 30 and state:step(player, side) or count % 2 == 0 and state:remove(player)
      end,
    } do
      it("that says " .. message, function()
        local maze = level("#######", "#@b  G#", "#     #", "#######")
        expect.error(message, coroutine.wrap(maze.solve), maze, with_player(rule))
      end)
    end

    it("at the limit of memory, and past that of pieces", function()
      local field = mazekit.new(20, 20, { tiles = true })
      local options = with_player(function(state, player, side)
        local row, col = player.row, player.col
        return state:step(player, side) and state:add("box", row, col) ~= nil
      end)
      options.max_megabytes = 2
      expect.error("too many positions for the limit of 2 MiB", field.solve, field, options)
      local corridor = mazekit.new(1, 300, { tiles = true })
      expect.error("255 pieces", corridor.solve, corridor, options)
      local large = mazekit.new(300, 300)
      expect.error("past the limit for pieces", large.solve, large, options)
    end)

    it("if a state is used after its call", function()
      shed:solve(with_player(function(state)
        kept = state
      end))
      expect.error("only while its rule is being asked", kept.find, kept, "box")
    end)
  end)

  it("refuse by name what they cannot heed", function()
    expect.error("cannot heed powers", shed.solve, shed, { powers = 1 })
    expect.error("cannot heed diagonal", shed.solve, shed, { diagonal = true })
    expect.refusal(
      "the maze has no goal",
      mazekit.new(2, 2):mark("red", 0, 0):solve { rules = rules.ricochet }
    )
    expect.error("cannot be combined", rules.combine, rules.sokoban, rules.keys)
    expect.error('"move" is for one walker', rules.new, { pieces = { player = walk }, move = walk })
    expect.error('"reply" needs pieces', rules.new, { move = walk, reply = walk })
    expect.error("bad wins", rules.new, { pieces = { car = walk } })
    expect.error("crate", rules.new, { pieces = { car = walk }, wins = { crate = "goal" } })
    expect.error("no room is marked car or red", shed.solve, shed, { rules = rules.traffic })
    local triangles = mazekit.new(3, 3, { shape = "triangle" }):mark("red", 0, 0):mark("red", 0, 1)
    expect.error(
      "needs a square or hex maze",
      triangles.solve,
      triangles,
      { rules = rules.traffic }
    )
  end)
end)

describe("a game of pieces", function()
  local new_presenter = require "mazekit.game.presenter"

  it("needs a piece to be picked, and gives a rule's reason", function()
    local game = assert(mazekit.game.new(jam(), { rules = rules.traffic }))
    expect.refusal("pick a piece", game:move "south")
    expect.refusal("only forward and back", game:move("south", false, { piece = 2 }))
    expect.refusal("a wall", game:move("north", false, { piece = 1 }))
    while not game.won do
      assert(game:move(game:hint()))
    end
    assert.matches("south:1:2 east:2:3", game:serialize())
    assert.same({ "car", 2, 2 }, { game:marks()[1].name, game:marks()[1].row, game:marks()[1].col })
  end)

  it("is stuck, and does not fail, once its last piece is gone", function()
    local options = with_player(function(state, player, side)
      return side == "north" and state:remove(player) or state:step(player, side)
    end)
    local game = assert(mazekit.game.new(mazekit.new(1, 2, { tiles = true }), options))
    assert(game:move "north")
    expect.refusal("no way is left", game:hint())
    expect.refusal("no piece is left", game:move "wait")
  end)

  it("skips by keys a stop that the reply forbids", function()
    local maze = mazekit.new(1, 4, { tiles = true }):mark("lava", 0, 1)
    local presenter =
      new_presenter(assert(mazekit.game.new(
        maze,
        with_player(function(state, player, side)
          while state:step(player, side) do
            state:offer()
          end
        end, {
          reply = function(state)
            return not state:find("player").marks.lava
          end,
        })
      )))
    presenter:move "east"
    presenter:move "east"
    assert.equal("You made par!", presenter:news())
  end)

  it("makes one move of a side that is pressed again", function()
    local presenter = new_presenter(assert(mazekit.game.new(jam(), { rules = rules.traffic })))
    presenter:hint()
    assert.equal("move this car south, 2 times; 2 more from here", presenter.message)
    for _ = 1, 3 do
      presenter:move "south"
    end
    presenter.hand:pick_next()
    for _ = 1, 3 do
      presenter:move "east"
    end
    assert.same({ 2, "You made par!" }, { presenter.game.steps, presenter:news() })
  end)
end)

describe("a designed puzzle of pieces", function()
  it("has no wall inside a piece", function()
    local maze = assert(
      mazekit.puzzles.design { rules = rules.traffic, walls = true, rounds = 60, seed = 1 }
    ).maze
    for _, mark in ipairs(maze:marks "car") do
      for row, col, open in maze:neighbors(mark.row, mark.col) do
        assert.is_true(open or maze:mark_value("car", row, col) ~= mark.value)
      end
    end
    expect.error("no walls to put marks on", mazekit.puzzles.keys, { tiles = true })
  end)

  for _, name in ipairs { "sokoban", "sokoban_pushes", "traffic", "blocks", "ricochet", "tilt" } do
    it(
      "is proved, saved, drawn and played under " .. name .. (name == "traffic" and "" or " #slow"),
      function()
        local is_sokoban = name:find "sokoban"
        local request = {
          rules = rules[name],
          seed = 2,
          rounds = 120,
          rows = is_sokoban and 7,
          cols = is_sokoban and 7,
        }
        request.marks = is_sokoban and { box = 2, target = 2 }
        local puzzle = assert(mazekit.puzzles.design(request))
        local loaded = assert(mazekit.puzzles.parse(puzzle:serialize()))
        assert.is_true(puzzle.par >= 2 and loaded.par == puzzle.par)
        assert.is_true(
          not puzzle.unique or puzzle.maze:explore({ rules = rules[name] }).solutions == 1
        )
        assert.not_equal(
          loaded:render { format = "svg" },
          loaded:render { format = "svg", answer = true }
        )
        local game = assert(mazekit.game.new(loaded))
        while not game.won do
          assert(game:move(game:hint()))
        end
        assert.equal(puzzle.par, game.cost)
      end
    )
  end
end)
