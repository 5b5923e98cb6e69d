-- Generators and passes on mazes that are not flat.
require "mazekit.assertions"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local tables = require "mazekit.base.tables"

local GENERAL =
  { "aldous_broder", "backtracker", "growing_tree", "hunt_and_kill", "kruskal", "prim", "wilson" }

local KINDS = {
  weave = { weave = 1 },
  floors = { floors = 3, stairs = 4 },
  ["floors of hexagons"] = { shape = "hex", floors = 3, stairs = 9 },
  torus = { wrap = "both" },
  ["a cylinder of hexagons"] = { shape = "hex", wrap = "horizontal" },
  voronoi = { shape = "voronoi" },
  everything = { weave = 0.7, floors = 2, wrap = "both" },
}

local function count_open(maze, kind)
  local count = 0
  for _, link in ipairs(maze:links()) do
    count = count
      + (link.kind == kind and not maze:has_wall(link.row, link.col, link.side) and 1 or 0)
  end
  return count
end

local function with_a_hole(row, col)
  return row < 3 or row > 4 or col < 3 or col > 5
end

for _, name in ipairs(tables.keys(KINDS)) do
  local function recipe(extra)
    return tables.merge(tables.merge({ rows = 8, cols = 10, seed = 1 }, KINDS[name]), extra)
  end

  describe("a maze of " .. name, function()
    it("is perfect from every general algorithm, with a mask too", function()
      for _, algorithm in ipairs(GENERAL) do
        for seed = 1, 6 do
          local mask = seed > 3 and with_a_hole or nil
          assert.is_perfect(
            mazekit.generate(recipe { algorithm = algorithm, seed = seed, mask = mask })
          )
        end
      end
    end)

    it("takes every pass, and steps to the same maze", function()
      local options = recipe { halls = 1, loops = 3, place = "farthest", trim = 1, locks = 2 }
      local maze, stepper = assert(mazekit.generate(options)), assert(mazekit.stepper(options))
      stepper:step(math.huge)
      assert.equal(maze:render { format = "maze" }, stepper.maze:render { format = "maze" })
      assert.equal(0, maze:explore({ rules = mazekit.rules.keys }).traps)
      maze:unmark("key", maze:marks("key")[1].row, maze:marks("key")[1].col)
      assert.is_nil(maze:solve { rules = mazekit.rules.keys, powers = 50 })
      assert.equal(3, mazekit.generate(recipe { loops = 3 }):analyze().loops)
      assert.is_true(mazekit.generate(recipe { braid = 1 }):analyze().loops > 3)
      local routed =
        mazekit.generate(recipe { route = { { row = 0, col = 1 }, { row = 0, col = 4 } } })
      assert.same({ 3, true }, { routed:solve().steps, routed:analyze().perfect })
    end)

    it("is refused by the algorithms and the symmetry that need whole rows", function()
      expect.error("eller cannot serve", mazekit.generate, recipe { algorithm = "eller" })
      expect.error("bad symmetry: expected none", mazekit.generate, recipe { symmetry = "mirror" })
    end)
  end)
end

describe("a weave", function()
  it("has more crossings the higher its share, nearly all in use, with any algorithm", function()
    for _, algorithm in ipairs(GENERAL) do
      local last = 0
      for _, weave in ipairs { 0.1, 0.5, 1 } do
        local maze =
          mazekit.generate { rows = 30, cols = 30, weave = weave, seed = 1, algorithm = algorithm }
        local open = count_open(maze, "tunnel")
        assert.is_true(open > 1.5 * last and open > 0.8 * #maze:links())
        last = open
      end
    end
  end)

  it("of 0 is the flat maze of the seed", function()
    local flat = { rows = 6, cols = 6, seed = 1 }
    local options = tables.merge(flat, { weave = 0, floors = 1 })
    assert.equal(tostring(mazekit.generate(flat)), tostring(mazekit.generate(options)))
  end)

  it("leaves a generator its own loops", function()
    local function open_all(carver)
      for room, other in carver:shuffled_walls() do
        carver:carve(room, other)
      end
    end
    assert.is_true(
      mazekit
        .generate({ rows = 9, cols = 9, weave = 0.2, seed = 1, algorithm = open_all })
        :analyze().loops > 30
    )
  end)

  it("is for squares", function()
    expect.error(
      "bad weave: expected none in a hex maze",
      mazekit.generate,
      { rows = 5, cols = 5, shape = "hex", weave = 1 }
    )
    expect.error(
      "bad weave: expected a number from 0 to 1",
      mazekit.generate,
      { rows = 5, cols = 5, weave = 2 }
    )
  end)
end)

describe("floors", function()
  it("have as many stairs as asked, each straight up", function()
    local maze = mazekit.generate { rows = 6, cols = 7, floors = 4, stairs = 5, seed = 1 }
    assert.same({ 15, 4 * 6 * 7 }, { count_open(maze, "stairs"), maze:analyze().rooms })
    for _, link in ipairs(maze:links()) do
      assert.same(
        { "up", { row = link.row, col = link.col + 7, side = "down" } },
        { link.side, link.to }
      )
    end
    assert.is_perfect(mazekit.generate { rows = 1, cols = 1, floors = 5, seed = 1 })
  end)

  it("name what they cannot have", function()
    expect.error(
      "bad stairs: expected none without floors",
      mazekit.generate,
      { rows = 3, cols = 3, stairs = 1 }
    )
    expect.error(
      "bad stairs: expected a whole number from 1 to 9",
      mazekit.generate,
      { rows = 3, cols = 3, floors = 2, stairs = 10 }
    )
    expect.error(
      "bad floors: this shape cannot have floors",
      mazekit.generate,
      { rows = 3, shape = "polar", floors = 2 }
    )
    expect.error(
      "bad floors: past the limit",
      mazekit.generate,
      { rows = 9999, cols = 9999, floors = 9 }
    )
  end)

  it("of a dungeon or a cave lead from the start on the first to the goal on the last", function()
    for _, make in ipairs { mazekit.dungeon, mazekit.cave } do
      for seed = 1, 5 do
        local maze, rooms =
          assert(make { rows = 21, cols = 31, floors = 3, locks = 3, seed = seed })
        local facts = maze:explore { rules = mazekit.rules.keys }
        assert.same({ 1, 3 }, {
          (maze:floor_of(maze.start.row, maze.start.col)),
          (maze:floor_of(maze.goals[1].row, maze.goals[1].col)),
        })
        assert.same({ 1, 2, 0 }, { maze:parts().count, count_open(maze, "stairs"), facts.traps })
        for _, room in ipairs(rooms or {}) do
          assert.is_false(
            maze:is_solid(room.row, room.col) or maze:is_solid(room.doors[1].row, room.doors[1].col)
          )
        end
      end
    end
  end)
end)
