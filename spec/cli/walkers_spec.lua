local expect = require "spec.support.expect"
local json = require "dkjson"
local shell = require "spec.support.shell"

local MAP = [[
#########
#S..~..G#
#...~...#
#.mm....#
#.......#
#########]]

local function run(command, flags)
  return shell.mazekit(
    ("%s - --input-format tiles --legend m=mud,~=chasm %s"):format(command, flags),
    MAP
  )
end

local function result_of(command, flags)
  return json.decode((run(command, flags .. " --json")))
end

describe("the command, for a walker", function()
  it("solves by its body, its terrain and its costs", function()
    assert.equal(6, result_of("solve", "").steps)
    assert.equal(10, result_of("solve", "--solid-marks chasm").steps)
    assert.equal(12, result_of("solve", "--solid-marks chasm --mark-costs mud=9").steps)
    assert.equal(9, result_of("solve", "--solid-marks chasm --body 2 --to 1,6").steps)
    expect.contains("the walker does not fit there", select(2, run("solve", "--body 2")))
    expect.contains(
      "bad --mark-costs: expected MARK=N",
      select(2, run("solve", "--mark-costs mud"))
    )
  end)

  it("looks by its sight", function()
    assert.same(
      { true, false },
      { result_of("look", "--to 1,7").seen, result_of("look", "--to 1,7 --opaque chasm").seen }
    )
  end)
end)
