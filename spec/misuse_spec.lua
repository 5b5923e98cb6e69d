-- Calls everything that Lua can reach with arguments that make no sense. Errors are the point; a
-- crash, or a report from the sanitizers, ends the run.
local core = require "mazekit.core"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local tables = require "mazekit.tables"

local function objects()
  local maze = samples.maze()
  return {
    maze = maze,
    path = maze:path(0, 0, 4, 1, { powers = 2 }),
    field = maze:distances(0, 0),
    index = maze:index(),
    rng = mazekit.rng(1),
    board = mazekit.mazer.parse(samples.BOARD),
  }
end

local function finalize(object)
  local finalizer = getmetatable(object).__gc
  return object, finalizer and finalizer(object)
end

local function odd_values()
  -- stylua: ignore
  local values = {
    0, 0, 1, 1, 2, 3, 4, -1, 0.5, 0 / 0, math.huge, -math.huge, 2 ^ 31, 2 ^ 32, 2 ^ 53, -2 ^ 63,
    "", "east", "south", "|", "\0", true, false, print, io.stdout, {}, { powers = 1 }, { {} },
    { row = 0, col = 0 }, mazekit.new(1, 1), mazekit.new(2, 3, { tiles = true }),
  }
  local live, dead = objects(), objects()
  for _, name in ipairs(tables.keys(live)) do
    values[#values + 1] = live[name]
    values[#values + 1] = finalize(dead[name])
  end
  return values
end

-- Returns how many calls were refused.
local function barrage(functions, self, rng)
  local refused = 0
  for _, name in ipairs(tables.keys(functions)) do
    local values = odd_values()
    local function any()
      return values[rng:integer(0, rng:float() < 0.5 and 7 or #values)]
    end
    local callable = type(functions[name]) == "function"
      and not name:find "terminal"
      and name ~= "read_keys"
      and name ~= "write_file"
      and name ~= "save"
    for _ = 1, callable and 400 or 0 do
      local first = rng:float() < 0.8 and self or any()
      local ok = pcall(functions[name], first, any(), any(), any(), any(), any())
      refused = refused + (ok and 0 or 1)
    end
  end
  return refused
end

describe("misuse", function()
  for _, class in ipairs(tables.keys(objects())) do
    it("of a " .. class .. " is an error and never a crash", function()
      local rng = mazekit.rng(1, class)
      assert.is_true(barrage(core.methods[class], objects()[class], rng) > 100)
      barrage(core.metatables[class], objects()[class], rng)
      barrage(core, objects()[class], rng)
    end)
  end

  it("of a carver is an error and never a crash", function()
    local carver = core.new_carver(mazekit.new(2, 3), mazekit.rng(1))
    carver.finish = nil
    assert.is_true(barrage(carver, carver, mazekit.rng(1)) > 100)
    finalize(carver.maze)
    expect.error("this carver has finished", carver.walk, carver, 0)
  end)

  it("of a finalized object says so, in mid-iteration too", function()
    local maze = samples.maze()
    local next_room = maze:rooms()
    finalize(maze)
    expect.error("this maze has been finalized", maze.has_wall, maze, 0, 0, "east")
    expect.error("this maze has been finalized", next_room)
  end)
end)
