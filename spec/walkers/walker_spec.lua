local core = require "mazekit.core"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"

local function cavern()
  local legend = { ["~"] = "chasm", ["+"] = "doorway:shut", m = "mud" }
  local text = [[
###########
#S..#..~..#
#...+..~..#
#mm.#..~.G#
#......~..#
###########]]
  return assert(mazekit.parse(text, { format = "tiles", legend = legend }))
end

describe("a walker", function()
  it("has a terrain of its own, and leaves the maze as it is", function()
    local maze = cavern()
    local rat, bat = maze:walker { solid = { "chasm" } }, maze:walker()
    assert.is_nil(rat:solve())
    assert.same({ 10, 10 }, { bat:solve().steps, maze:solve().steps })
    maze:unmark("chasm", 4, 7)
    assert.equal(12, rat:solve().steps)
  end)

  it("takes no memory until it is used, and then at most 4 bytes a room", function()
    local maze = mazekit.new(500, 500, { tiles = true }):mark("mud", 1, 1)
    collectgarbage()
    local before = core.engine_bytes()
    local ogre = maze:walker { size = 2, costs = { mud = 3 } }
    assert.equal(before, core.engine_bytes())
    assert.equal(3, ogre:cost(0, 0))
    assert.is_true(core.engine_bytes() - before < 4 * 500 * 500)
  end)

  it("sees by its own marks, which solid and open leave alone", function()
    local maze = cavern()
    local rat = maze:walker { solid = { "chasm" }, opaque = { "doorway:shut" } }
    assert.same(
      { true, false, true },
      { rat:sees(2, 1, 2, 4), rat:sees(2, 1, 2, 5), rat:sees(2, 5, 2, 9) }
    )
    maze:mark("doorway", 2, 4, { value = "open" })
    assert.is_true(rat:sees(2, 1, 2, 9))
  end)

  it("sees an opaque room of a room maze, and nothing behind it", function()
    local spy = mazekit
      .generate({ rows = 1, cols = 4, seed = 1 })
      :mark("fog", 0, 1)
      :walker { opaque = { "fog" } }
    assert.same(
      { 2, true, false },
      { spy:visible(0, 0):count(), spy:sees(0, 0, 0, 1), spy:sees(0, 0, 0, 2) }
    )
  end)

  it("wins a level by its locks, as they are after each edit", function()
    local maze = cavern():mark("door", 3, 8):mark("door", 2, 9):mark("door", 4, 9):mark("key", 4, 1)
    local rat = maze:walker { costs = { mud = 5 } }
    assert.same(
      { 16, 12, 10 },
      { rat:solve().cost, maze:solve().cost, rat:solve({ rules = false }).cost }
    )
    maze:unmark("key", 4, 1)
    maze:mark("key", 1, 2)
    assert.equal(10, rat:solve().cost)
    assert.is_nil(rat:solve { avoid = { { row = 1, col = 2 } } })
  end)

  it("has an index that goes stale with its own terrain", function()
    local maze = cavern()
    local index = maze:walker({ solid = { "web" } }):index()
    maze:mark("coin", 1, 2)
    assert.equal(1, index:steps(1, 1, 1, 2))
    maze:mark("web", 1, 2)
    expect.error("has been edited", index.steps, index, 1, 1, 1, 3)
  end)

  it("with a large body, knows where it reaches a room from", function()
    local ogre = cavern():walker { size = 2 }
    assert.same({ { row = 1, col = 2 }, { row = 2, col = 2 } }, ogre:positions_on(2, 3))
    assert.same({}, ogre:positions_on(2, 4))
    assert.equal(4, #ogre:positions_on(2, 4, 1) - 2)
    expect.refusal("the walker does not fit there", ogre:path(1, 1, 2, 4))
    expect.refusal("the walker does not fit at the start", ogre:path(2, 4, 1, 1))
  end)

  it("explores all that it can reach, within the rooms that it knows", function()
    local maze = mazekit.dungeon { rows = 15, cols = 25, floors = 2, seed = 1 }
    local hero, row, col = maze:walker(), maze.start.row, maze.start.col
    local known = hero:visible(row, col, { radius = 3 })
    while row do
      known:add(hero:visible(row, col, { radius = 3 }))
      row, col = hero:distances_from(hero:frontier(known), { within = known }):next_step(row, col)
    end
    for floor_row, floor_col in maze:rooms() do
      assert.is_true(maze:is_solid(floor_row, floor_col) or known:contains(floor_row, floor_col))
    end
  end)

  it("opens no door in what is rock to it", function()
    local corridor = mazekit.new(1, 5, { tiles = true }):mark("key", 0, 1):mark("door", 0, 2)
    local rooms = mazekit
      .generate({ rows = 1, cols = 5, seed = 1, place = "corners" })
      :mark("key", 0, 1)
      :mark("door", 0, 1, "east")
    for _, maze in ipairs { corridor, rooms } do
      local rat = maze:walker { solid = { "chasm" } }
      assert.is_nil((maze:walker({ solid = { "door" } }):solve()))
      assert.equal(4, rat:solve().steps)
      maze:mark("chasm", 0, 2)
      assert.is_nil((rat:solve()))
      assert.is_nil((maze:walker({ solid = { "chasm" } }):solve()))
      maze:unmark("chasm", 0, 2)
      assert.equal(4, rat:solve().steps)
    end
  end)

  it("begins rules from the whole maze, with what it cannot reach", function()
    local maze = mazekit.new(2, 2, { tiles = true }):mark("gem", 1, 0):mark("chasm", 1, 0)
    local counting = mazekit.rules.new {
      state = function(whole)
        return { gems = #whole:marks "gem" }
      end,
      move = function(_, step)
        return step.open
      end,
    }
    local rat = maze:walker { solid = { "chasm" }, rules = counting }
    assert.equal(1, rat:solve().moves[1].state.gems)
    assert.equal(1, rat:path(0, 0, 0, 1).moves[1].state.gems)
  end)

  it("names the option that a search cannot heed, and lets a call turn it off", function()
    local bat = mazekit.new(3, 3, { tiles = true }):walker { diagonal = true, cut_corners = true }
    expect.error("bottlenecks cannot heed the walker's option cut_corners", bat.bottlenecks, bat)
    assert.equal(4, bat:solve({ diagonal = false }).steps)
    assert.same({}, bat:bottlenecks({ diagonal = false }).passages)
  end)

  it("steps diagonally round a wrap, and is drawn as it goes", function()
    local maze = mazekit.new(5, 5, { tiles = true, wrap = "both", floors = 2 })
    local path = maze:walker({ diagonal = true, diagonal_cost = 1 }):path(1, 1, 4, 4)
    assert.same({ 2, 0, 0 }, { path.cost, path:at(1) })
    local drawn = maze:render { format = "svg", path = path }
    expect.contains("M1.5 1.5L0 0M5 5L4.5 4.5", (drawn:gsub("L0.5 0.5", ""):gsub("H1.5", "")))
    expect.contains("P", maze:render { path = path })
  end)

  it("refuses by name what it cannot be or do", function()
    local maze = cavern()
    for message, options in pairs {
      ["bad size: expected a whole number from 1 to 16"] = { size = 17 },
      ["bad solid: expected a list of marks"] = { solid = "chasm" },
      ["bad opaque: expected a list of marks"] = { opaque = { fog = true } },
      ["bad open: expected marks such as"] = { open = { 1 } },
      ["bad costs.mud: expected a whole number from 1 to 255"] = { costs = { mud = 0 } },
      ["bad costs: expected a cost for each mark"] = { costs = { "mud" } },
      ['bad option "soild": did you mean "solid"?'] = { soild = {} },
      ["bad cut_corners: expected none without diagonal"] = { cut_corners = true },
    } do
      expect.error(message, maze.walker, maze, options)
    end
    local hex, ogre, ghost =
      mazekit.new(3, 3, { shape = "hex" }), maze:walker { size = 2 }, maze:walker { powers = 1 }
    expect.error("a large body needs squares", hex.walker, hex, { size = 2 })
    expect.error("bad powers: expected none for a large body", ogre.solve, ogre, { powers = 1 })
    expect.error(
      "size 2 or more cannot heed rules",
      ogre.solve,
      ogre,
      { rules = mazekit.rules.ice }
    )
    expect.error("bad size: expected 1 for best_break", ogre.best_break, ogre, 1, 1, 2, 2)
    expect.error("index cannot heed the walker's option powers", ghost.index, ghost)
    expect.error("call methods with a colon", ghost.path, 0, 0, 1, 1)
    local torus = mazekit.new(4, 4, { wrap = "both" })
    expect.error("a large body needs squares with no wrap", torus.walker, torus, { size = 2 })
  end)
end)
