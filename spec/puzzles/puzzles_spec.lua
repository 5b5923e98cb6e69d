local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"

local puzzles = mazekit.puzzles

local function plain_steps(maze, powers)
  local found = reference.search(maze, maze.start.row, maze.start.col, powers)
  return (found[reference.key(maze.goals[1].row, maze.goals[1].col)] or {}).steps
end

-- Counts the walks of exactly that many steps within the powers, by plain dynamic programming.
local function count_walks(maze, from, to, steps, powers)
  local walks = { { row = from.row, col = from.col, spent = 0, ways = 1 } }
  for _ = 1, steps do
    local onward = {}
    for _, walk in pairs(walks) do
      for row, col, open, side in maze:neighbors(walk.row, walk.col) do
        local spent = walk.spent + (open and 0 or 1)
        if spent <= powers and not maze:is_sealed(walk.row, walk.col, side) then
          local key = reference.key(row, col) * 100 + spent
          onward[key] = onward[key] or { row = row, col = col, spent = spent, ways = 0.0 }
          onward[key].ways = onward[key].ways + walk.ways
        end
      end
    end
    walks = onward
  end
  local ways = 0
  for _, walk in pairs(walks) do
    ways = ways + (walk.row == to.row and walk.col == to.col and walk.ways or 0)
  end
  return ways
end

local SHIFTS = { ["/"] = -1, ["\\"] = 1 }

-- How many ways a player wins by removing exactly this many of the obstacles that they meet.
local function count_repairs(board, row, col, removals)
  if row < 0 or row >= board.rows or removals < 0 then
    return 0
  elseif col == board.cols then
    return removals == 0 and 1 or 0
  end
  local symbol = board:at(row, col)
  local keeping = symbol == "|" and 0
    or count_repairs(board, row + (SHIFTS[symbol] or 0), col + 1, removals)
  return keeping + (symbol and count_repairs(board, row, col + 1, removals - 1) or 0)
end

local function plain_turns(board, row)
  for col = 0, board.cols - 1 do
    local symbol = board:at(row, col)
    row = row + (SHIFTS[symbol] or 0)
    if symbol == "|" or row < 0 or row >= board.rows then
      return col
    end
  end
  return board.cols
end

describe("for designers", function()
  it(
    "the steps for each budget, the fewest powers and the best wall match a plain search",
    function()
      local rng = mazekit.rng(1)
      for round = 1, 600 do
        local maze = samples.random_maze(rng, 5, { tiles = round % 3 == 0 })
        local from, to = samples.any_room(maze, rng), samples.any_room(maze, rng)
        maze.start, maze.goals = from, { to }
        local steps, fewest = {}, nil
        for powers = 0, 12 do
          steps[powers] = plain_steps(maze, powers)
          fewest = fewest or steps[powers] and powers
        end
        assert.same(
          steps,
          maze:steps_by_powers(from.row, from.col, to.row, to.col, { powers = 12 })
        )
        assert.equal(fewest, (maze:fewest_powers(from.row, from.col, to.row, to.col)))
        local wall, saved = maze:best_break(from.row, from.col, to.row, to.col)
        assert.equal(
          steps[1] ~= steps[0] and (steps[0] or math.huge) - steps[1] or nil,
          wall and saved
        )

        local path, rival =
          maze:solve { powers = 2 },
          maze:rival_path(from.row, from.col, to.row, to.col, { powers = 2 })
        assert.equal(
          path ~= nil and count_walks(maze, from, to, path.steps, #path.breaks) > 1,
          rival ~= nil
        )
        if rival then
          assert.same({ path.steps, #path.breaks }, { rival.steps, #reference.walk(maze, rival) })
          assert.not_same(
            select(2, reference.walk(maze, path)),
            select(2, reference.walk(maze, rival))
          )
        end
      end
    end
  )

  it("the fewest removals match trying them all", function()
    for seed = 1, 300 do
      local board = mazekit.mazer.generate { rows = 4, cols = 14, seed = seed }
      local repair, fewest = board:repair(seed % 4), 0
      while count_repairs(board, seed % 4, 0, fewest) == 0 do
        fewest = fewest + 1
      end
      assert.same(
        { fewest, count_repairs(board, seed % 4, 0, fewest) == 1 },
        { #repair.removals, repair.ties == 0 }
      )
    end
  end)
end)

describe("a puzzle", function()
  for _, kind in ipairs { "escape", "shortcut" } do
    it("of the kind " .. kind .. " is as it claims, by a plain search", function()
      for seed = 1, 200 do
        local shape = ({ "hex", "triangle", "polar" })[seed % 10] or "square"
        local rows, cols, powers =
          shape == "polar" and 5 or 7, shape ~= "polar" and 9 or nil, seed % 3 + 1
        local puzzle = assert(
          puzzles[kind] { shape = shape, rows = rows, cols = cols, powers = powers, seed = seed }
        )
        local maze, fewer = puzzle.maze, plain_steps(puzzle.maze, powers - 1)
        assert.same(
          { puzzle.par, puzzle.par },
          { plain_steps(maze, powers), puzzle.solution.steps }
        )
        assert.is_true(
          kind == "escape" and fewer == nil or kind == "shortcut" and fewer > puzzle.par
        )
        assert.equal(1, count_walks(maze, maze.start, maze.goals[1], puzzle.par, powers))
      end
    end)

    it("of the kind " .. kind .. " comes with many powers too", function()
      assert.equal(
        15,
        #assert(puzzles[kind] { rows = 30, cols = 30, powers = 15, seed = 1 }).solution.breaks
      )
    end)
  end

  it("of the kind pick is as it claims, at any width, and as dense as a random board", function()
    local spaces, obstacles = 0, 0
    for seed = 1, 300 do
      local rows, cols = 3 + seed % 9, ({ 5, 6, 40, 200 })[seed % 4 + 1]
      local puzzle = assert(
        puzzles.pick { rows = rows, cols = cols, winner_count = seed % 7 % (rows + 1), seed = seed }
      )
      local winners, far, text = {}, 0, tostring(puzzle.board)
      for row = 0, rows - 1 do
        local turns = plain_turns(puzzle.board, row)
        winners[#winners + 1], far =
          turns == cols and row or nil, far + (turns < cols and turns >= cols / 4 and 1 or 0)
      end
      assert.same({ seed % 7 % (rows + 1), puzzle.solution }, { #winners, winners })
      assert.is_true(2 * far >= rows - #winners)
      assert.is_nil(text:find "[^.\n][^.\n]")
      spaces, obstacles = spaces + rows * cols, obstacles + select(2, text:gsub("[^.\n]", ""))
    end
    assert.near(1 / 3, obstacles / spaces, 0.03)
  end)

  it("of the kind repair is as it claims, by trying every removal", function()
    for seed = 1, 200 do
      local powers = seed % 4 + 1
      local puzzle =
        assert(puzzles.repair { rows = 5, cols = 20, row = seed % 5, powers = powers, seed = seed })
      for removals = 0, powers do
        assert.equal(
          removals == powers and 1 or 0,
          count_repairs(puzzle.board, seed % 5, 0, removals)
        )
      end
      assert.is_nil(tostring(puzzle.board):find "[^.\n][^.\n]")
    end
  end)

  it("may have several best solutions only if asked", function()
    local several = 0
    for seed = 1, 20 do
      local puzzle =
        puzzles.shortcut { rows = 8, cols = 8, powers = 2, seed = seed, unique = false }
      several = several
        + (
          count_walks(puzzle.maze, puzzle.maze.start, puzzle.maze.goals[1], puzzle.par, 2) > 1
            and 1
          or 0
        )
    end
    assert.is_true(several > 3)
  end)

  for _, kind in ipairs { "escape", "shortcut", "pick", "repair" } do
    it("of the kind " .. kind .. " takes more effort at each grade", function()
      local totals = { 0, 0, 0 }
      for seed = 1, 10 do
        for index, difficulty in ipairs { "easy", "medium", "hard" } do
          totals[index] = totals[index]
            + puzzles[kind]({ seed = seed, difficulty = difficulty }).effort
        end
      end
      assert.is_true(totals[1] < totals[2] and totals[2] < totals[3])
    end)

    it("of the kind " .. kind .. " is the same for its seed as in its saved file", function()
      local file = "spec/fixtures/puzzles-v1/" .. kind .. ".puzzle"
      local made, loaded =
        puzzles[kind] { rows = 6, cols = 9, seed = 1 }, assert(puzzles.load(file))
      assert.equal(shell.read(file), made:serialize() .. "\n")
      assert.same({ made:render { answer = true } }, { loaded:render { answer = true } })
    end)
  end

  it("that is impossible is refused", function()
    expect.refusal(
      "only 4 steps away, too near for 5 powers",
      puzzles.escape { rows = 3, cols = 3, powers = 5 }
    )
    expect.refusal("found none", puzzles.shortcut { rows = 1, cols = 9, powers = 1 })
    expect.refusal("3 rows cannot have 4 winners", puzzles.pick { rows = 3, winner_count = 4 })
    expect.refusal("cannot hold that many", puzzles.repair { cols = 6, powers = 4 })
    expect.error('did you mean "winner_count"', puzzles.pick, { winners = 1 })
  end)

  it("whose claims are false does not verify or load", function()
    local puzzle = puzzles.escape { seed = 1 }
    local text = puzzle:serialize()
    expect.refusal(
      "not a true escape: the best way takes",
      puzzles.parse((text:gsub("par %d+", "par 3")))
    )
    expect.refusal("not a true shortcut", puzzles.parse((text:gsub('"escape"', '"shortcut"'))))
    expect.refusal("format version 2", puzzles.parse((text:gsub("puzzle 1", "puzzle 2"))))
    expect.refusal("line 10: this line is unknown", puzzles.parse((text:gsub("rows", "rose"))))
    local wall = puzzle.solution.breaks[1]
    puzzle.maze:set_wall(wall.row, wall.col, wall.side, false)
    expect.refusal("one power fewer reaches the goal", puzzle:verify())
  end)
end)

describe("mazekit puzzle", function()
  it("writes different puzzles, and their answers", function()
    shell.in_folder(function(folder)
      assert.same(
        { "", "", 0 },
        { shell.mazekit("puzzle escape --seed 1 --count 2 --answers -o " .. folder .. "/a.svg") }
      )
      assert.same({ "a-1-answer.svg", "a-1.svg", "a-2-answer.svg", "a-2.svg" }, shell.list(folder))
      shell.mazekit("puzzle repair --seed 1 -o " .. folder .. "/b.puzzle")
      assert.matches(
        "so that row 3 wins.*row 3 wins on turn 24.*Remove %(",
        (shell.mazekit("puzzle --answers " .. folder .. "/b.puzzle"))
      )
    end)
  end)

  it("exits 1 when there is no such puzzle, or no more different ones", function()
    assert.equal(1, select(3, shell.mazekit "puzzle escape --rows 2 --cols 2 --powers 9"))
    local _, message, code =
      shell.mazekit "puzzle escape --rows 1 --cols 3 --powers 2 --count 2 --seed 1"
    assert.same({ "mazekit: found only 1 different puzzle\n", 1 }, { message, code })
  end)
end)
