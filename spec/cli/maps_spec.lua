local expect = require "spec.support.expect"
local json = require "dkjson"
local shell = require "spec.support.shell"

local HALL = "#######\n#S....#\n#..#..#\n#....G#\n#######\n"
local MAP = "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n"

local function run(arguments)
  return shell.mazekit(arguments:gsub("^%a+", "%0 -"), HALL)
end

local function result_of(arguments)
  return json.decode((run(arguments .. " --json")))
end

local function assert_refused(cause, ...)
  local output, messages, code = ...
  assert.same({ "", 2 }, { output, code })
  expect.contains(cause, messages)
end

describe("mazekit solve", function()
  it("takes diagonals, costs, one-way passages and rooms to avoid", function()
    expect.contains(
      "5 steps from (1, 1) to (3, 5), at a cost of 5.41421\n",
      (run "solve --diagonal")
    )
    assert.equal(4, result_of("solve --cut-corners --diagonal-cost 1").steps)
    assert.equal(8, result_of("solve --cost 1,3=3 --cost 3,3=4").cost)
    assert.equal(9, result_of("solve --cost 3,3=4 --one-way 1,3,west").cost)
    assert.equal(1, select(3, run "solve --avoid 1,3 --avoid 3,3"))
    assert.same({ 1, 3, 3, 2, 4, 1 }, result_of("solve --diagonal --counts").counts)
  end)

  it("starts from whichever room gets there first, given the head start", function()
    assert.same({ row = 3, col = 1 }, result_of("solve --also-from 3,1=1").from)
    assert.same({ row = 1, col = 1 }, result_of("solve --also-from 3,1=2").from)
    assert.same({ 1, 3, 5, 5 }, result_of("solve --also-from 3,5=1 --counts").counts)
  end)

  it("flees", function()
    assert.same({ row = 3, col = 5 }, result_of("solve --from 1,2 --flee 1,1").to)
  end)

  it("refuses what it cannot use", function()
    assert_refused('bad --cost: expected ROW,COL=N, got "1,1"', run "solve --cost 1,1")
    assert_refused("bad --avoid: (9, 9) is not a room", run "solve --avoid 9,9")
    assert_refused(
      "bad cost: expected a whole number from 1 to 255, got 0",
      run "solve --cost 1,1=0"
    )
    assert_refused("--flee knows nothing of", run "solve --flee 1,2 --powers 1")
    assert_refused("missing argument 'file'", shell.mazekit "solve")
  end)

  it("runs scenarios on the map beside them, and lists the lengths that differ", function()
    shell.in_folder(function(folder)
      local function solve(lines, flags)
        return shell.mazekit(
          "solve --scenarios "
            .. shell.write(folder .. "/a.scen", "version 1\n" .. lines)
            .. (flags or "")
        )
      end
      local right = "0\tmaps/a.map\t3\t2\t0\t1\t2\t0\t2.41421\n"
      assert_refused("its map, maps/a.map, is not beside it", solve(right))
      shell.write(folder .. "/a.map", MAP)
      assert.same({ "1 problem, all at the published length\n", "", 0 }, { solve(right) })
      local output, _, code = solve(right .. "0\tmaps/a.map\t3\t2\t0\t0\t2\t1\t2\n")
      assert.equal(1, code)
      expect.contains(
        "line 3: (0, 0) to (1, 2): no path, but published 2\n2 problems, 1 not",
        output
      )
      assert_refused("line 2: expected a bucket", solve "0 a.map 3 2\n")
      assert_refused("line 2: expected a 3 x 2 map, got 2 x 3", solve "0 a.map 2 3 0 0 1 1 1.41\n")
      assert_refused("line 2: an end is off the map", solve "0 a.map 3 2 0 0 3 1 1.41\n")
      assert_refused("--counts does not go with --scenarios", solve(right, " --counts"))
    end)
  end)
end)

describe("mazekit look", function()
  it("draws what is seen, and lists it", function()
    assert.equal("###    \n#S.    \n#..    \n     G \n       \n", (run "look --radius 1.5"))
    assert.equal(9, result_of("look --radius 1.5").count)
  end)

  it("says whether one room is", function()
    assert.same({ "(2, 1) does not see (2, 5)\n", "", 1 }, { run "look --from 2,1 --to 2,5" })
    assert.same({ seen = true }, result_of "look --to 1,5")
  end)
end)

describe("mazekit info", function()
  it("gives bottlenecks, a room's part and the cost", function()
    local facts =
      result_of "info --bottlenecks --part-of 3,5 --one-way 1,3,west --one-way 3,3,east --cost 3,3=2"
    assert.same({ 7, 1, 1 }, { facts.cost, facts.parts, facts.part_of })
    assert.same(
      { { row = 3, col = 2 }, { row = 3, col = 3 }, { row = 3, col = 4 } },
      facts.needed_rooms
    )
  end)
end)

describe("mazekit render", function()
  it("sends terrain down a pipe whole, and leaves it out only on request", function()
    expect.contains("costs 1 1 4 1 1 1 1\n", (run "render --cost 1,2=4"))
    assert_refused("csv cannot hold costs", run "render --cost 1,2=4 --format csv")
    assert.equal((run "render"), (run "render --cost 1,2=4 --no-terrain"))
  end)
end)
