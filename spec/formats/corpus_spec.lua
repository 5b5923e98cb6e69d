local corpus = require "spec.support.corpus"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"

local function load(name)
  return mazekit.load(corpus.path(name))
end

describe("the corpus", function()
  if not corpus.present then
    pending "is not on this machine"
    return
  end

  for index, search in ipairs(corpus.searches()) do
    it(("gives answer %d, in %s"):format(index, search.file), function()
      local maze = assert(load(search.file))
      assert.same({ search.rows, search.cols }, { maze.rows, maze.cols })
      local solver = mazekit.solver(maze)
      local steps = solver:path_search(
        search.from_row,
        search.from_col,
        search.to_row,
        search.to_col,
        search.powers
      )
      assert.equal(search.steps, steps or "none")
      for distance, rooms in search.counts:gmatch "(%d+):(%d+)" do
        assert.equal(tonumber(rooms), solver:num_reachable(tonumber(distance)))
      end
      if
        search.file:find "^pacman"
        or search.file:find "^cs50"
        or search.file:find "^matrix"
        or search.file:find "^png"
      then
        assert.equal(steps, (maze:solve { powers = search.powers } or {}).steps)
      end
    end)
  end

  for map, scenarios in pairs {
    ["movingai/mazes/maze512-1-0.map"] = "movingai/mazes/maze512-1-0.map.scen",
    ["movingai/mapf/maze-128-128-1.map"] = "movingai/mapf/maze-128-128-1-random-1.scen",
  } do
    it("gives every length by an index, and a sample by search, of " .. scenarios, function()
      local maze, problems = assert(load(map)), mazekit.rng(1):shuffle(corpus.scenarios(scenarios))
      local maze_index = maze:index()
      for _, problem in ipairs(problems) do
        assert(problem.steps == maze_index:steps(problem[1], problem[2], problem[3], problem[4]))
      end
      for index = 1, 200 do
        local problem = problems[index]
        assert.equal(
          problem.steps,
          maze:path((table.unpack or rawget(_G, "unpack"))(problem)).steps
        )
      end
    end)
  end

  it("has other maps that load", function()
    for _, name in ipairs { "mazes/maze512-8-0", "random/random512-40-0", "rooms/8room_000" } do
      assert.equal(512, assert(load("movingai/" .. name .. ".map")).cols)
    end
  end)

  it("has odd drawings, each of a perfect maze, that are read as one", function()
    for name, size in pairs {
      ["box-c-solved"] = { 8, 16 },
      ["cross-tiles-lisp"] = { 13, 41 },
      ["plus2-perl-solved"] = { 10, 10 },
      ["plus3-axis-labels-picolisp"] = { 8, 11 },
    } do
      local maze = assert(load("drawn/" .. name .. ".txt"))
      assert.same({ size[1], size[2], true }, { maze.rows, maze.cols, maze:analyze().perfect })
    end
  end)

  it("has files that are refused with the line and the cause", function()
    expect.refusal("line 3: a second start", load "matrix/stratiuk-matrix2.csv")
    expect.refusal("line 39: its walls do not line up", load "drawn/box-perl6.txt")
  end)
end)
