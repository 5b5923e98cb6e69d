local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"

local rules = mazekit.rules

local function solve(maze, move, more)
  local definition = more or {}
  definition.move = move
  return maze:solve { rules = rules.new(definition) }
end

local function walk(_, step)
  return step.open
end

describe("rules", function()
  it("are asked as little in a large maze as in a small one", function()
    local function questions(side)
      local maze, count = mazekit.generate { rows = side, cols = side, seed = 1 }, 0
      assert(solve(maze:mark("coin", 1, 1), function(state, step)
        count = count + 1
        state.at = step.to.marks.coin and step.to.row or state.at -- a position, but in one room
        return step.open
      end))
      return count
    end
    assert.is_true(questions(100) < 20 and questions(8) < 20)
  end)

  it("may depend on what changes between searches", function()
    local maze, price = samples.maze(), 1
    local priced = rules.new {
      move = function(_, step)
        return step.open and price
      end,
    }
    assert.equal(8, maze:solve({ rules = priced }).cost)
    price = 3
    assert.equal(24, maze:solve({ rules = priced }).cost)
  end)

  it("give a path with each move and state, which draws on every shape", function()
    local path = mazekit.parse("S..\n##.\n##G"):path(0, 0, 2, 2, { rules = rules.ice })
    assert.same({
      { side = "east", row = 0, col = 2, cost = 2, steps = 2, state = {} },
      { side = "south", row = 2, col = 2, cost = 2, steps = 4, state = {} },
    }, path.moves)
    local plain = samples.maze():solve()
    assert.same({ 4, 4, 8, nil }, { path.steps, path.cost, plain.cost, plain.moves })

    local polar = mazekit.generate { shape = "polar", rows = 3, seed = 1 }
    path = solve(polar, function(state, step)
      state.waited = state.waited or not step.side
      return step.open and state.waited
    end, { waits = true })
    assert.same({ polar:solve().steps + 1, nil }, { path.steps, path.moves[1].side })
    assert.is_nil(polar:render({ format = "svg", path = path }):find "nan")
  end)

  it("keep any flat state exactly", function()
    local state = {
      text = "a\0b",
      half = 0.5,
      no = false,
      [3] = 1,
      [true] = "",
      large = rawget(math, "maxinteger"),
    }
    for index = 1, 50 do
      state["field " .. index] = index
    end
    assert.same(state, solve(samples.maze(), walk, { state = state }).moves[8].state)
  end)

  it("take a move that never comes to rest for no move", function()
    local ring = mazekit.new(2, nil, { shape = "polar" })
    for col = 0, 5 do
      ring:set_wall(1, col, "clockwise", false)
    end
    expect.refusal("no path from (1, 0) wins", ring:path(1, 0, 1, 3, { rules = rules.ice }))
  end)

  it("may search other mazes, and their own, while they are asked", function()
    local maze = samples.maze()
    assert.equal(
      8,
      solve(maze, function(_, step)
        return step.open
          and maze:solve { rules = rules.no_left_turn, powers = 9 }
          and maze:solve()
          and true
      end).cost
    )
  end)

  describe("that go wrong", function()
    local maze = samples.maze()
    maze.start = { row = 0, col = 0 }

    after_each(function()
      assert.equal(8, solve(maze, walk).cost)
    end)

    it("raise their own error, with the step", function()
      expect.error(
        "boom (while the rules were asked about the step east from (0, 0))",
        solve,
        maze,
        function()
          error "boom"
        end
      )
      local thrown = {}
      assert.equal(
        thrown,
        select(
          2,
          pcall(solve, maze, walk, {
            wins = function()
              error(thrown)
            end,
          })
        )
      )
    end)

    it("cannot yield", function()
      expect.error("attempt to yield", coroutine.wrap(solve), maze, coroutine.yield)
    end)

    it("cannot edit the maze", function()
      for _, edit in ipairs {
        function(copy)
          copy:set_wall(3, 3, "east", false)
        end,
        function(copy)
          copy:cut(0, 1)
        end,
        function(copy)
          copy:mark("a", 0, 0)
        end,
        function(copy)
          copy.goals = { { row = 1, col = 1 } }
        end,
      } do
        expect.error("the maze was edited by its rules", solve, maze:copy(), function(_, step)
          edit(step.maze)
          return step.to.marks and true
        end)
      end
      expect.error("has been finalized", solve, maze:copy(), function(_, step)
        getmetatable(maze).__gc(step.maze)
      end)
    end)

    it("meet a limit that can be raised, and are shown what grew", function()
      local function counter(most)
        return rules.new {
          state = { steps = 0 },
          move = function(state, step)
            state.steps = state.steps + 1
            return step.open and state.steps < most
          end,
        }
      end
      local options = { rules = counter(math.huge), max_megabytes = 1 }
      expect.error("limit of 1 MiB, the newest being { steps = ", maze.explore, maze, options)
      options.rules = counter(5000)
      expect.error("raise max_megabytes", maze.explore, maze, options)
      options.max_megabytes = 16
      assert.equal(8, maze:explore(options).cost)
    end)

    it("are told what a result, a state and a field must be", function()
      for part, move in pairs {
        ["bad result of move: expected true, false, nil, or a whole cost"] = function()
          return -1
        end,
        ["got 0.5"] = function()
          return 0.5
        end,
        ['got "yes"'] = function()
          return "yes"
        end,
        ['bad state["bag"]'] = function(state)
          state.bag = {}
          return true
        end,
        ["got nan"] = function(state)
          state.x = 0 / 0
          return true
        end,
        ["bad state.going: expected nil or a side of a square maze"] = function(state)
          state.going = "up"
          return 1
        end,
        ["bad field of a step"] = function(_, step)
          return step.opne
        end,
        ["bad field of a room"] = function(_, step)
          return step.to.mark
        end,
      } do
        expect.error(part, solve, maze, move)
      end
      expect.error('bad state["bag"]', rules.new, { move = walk, state = { bag = {} } })
      expect.error("bad move: expected a function", rules.new, {})
      expect.error("bad rules: expected rules from", maze.solve, maze, { rules = "ice" })
      expect.error("bad rules: expected none", maze.distances, maze, 0, 0, { rules = rules.ice })
    end)

    it("cannot read a step later", function()
      local kept
      solve(maze, function(_, step)
        kept = step
      end)
      expect.error("only while its rule is being asked", function()
        return kept.open
      end)
    end)

    local ENDLESS = [[
      local mazekit = require "mazekit"
      local function count(state) state.n = state.n + 1 return true end
      local rules = mazekit.rules.new { state = { n = 0 }, move = count }
      local maze = mazekit.new(300, 300)
      while true do pcall(maze.explore, maze, { rules = rules, max_megabytes = 1e6 }) end
    ]]

    it("stop at the sandbox's limits", function()
      if rawget(_G, "jit") then
        return pending "the sandbox needs Lua 5.4"
      end
      expect.contains(
        "memory limit",
        select(2, shell.mazekit("run --sandbox --max-megabytes 16 -", ENDLESS))
      )
      local slow = "run --sandbox --max-megabytes 4000 --max-seconds 0.1 -"
      expect.contains("time limit", select(2, shell.mazekit(slow, ENDLESS)))
    end)

    it("stop at Ctrl-C, whether it finds them in Lua or in C #posix", function()
      for _, script in ipairs {
        (ENDLESS:gsub("while true do pcall%(maze.explore, maze, (.-)%) end", "maze:explore(%1)")),
        (ENDLESS:gsub("while true do pcall%(maze.explore, maze, (.-)%) end", "maze:explore(%1)")
          :gsub("return true", "while os.getenv 'PATH' do end")),
      } do
        local command = "timeout --foreground --preserve-status -s INT 0.7 "
          .. shell.MAZEKIT
          .. " run -"
        assert.same({ "", "mazekit: interrupted\n", 130 }, { shell.run(command, script) })
      end
    end)
  end)
end)

describe("the built-in rules", function()
  local function corridor()
    local maze = mazekit.new(1, 6)
    for col = 0, 4 do
      maze:set_wall(0, col, "east", false)
    end
    maze.start, maze.goals = { row = 0, col = 1 }, { { row = 0, col = 5 } }
    return maze:mark("key", 0, 0, { value = "red" })
  end

  it("open a door, sealed or not, only for the key of its value", function()
    local maze = corridor():mark("door", 0, 3, { side = "east", value = "red" })
    maze:set_sealed(0, 3, "east", true)
    local path = maze:solve { rules = rules.keys }
    assert.same({ 6, {} }, { path.cost, path.breaks })
    assert.is_nil(
      (maze:mark("door", 0, 2, { value = "blue" }):solve { rules = rules.keys, powers = 9 })
    )
  end)

  it("combine keys with powers, which break walls but no door", function()
    local maze = corridor():mark("door", 0, 3, { side = "east", value = "red" })
    maze:set_wall(0, 2, "east", true)
    maze:set_wall(0, 3, "east", true)
    assert.is_nil((maze:solve { rules = rules.keys }))
    local path = maze:solve { rules = rules.keys, powers = 2 }
    assert.same({ 6, { { row = 0, col = 2, side = "east" } } }, { path.cost, path.breaks })
  end)

  it("combine keys with ice: a locked door stops a slide, and an unlocked one does not", function()
    local maze = corridor():mark("door", 0, 3, { side = "east", value = "red" })
    local game = mazekit.game.new(maze, { rules = rules.combine(rules.keys, rules.ice) })
    assert(game:move "east")
    assert.equal(3, game.col)
    expect.refusal("that door needs its key", game:move "east")
    assert(game:move "west" and game:move "east")
    assert.same({ true, 10, 6 }, { game.won, game.cost, game.par })
  end)

  it("have assertions, whose failures tell the moves", function()
    require "mazekit.assertions"
    local maze = corridor():mark("door", 0, 3, { value = "red" })
    assert.is_solvable(maze, rules.keys)
    assert.has_one_solution(maze, rules.keys)
    assert.has_no_traps(maze, rules.keys)
    assert.is_not_solvable(maze:copy():mark("door", 0, 4), rules.keys)
    local function failure(...)
      return tostring(select(2, pcall(...)))
    end
    expect.contains(
      "it has 1 trap, the first after W",
      failure(assert.has_no_traps, maze, rules.no_left_turn)
    )
    expect.contains("but it has 2", failure(assert.has_one_solution, mazekit.parse "S.\n.G"))
  end)

  it("that fail in the command are blamed by their file and line", function()
    shell.in_folder(function(folder)
      local file =
        shell.write(folder .. "/bad.lua", "return {\n move = function() error 'boom' end }")
      expect.contains(
        "bad.lua:2: boom",
        select(2, shell.mazekit("solve mazes/sample.txt --rules " .. file))
      )
    end)
  end)

  it("are the command's, by name or from a file", function()
    local text = corridor():mark("door", 0, 3, { value = "red" }):render { format = "maze" }
    expect.contains("at a cost of 6: W E5", shell.mazekit("solve - --rules keys", text))
    expect.contains(
      '"cost":6',
      shell.mazekit("solve - --json --rules scripts/mazekit/rules/sets/keys.lua+ice", text)
    )
    assert.equal(1, select(3, shell.mazekit("solve - --rules keys+no_left_turn", text)))
    expect.contains(
      "bad --rules: expected a Lua file or one of blocks, box,",
      select(2, shell.mazekit("solve - --rules key", text))
    )
    expect.contains("--counts", select(2, shell.mazekit("solve - --rules keys --counts", text)))
  end)
end)
