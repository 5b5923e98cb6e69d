local core = require "mazekit.core"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"
local tables = require "mazekit.base.tables"
local tags = require "spec.support.tags"

local function costs_of(maze)
  local costs = {}
  for row, col in maze:rooms() do
    costs[#costs + 1] = maze:cost(row, col)
  end
  return costs
end

local function corridor()
  local maze = mazekit.new(1, 3)
  maze:set_one_way(0, 0, "east")
  maze:set_wall(0, 1, "east", false)
  maze:set_cost(0, 1, 7)
  return maze
end

describe("costs", function()
  it("are set in bulk from a function, lists or digits", function()
    local maze = mazekit.new(2, 3)
    assert.same({ 1, 2, 3, 4, 5, 255 }, costs_of(maze:set_costs { { 1, 2, 3 }, { 4, 5, 255 } }))
    assert.same({ 1, 9, 1, 1, 2, 1 }, costs_of(maze:set_costs { ".9#", " 21" }))
    assert.same(
      { 1, 1, 1, 3, 1, 1 },
      costs_of(maze:set_costs(function(row, col)
        return row > col and 3 or nil
      end))
    )
  end)

  it("are left as they were by a bad one, which is named", function()
    local maze = mazekit.new(2, 2):set_costs { "23", "45" }
    expect.error(
      "bad cost at (1, 1): expected a whole number from 1 to 255, got 0",
      maze.set_costs,
      maze,
      { "11", "10" }
    )
    expect.error("bad costs[2]: expected a row of 2 costs", maze.set_costs, maze, { "11", "1" })
    expect.error(
      "bad costs: expected a function, or a list of 2 rows",
      maze.set_costs,
      maze,
      { "11" }
    )
    expect.error(
      "bad cost: expected a whole number from 1 to 255, got 256",
      maze.set_cost,
      maze,
      0,
      0,
      256
    )
    assert.same({ 2, 3, 4, 5 }, costs_of(maze))
  end)

  it("leave a plain maze once they are all 1 again", function()
    local maze, plain = samples.maze(), samples.maze():render { format = "maze" }
    maze:set_cost(1, 1, 5)
    maze:set_cost(1, 1, 1)
    assert.equal(plain, maze:render { format = "maze" })
    assert.equal(
      plain,
      maze
        :set_costs(function()
          return 3
        end)
        :set_costs(nil)
        :render { format = "maze" }
    )
  end)

  it("take no memory until one is set", function()
    local maze = mazekit.new(300, 300)
    collectgarbage()
    local before = core.engine_bytes()
    maze:set_cost(0, 0, 1)
    assert.equal(before, core.engine_bytes())
    maze:set_cost(0, 0, 2)
    assert.equal(before + 90000, core.engine_bytes())
  end)

  it("count in the solver's tally as they were at its search", function()
    local maze = corridor()
    local solver = mazekit.solver(maze)
    solver:path_search(0, 0, 0, 2)
    maze:set_costs(nil)
    assert.same({ 0, 1 }, { solver:num_reachable(1), solver:num_reachable(7) })
  end)
end)

describe("a one-way passage", function()
  it("shuts the way back, to powers too", function()
    local maze = corridor()
    assert.same({ false, true }, { maze:has_wall(0, 0, "east"), maze:has_wall(0, 1, "west") })
    assert.same({ true, false }, { maze:is_one_way(0, 0, "east"), maze:is_one_way(0, 1, "west") })
    assert.is_nil((maze:path(0, 1, 0, 0, { powers = 9 })))
    assert.is_nil((maze:fewest_powers(0, 1, 0, 0)))
  end)

  it("is undone from either side by whatever sets its wall", function()
    for _, at in ipairs { { 0, "east" }, { 1, "west" } } do
      for _, case in ipairs {
        { "set_wall", true, walls = true, seals = false },
        { "set_wall", false, walls = false, seals = false },
        { "set_sealed", true, walls = true, seals = true },
        { "set_one_way", false, walls = false, seals = false },
      } do
        local maze = corridor()
        maze[case[1]](maze, 0, at[1], at[2], case[2])
        assert.same({ false }, { select(2, core.has_terrain(maze)) })
        assert.same(
          { case.walls, case.walls },
          { maze:has_wall(0, 0, "east"), maze:has_wall(0, 1, "west") }
        )
        assert.same(
          { case.seals, case.seals },
          { maze:is_sealed(0, 0, "east"), maze:is_sealed(0, 1, "west") }
        )
      end
    end
  end)

  it("outlasts filling and digging its tiles, and goes with a cut", function()
    local maze = mazekit.new(1, 2, { tiles = true })
    maze:set_one_way(0, 0, "east")
    for col = 0, 1 do
      maze:set_solid(0, col, true)
      assert.equal(col == 1, maze:has_wall(0, 0, "east"))
      maze:set_solid(0, col, false)
      assert.same({ { row = 0, col = 0, side = "east" } }, maze:one_ways())
      assert.is_false(maze:has_wall(0, 0, "east"))
    end
    maze:cut(0, 1)
    assert.same({ false, false }, { core.has_terrain(maze) })
  end)

  it("is no wall among the segments", function()
    assert.equal(4, #corridor():segments())
  end)
end)

describe("terrain", function()
  it("is kept by both of our formats, and by copies", function()
    local rng = mazekit.rng(1, "terrain")
    for _ = 1, 200 do
      local maze = samples.roughen(samples.any_maze(rng, 7), rng)
      local text = maze:render { format = "maze" }
      local copies = {
        maze:copy(),
        assert(mazekit.parse(text)),
        assert(mazekit.parse(maze:render { format = "json" })),
      }
      if samples.is_flat_square(maze) then
        copies[4], copies[5] =
          maze:mirror("vertical"):mirror "vertical", maze:crop(0, 0, maze.rows, maze.cols)
        copies[6] = samples.roughen(samples.scramble(maze:copy(), rng), rng):paste(maze, 0, 0)
      end
      for _, copy in ipairs(copies) do
        assert.same({ costs_of(maze), maze:one_ways() }, { costs_of(copy), copy:one_ways() })
        assert.equal(text, copy:render { format = "maze" })
      end
    end
  end)

  it("opens from the files of version 2", function()
    for _, format in ipairs { "maze", "json" } do
      local maze = assert(mazekit.load("spec/fixtures/mazes-v2/terrain." .. format))
      assert.equal(corridor():render { format = "maze" }, maze:render { format = "maze" })
    end
  end)

  it("is refused in a file with the line that is wrong", function()
    local text = corridor():render { format = "maze" }
    local function parse(from, to)
      return mazekit.parse((text:gsub(from, to)))
    end
    expect.refusal(
      "line 6: costs: bad cost: expected a whole number from 1 to 255, got 256",
      parse("1 7 1", "1 256 1")
    )
    expect.refusal("line 6: costs: bad row: expected 3 costs", parse("1 7 1", "1 7"))
    expect.refusal(
      "line 7: costs: expected a line for each of 1 rows, got 2",
      parse("1 7 1", "1 7 1\ncosts 1 1 1")
    )
    expect.refusal(
      "line 5: one_ways: bad side: expected an inner wall",
      parse("0 0 east", "0 0 west")
    )
  end)

  it("carries over to tiles", function()
    for width = 1, 3 do
      local maze = samples.scattered(2, 3, 0, mazekit.rng(1))
      maze:set_one_way(0, 0, "east")
      maze:set_one_way(1, 0, "east")
      maze:set_costs { "111", "155" }
      local tiles = maze:place("corners"):to_tiles { corridor = width }
      local start, goal = tiles.start, tiles.goals[1]
      assert.equal(5, tiles:cost(goal.row, goal.col))
      assert.truthy(tiles:solve())
      assert.is_nil((tiles:path(goal.row, goal.col, start.row, start.col)))
    end
  end)

  it("leaves tiles no cheap post in a hall, and with seals no way to dig round", function()
    local hall = samples.scattered(2, 2, 0, mazekit.rng(1)):set_costs { "99", "97" }
    assert.same(
      { 9, 9, 7 },
      { hall:to_tiles():cost(1, 1), hall:to_tiles():cost(1, 2), hall:to_tiles():cost(2, 2) }
    )
    assert.is_nil((corridor():to_tiles({ seals = true }):fewest_powers(1, 3, 1, 1)))
  end)

  it("lets ends be placed a cost apart, or says that none were found", function()
    local maze = samples.maze():set_costs(function()
      return 2
    end)
    assert.equal(6, maze:place(6, { seed = 1 }):solve().cost)
    expect.refusal("no two rooms were found 5 steps apart", maze:place(5))
    expect.refusal("no two rooms were found 500 steps apart", maze:place(500))
  end)

  it("counts in a spec's bound on a solution", function()
    require "mazekit.assertions"
    assert.is_solvable_within(corridor(), 8)
    expect.error("but it costs 8", function()
      assert.is_solvable_within(corridor(), 7)
    end)
  end)

  it("is drawn in text and pictures", function()
    local maze = corridor()
    assert.equal("#######\n# >7  #\n#######", tostring(maze))
    expect.contains("│   → 7     │", maze:render { format = "box" })
    assert.equal("#7.", tostring(mazekit.parse("#..", { format = "tiles" }):set_costs { "571" }))
    expect.contains(">7</text>", maze:render { format = "svg" })
  end)

  it("is played by its costs", function()
    local game = mazekit.game.new(corridor(), { powers = 1 })
    assert.same({ "east", 8 }, { game:hint() })
    game:move "east"
    expect.refusal("nothing passes there", game:move("west", true))
    game = mazekit.game.parse(game:serialize())
    game:move "east"
    assert.same({ true, 8, 8, 2 }, { game.won, game.par, game.cost, game.steps })
  end)
end)

-- Whatever cannot heed a feature must say so by name, and all else must give another answer with it.
describe("each option with each feature", function()
  local function plain()
    local maze = samples.scattered(3, 3, 0, mazekit.rng(1)):place "corners"
    maze:set_wall(0, 1, "east", true)
    maze:set_wall(1, 0, "south", true)
    return maze
  end
  local FEATURES = {
    costs = function(maze)
      return maze:set_costs { "171", "771", "111" }
    end,
    ["one-way passages"] = function(maze)
      maze:set_one_way(0, 1, "west")
      maze:set_one_way(1, 0, "north")
      return maze
    end,
  }
  local function cost(path)
    return path and path.cost
  end
  local function saved(format)
    return function(maze)
      return shell.in_folder(function(folder)
        assert(maze:save(folder .. "/maze", { format = format }))
        return shell.read(folder .. "/maze")
      end)
    end
  end
  -- stylua: ignore
  local USES = {
    solve = function(maze) return cost(maze:solve()) end,
    powers = function(maze) return cost(maze:solve { powers = 1 }) end,
    diagonal = function(maze) return cost(maze:solve { diagonal = true }) end,
    avoid = function(maze) return cost(maze:solve { avoid = { { row = 0, col = 1 } } }) end,
    rules = function(maze) return cost(maze:solve { rules = mazekit.rules.keys }) end,
    explore = function(maze) return maze:explore().cost end,
    distances = function(maze) return maze:distances(0, 0):at(2, 2) end,
    flee_from = function(maze) return maze:flee_from({ maze.start }):at(0, 1) end,
    index = function(maze) return (maze:index():cost(0, 0, 2, 2)) end,
    rival_path = function(maze) return cost(maze:rival_path(0, 0, 2, 2, { powers = 1 })) end,
    steps_by_powers = function(maze) return maze:steps_by_powers(0, 0, 2, 2, { powers = 1 }) end,
    analyze = function(maze) return maze:analyze() end,
    diameter = function(maze) return maze:diameter() end,
    farthest = function(maze) return maze:place("farthest").start end,
    braid = function(maze) return maze:braid(1, { seed = 1 }):render { format = "maze" } end,
    to_table = function(maze) return maze:to_table() end,
    to_tiles = function(maze) return cost(maze:to_tiles():solve()) end,
    game = function(maze) return (mazekit.game.new(maze) or {}).par end,
  }
  for _, format in ipairs(require("mazekit.formats.registry").names "write") do
    USES["saving " .. format] = saved(format)
    USES["rendering " .. format] = function(maze)
      return maze:render { format = format }
    end
  end

  for _, name in ipairs(tables.keys(USES)) do
    it("is heeded or refused by " .. name .. tags.of_format(name), function()
      for feature, add in pairs(FEATURES) do
        local ok, result = pcall(USES[name], add(plain()))
        if ok then
          assert.are_not.same({ USES[name](plain()) }, { result })
        else
          expect.contains(feature, result)
        end
      end
    end)
  end

  it("is left out of any format on request", function()
    assert.equal(
      plain():render { format = "csv" },
      FEATURES.costs(plain()):render { format = "csv", terrain = false }
    )
  end)

  it("is refused where two options do not go together", function()
    local maze = plain()
    expect.error("bad avoid: expected none", maze.index, maze, { avoid = {} })
    expect.error(
      "bad diagonal: expected none",
      maze.rival_path,
      maze,
      0,
      0,
      1,
      1,
      { powers = 1, diagonal = true }
    )
    expect.error("bad powers: expected none", maze.flee_from, maze, {}, { powers = 1 })
    expect.error(
      "bad toward: expected none with powers",
      maze.distances,
      maze,
      0,
      0,
      { toward = true, powers = 1 }
    )
    expect.error(
      "bad cut_corners: expected none without diagonal",
      maze.solve,
      maze,
      { cut_corners = true }
    )
    expect.error(
      "bad diagonal_cost: expected a number from 1 to 2",
      maze.solve,
      maze,
      { diagonal = true, diagonal_cost = 3 }
    )
    expect.error(
      "bad view: expected none, when rooms",
      maze.render,
      maze,
      { format = "tiles", view = maze:visible(0, 0) }
    )
    expect.error(
      "bad view: expected none in a saved",
      maze.save,
      maze,
      shell.NULL,
      { view = maze:visible(0, 0) }
    )
    expect.error("bad avoid: expected none", maze.fewest_powers, maze, 0, 0, 1, 1, { avoid = {} })
    expect.error("bad diagonal: expected none", maze.diameter, maze, { diagonal = true })
    expect.error("bad diagonal: expected none", maze.parts, maze, { diagonal = true })
    assert.is_nil((maze:best_break(0, 1, 0, 2, { avoid = { { row = 0, col = 2 } } })))
    expect.error("terrain_spec.lua", function()
      local _ = maze:solve { cut_corners = true }
    end)
    expect.error("bad start_costs", maze.distances, maze, 0, 0, { start_costs = { 1, 2 } })
    local hex = mazekit.new(2, 2, { shape = "hex" })
    expect.error("bad diagonal: expected none in a hex maze", hex.solve, hex, { diagonal = true })
  end)
end)
