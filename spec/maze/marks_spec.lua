local core = require "mazekit.core"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local track = require "mazekit.render.track"

describe("marks", function()
  local function marked()
    return samples
      .maze()
      :mark("key", 3, 1)
      :mark("gold", 0, 2)
      :mark("door", 1, 2, "east")
      :mark("gold", 3, 1)
  end

  it("are listed by room, or by name", function()
    assert.same({ name = "door", row = 1, col = 2, side = "east" }, marked():marks()[2])
    assert.same(
      { { name = "gold", row = 0, col = 2 }, { name = "gold", row = 3, col = 1 } },
      marked():marks "gold"
    )
    assert.same({ "key", "gold" }, marked():marks_at(3, 1))
  end)

  it("on a wall are seen from both sides", function()
    local maze = marked()
    assert.same({ { "door" }, {} }, { maze:marks_at(1, 3, "west"), maze:marks_at(1, 3) })
    assert.same(
      { true, false },
      { maze:unmark("door", 1, 3, "west"), maze:unmark("door", 1, 2, "east") }
    )
  end)

  it("on a wall outlast the room behind it", function()
    local maze = marked()
    maze:cut(1, 3)
    assert.same({ "door" }, maze:marks_at(1, 2, "east"))
  end)

  it("stay with a copy, and are its own", function()
    local maze = marked()
    local copy = maze:copy()
    maze:unmark("key", 3, 1)
    assert.same(marked():marks(), copy:marks())
  end)

  it("carry a value, which marking again replaces", function()
    local maze = samples
      .maze()
      :mark("door", 1, 2, { side = "east", value = "red" })
      :mark("mud", 0, 0, { value = 3 })
    assert.same(
      { name = "door", row = 1, col = 2, side = "east", value = "red" },
      maze:marks("door")[1]
    )
    assert.same(
      { "red", "3" },
      { maze:mark_value("door", 1, 3, "west"), tostring(maze:mark_value("mud", 0, 0)) }
    )
    assert.is_nil(maze:mark_value("mud", 0, 1))
    assert.is_false(maze:mark("mud", 0, 0, { value = false }):mark_value("mud", 0, 0))
    assert.is_true(maze:mark("mud", 0, 0):mark_value("mud", 0, 0))
    assert.same({ { name = "mud", row = 0, col = 0 } }, maze:marks "mud")
  end)

  it("agree with a plain list through any edits, on every shape", function()
    local rng, NAMES = mazekit.rng(1), { "a", "b", "a\0b", "red" }
    local VALUES = { "red", "", "\0", 0, -2.5, 2 ^ 53 - 1, true, false }
    for _, shape in ipairs { "square", "hex", "triangle", "polar" } do
      local maze, expected = mazekit.new(4, shape ~= "polar" and 9 or nil, { shape = shape }), {}
      local function key_of(mark) -- a wall is where its middle is
        local x, y = maze:center(mark.row, mark.col)
        if mark.side then
          x, y = track.middle_of(maze, mark.row, mark.col, mark.side)
        end
        return ("%.2f %.2f %s"):format(x + 9, y + 9, (mark.name:gsub("%z", "0")))
      end
      for step = 1, 1500 do
        local mark = samples.any_room(maze, rng)
        mark.name, mark.side =
          rng:pick(NAMES), rng:float() < 0.5 and rng:pick(maze:sides(mark.row, mark.col)) or nil
        if step % 150 == 0 then
          maze:cut(mark.row, mark.col)
          maze = maze:copy()
          for key, old in pairs(expected) do
            expected[key] = maze:has_room(old.row, old.col) and old or nil
          end
        elseif rng:float() < 0.4 then
          assert.equal(
            expected[key_of(mark)] ~= nil,
            maze:unmark(mark.name, mark.row, mark.col, mark.side)
          )
          expected[key_of(mark)] = nil
        else
          mark.value = VALUES[rng:integer(0, #VALUES)]
          expected[key_of(mark)] = mark
          maze:mark(mark.name, mark.row, mark.col, { side = mark.side, value = mark.value })
        end
      end
      local by_name, all = {}, {}
      for _, name in ipairs(NAMES) do
        for _, mark in ipairs(maze:marks(name)) do
          by_name[key_of(mark)] = mark
        end
      end
      for _, mark in ipairs(assert(mazekit.parse(maze:render { format = "maze" })):marks()) do
        all[key_of(mark)] = mark
      end
      assert.same({ expected, expected }, { by_name, all })
      assert.same(maze:marks(), assert(mazekit.parse(maze:render { format = "json" })):marks())
    end
  end)

  it("can be on every room of a million, and give their memory back", function()
    local maze = mazekit.new(1000, 1000)
    local function held()
      collectgarbage()
      return core.engine_bytes()
    end
    local before, mud = held(), { value = 2 }
    for row, col in maze:rooms() do
      maze:mark("mud", row, col, mud)
    end
    assert.is_true(held() - before < 64e6)
    local lua_bytes = collectgarbage "count"
    assert.same({ { name = "door", row = 7, col = 7 } }, maze:mark("door", 7, 7):marks "door")
    assert.is_true(collectgarbage "count" - lua_bytes < 100)
    before = held()
    for number = 1, 5000 do
      maze:mark("door", 7, 7, { value = "text " .. number })
    end
    assert.is_true(held() - before < 1000)
  end)

  it("make a file version 2 only if one has a value", function()
    local plain, valued = marked(), marked():mark('say "hi" \\', 0, 0, { value = 'a" "b' })
    assert.matches("^mazekit maze 1\n", plain:render { format = "maze" })
    assert.matches('"version":1,', plain:render { format = "json" })
    assert.matches('"version":2,', valued:render { format = "json" })
    local text = valued:render { format = "maze" }
    assert.matches("^mazekit maze 2\n", text)
    assert.same(valued:marks(), assert(mazekit.parse(text)):marks())
    expect.refusal("line 5: ", mazekit.parse((text:gsub('"a\\" \\"b"', "red"))))
  end)

  it("keep their values in tiles, the stepper's maze, pictures and Tiled maps", function()
    local maze =
      samples.maze():mark("key", 0, 0, { value = "<red>" }):mark("mud", 0, 1, { value = 2 })
    assert.equal("<red>", maze:to_tiles():mark_value("key", 1, 1))
    expect.contains("key = &quot;&lt;red&gt;&quot;", maze:render { format = "svg" })
    expect.contains('type="string" value="&lt;red&gt;"', maze:render { format = "tmx" })
    expect.contains('type="int" value="2"', maze:render { format = "tmx" })
    assert.equal(
      "<red>",
      load(maze:render { format = "sti" })().layers[3].objects[1].properties.value
    )
    local function mark_only(carver)
      carver.maze:mark("key", 0, 0, { value = 7 })
    end
    local stepper = mazekit.stepper { rows = 1, cols = 1, algorithm = mark_only }
    stepper:step()
    assert.equal(7, stepper.maze:mark_value("key", 0, 0))
  end)

  it("show in a box drawing", function()
    expect.contains(" g ", marked():render { format = "box" })
  end)

  it("refuse a caller's mistakes", function()
    local maze = marked()
    expect.error("bad name: expected a string, got 1", maze.mark, maze, 1, 1, "key")
    expect.error("bad row", maze.mark, maze, "key", 5, 0)
    expect.error("bad side", maze.mark, maze, "door", 0, 0, "left")
    for _, value in ipairs { {}, print, 0 / 0, math.huge } do
      expect.error("bad value", maze.mark, maze, "door", 0, 0, { value = value })
    end
  end)
end)

describe("entrances", function()
  it("can be assigned, are drawn and saved, and go with their room", function()
    local maze, gaps =
      mazekit.new(1, 2),
      { { row = 0, col = 0, side = "north" }, { row = 0, col = 1, side = "east" } }
    maze.entrances = gaps
    assert.equal("# ###\n# #  \n#####", tostring(maze))
    assert.same(gaps, assert(mazekit.parse(maze:render { format = "maze" })).entrances)
    maze:cut(0, 0)
    assert.same({ gaps[2] }, maze:copy().entrances)
    maze.entrances = nil
    assert.is_nil(maze.entrances)
  end)

  it("must be on the border, or nothing changes", function()
    local maze = mazekit.new(1, 2)
    maze.entrances = { { row = 0, col = 0, side = "north" } }
    expect.error("bad entrance.side: expected one on the border", function()
      maze.entrances = { { row = 0, col = 1, side = "east" }, { row = 0, col = 0, side = "east" } }
    end)
    expect.error("bad entrances: expected a list", function()
      maze.entrances = { row = 0, col = 0, side = "north" }
    end)
    assert.equal("north", maze.entrances[1].side)
  end)
end)
