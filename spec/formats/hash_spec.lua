local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

local function parse(text)
  return mazekit.parse(text, { format = "hash" })
end

describe("the # text", function()
  it("reads back what it writes", function()
    local rng = mazekit.rng(1)
    for _ = 1, 300 do
      local text = tostring(samples.random_maze(rng, 9))
      assert.equal(text, tostring(assert(mazekit.parse(text))))
    end
  end)

  it("reads a solved maze as the maze, broken walls standing", function()
    local maze = samples.maze()
    assert.equal(samples.MAZE, tostring(parse(samples.SOLVED)))
    assert.equal(samples.MAZE, tostring(parse(samples.SOLVED:gsub("P", "*"))))
    assert.equal(
      samples.MAZE,
      tostring(parse(maze:render { path = maze:path(0, 0, 4, 1, { powers = 2 }) }))
    )
  end)

  it("takes a room filled with # for a walled-off room", function()
    local maze = parse "#######\n# ### #\n# ### #\n#     #\n#######"
    assert.same({ 2, 3 }, { maze.rows, maze.cols })
    assert.is_nil(maze:path(0, 0, 0, 1))
    assert.equal(1, maze:path(0, 0, 0, 1, { powers = 1 }).steps)
    assert.is_nil(parse("#######\n#  #  #\n#######"):solve())
  end)

  it("reads and writes markers", function()
    local text = "#######\n#G S G#\n#######"
    local maze = parse(text)
    assert.same({ { row = 0, col = 1 }, 2, text }, { maze.start, #maze.goals, tostring(maze) })
    assert.same({ row = 0, col = 0 }, parse("#P###\n#  B#\n#####").start)
  end)

  it("takes gaps in the border for entrances, and never for a way round", function()
    local text = "### ###\n# # # #\n# # # #\n#   #  \n#######"
    local maze = parse(text)
    assert.same(
      { { row = 0, col = 1, side = "north" }, { row = 1, col = 2, side = "east" } },
      maze.entrances
    )
    expect.refusal("no path from (0, 1) to (1, 2)", maze:solve())
    assert.equal(text, tostring(maze))
  end)

  it("names the line and the cause of a fault", function()
    expect.refusal('line 2: unexpected "x" in column 3', parse "#####\n# x #\n#####")
    expect.refusal("line 3: 4 characters long, but line 1 has 5", parse "#####\n#   #\n####")
    expect.refusal("line 2: the line ends with no wall", parse "#####\n# #\n#####")
    expect.refusal("line 2: 6 characters long", parse "#####\n#    #\n#####")
    expect.refusal("line 1: 4 characters long", parse "####\n#  #\n####")
    expect.refusal("line 4: the maze ends at a height of 4", parse "###\n# #\n# #\n###")
    expect.refusal("line 3: the south border is mostly gaps", parse "#######\n#     #\n# # # #")
    expect.refusal("line 2: a second start at (0, 1)", parse "#####\n#S S#\n#####")
    expect.refusal("no maze here", parse "")
  end)
end)
