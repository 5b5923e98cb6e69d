local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"
local tables = require "mazekit.base.tables"

local RULES = mazekit.rules.combine(mazekit.rules.keys, mazekit.rules.switches)

local function text_of(maze)
  return maze:render { format = "maze" }
end

-- It can be finished, no one gets stuck, and without any one key or switch no power helps.
local function assert_sound(maze, locks, switches)
  local facts, openers =
    maze:explore { rules = RULES }, tables.join(maze:marks "key", maze:marks "switch")
  assert.same({ true, 0, locks, locks, switches }, {
    facts.cost ~= nil,
    facts.traps,
    #maze:marks "key",
    #maze:marks "door",
    #maze:marks "switch",
  })
  for _, opener in ipairs(openers) do
    local without = maze:copy()
    without:unmark(opener.name, opener.row, opener.col)
    assert.is_nil((without:solve { rules = RULES, powers = math.huge }))
  end
  assert.equal(1, maze:parts().count)
end

describe("locks", function()
  it("make a sound level on every shape, with loops and halls too", function()
    for seed = 1, 48 do
      local shape = ({ "square", "hex", "triangle", "polar" })[seed % 4 + 1]
      local locks, switches = seed % 5, seed % 3
      local maze = assert(mazekit.generate {
        shape = shape,
        rows = shape == "polar" and 9 or 14,
        cols = shape ~= "polar" and 18 or nil,
        seed = seed,
        braid = seed % 7 / 6,
        halls = seed % 2 * 2,
        place = "farthest",
        locks = locks,
        switches = switches,
      })
      assert_sound(maze, locks, switches)
    end
  end)

  it("make one of tiles, of several goals, and of a maze with costs, which it keeps", function()
    for seed = 1, 12 do
      local rooms =
        mazekit.generate { rows = 9, cols = 9, seed = seed, braid = 0.5, place = "corners" }
      rooms:set_cost(4, 4, 9)
      local way = samples.rooms(rooms:solve())
      rooms.goals = { way[#way], way[#way - 1] }
      assert_sound(assert(rooms:to_tiles({ corridor = 1 + seed % 3 }):locks(2)), 2, 0)
      assert_sound(assert(rooms:locks(2)), 2, 0)
      assert.equal(9, rooms:cost(4, 4))
    end
  end)

  it("hide each key off the way, where there is such a place", function()
    local maze =
      mazekit.generate { rows = 20, cols = 20, seed = 1, algorithm = "kruskal", locks = 3 }
    for _, key in ipairs(maze:marks "key") do
      assert.is_false(maze:solve({ rules = false }):contains(key.row, key.col))
    end
  end)

  it("hold against later passes, and take more locks", function()
    local maze = mazekit.generate { rows = 15, cols = 15, seed = 2, locks = 2 }
    assert_sound(assert(maze:braid(1):locks(2)), 4, 0)
  end)

  it("leave the maze as it was if they do not fit, and say so", function()
    local maze = samples.maze()
    expect.refusal("cannot fit 9 locks on a way of 8 steps", maze:locks(9))
    assert.equal(text_of(samples.maze()), text_of(maze))
    local fork = samples.scattered(1, 9, 0, mazekit.rng(1))
    fork.start, fork.goals = { row = 0, col = 4 }, { { row = 0, col = 0 }, { row = 0, col = 8 } }
    expect.refusal("cannot fit 1 lock", fork:locks(1))
    expect.refusal("no path from (0, 0)", mazekit.new(3, 3):locks(1))
    expect.error("bad switches: expected a whole number from 0 to 8", maze.switches, maze, 9)
    maze:set_one_way(0, 0, "east")
    expect.error("one-way passages", maze.locks, maze, 1)
  end)

  it("are solved under their rules by the command", function()
    local keys =
      mazekit.generate({ rows = 10, cols = 19, seed = 1, locks = 2 }):solve { rules = RULES }
    expect.contains(keys.steps .. " steps", (shell.mazekit "generate --seed 1 --locks 2 --solve"))
  end)
end)

describe("halls by number", function()
  it("are placed apart, so that each adds loops of its own", function()
    for seed = 1, 20 do
      local maze = mazekit.generate { rows = 12, cols = 16, seed = seed, halls = 4 }
      local corners = 0 -- of a hall, at its top left: a room of an open square, with none above or before
      local function is_open_square(row, col)
        return maze:has_room(row, col)
          and maze:has_room(row + 1, col + 1)
          and not (maze:has_wall(row, col, "east") or maze:has_wall(row, col, "south"))
          and not (
            maze:has_wall(row + 1, col + 1, "west") or maze:has_wall(row + 1, col + 1, "north")
          )
      end
      for row, col in maze:rooms() do
        local is_corner = is_open_square(row, col)
          and not (is_open_square(row - 1, col) or is_open_square(row, col - 1))
        corners = corners + (is_corner and 1 or 0)
      end
      assert.is_true(corners >= 4)
    end
  end)

  it("say when they do not fit", function()
    expect.refusal("cannot fit 5 halls", samples.maze():halls(5))
  end)
end)

describe("mazekit.dungeon", function()
  it("lists whole rooms, all connected, with no more doors than allowed", function()
    for seed = 1, 40 do
      local doors, locks, switches = 1 + seed % 4, seed % 4, seed % 5 == 0 and 1 or 0
      local options = {
        rows = 30 + seed,
        cols = 61,
        seed = seed,
        doors = doors,
        locks = locks,
        switches = switches,
      }
      local maze, rooms = assert(mazekit.dungeon(options))
      assert_sound(maze, locks, switches)
      assert.is_true(#rooms >= 8)
      for _, room in ipairs(rooms) do
        local gaps = {}
        for row = room.row - 1, room.row + room.rows do
          for col = room.col - 1, room.col + room.cols do
            local inside = row >= room.row
              and row < room.row + room.rows
              and col >= room.col
              and col < room.col + room.cols
            assert(not (inside and maze:is_solid(row, col)), "a room is not whole")
            gaps[#gaps + 1] = not inside
                and not maze:is_solid(row, col)
                and { row = row, col = col }
              or nil
          end
        end
        assert.same(gaps, room.doors)
        assert.is_true(#gaps >= 1 and #gaps <= doors)
      end
    end
  end)

  it("has the rooms asked for, or says that they do not fit", function()
    local _, rooms =
      mazekit.dungeon { rows = 41, cols = 41, seed = 1, rooms = 5, smallest = 4, largest = 6 }
    assert.same({ 5, 5, 5 }, { #rooms, rooms[1].rows, rooms[5].cols })
    expect.refusal(
      "no such dungeon in 40 tries: cannot fit 9 rooms",
      mazekit.dungeon { rows = 15, cols = 15, rooms = 9 }
    )
    expect.error(
      "bad rows: expected a whole number from 7",
      mazekit.dungeon,
      { rows = 3, cols = 9 }
    )
    expect.error("bad largest", mazekit.dungeon, { rows = 9, cols = 9, smallest = 4, largest = 4 })
  end)
end)

describe("mazekit.cave", function()
  it("is connected and closed, at any size, and takes locks", function()
    for seed = 1, 30 do
      local locks = seed > 10 and seed % 4 or 0
      local maze =
        assert(mazekit.cave { rows = 6 + seed, cols = 7 + 2 * seed, seed = seed, locks = locks })
      assert_sound(maze, locks, 0)
      assert.is_true(maze:solve().steps > 0)
      for row, col in maze:rooms() do
        local on_border = row == 0 or col == 0 or row == maze.rows - 1 or col == maze.cols - 1
        assert(maze:is_solid(row, col) or not on_border, "the border is open")
      end
    end
  end)

  it("has more floor with less rock, and none with all", function()
    local function floor_of(rock)
      return mazekit.cave({ rows = 40, cols = 40, seed = 1, rock = rock }):analyze().rooms
    end
    assert.is_true(floor_of(0.3) > floor_of(0.45) and floor_of(0.45) > floor_of(0.55))
    expect.refusal("it is all rock", mazekit.cave { rows = 9, cols = 9, rock = 1 })
  end)
end)

describe("mazekit.world", function()
  local function is_open(window, row, col, side)
    for _, gap in ipairs(window.entrances or {}) do
      if gap.row == row and gap.col == col and gap.side == side then
        return true
      end
    end
    return not window:has_wall(row, col, side)
  end

  it(
    "is the same through any two windows, borders and all, near the origin and far from it",
    function()
      local rng = mazekit.rng(1)
      for _, origin in ipairs { -20, 2 ^ 31 - 20, -2 ^ 31 - 20, 2 ^ 40 - 60 } do
        local whole = mazekit.world({ seed = 7, braid = 0.3 }):window(origin, -origin, 45, 45)
        for _ = 1, 8 do
          local row, col = rng:integer(0, 30), rng:integer(0, 30)
          local world = mazekit.world { seed = 7, braid = 0.3 }
          local part =
            world:window(origin + row, col - origin, rng:integer(1, 15), rng:integer(1, 15))
          for down, across in part:rooms() do
            for _, side in ipairs(part:sides(down, across)) do
              assert(
                is_open(part, down, across, side) == is_open(whole, row + down, col + across, side)
              )
            end
          end
        end
      end
    end
  )

  it("leads from every room to every other, within 16 rooms round them", function()
    local parts = mazekit.world({ seed = 1 }):window(-43, 1001, 70, 90):parts()
    for row = 16, 70 - 17 do
      for col = 16, 90 - 17 do
        assert(parts:at(row, col) == parts:at(16, 16))
      end
    end
  end)

  it("does not repeat, and differs by seed", function()
    local seen = {}
    for seed = 1, 2 do
      for _, at in ipairs { { 0, 0 }, { 0, 16 }, { 16, 0 }, { -16, 0 }, { 2 ^ 32, 0 }, { 2 ^ 36, 0 } } do
        seen[tostring(mazekit.world({ seed = seed }):window(at[1], at[2], 16, 16))] = true
      end
    end
    assert.equal(12, #tables.keys(seen))
  end)

  it("refuses a bad option at once", function()
    expect.error("bad algorithm", mazekit.world, { algorithm = "none" })
  end)
end)

describe("maze:unicursal", function()
  it("is one path through every room, with a mask too", function()
    for seed = 1, 12 do
      local mask = seed % 2 == 0 and ".##\n###\n#.#" or nil
      local maze = mazekit.generate { rows = 2 + seed, cols = 9, seed = seed, mask = mask }
      local labyrinth = maze:unicursal()
      local facts = labyrinth:analyze()
      assert.same(
        { 4 * maze:analyze().rooms, facts.rooms - 1, 0 },
        { facts.rooms, facts.solution, facts.junctions }
      )
    end
    assert.equal(3, mazekit.new(1, 1):unicursal():solve().steps)
  end)

  it("refuses any other maze, saying what it is", function()
    for flaw, maze in pairs {
      loops = samples.maze():braid(1),
      tile = samples.maze():to_tiles(),
      hex = mazekit.new(1, 1, { shape = "hex" }),
    } do
      expect.error(flaw, maze.unicursal, maze)
    end
  end)
end)
