local expect = require "spec.support.expect"
local mazekit = require "mazekit"

local function finish(options, stride)
  local stepper, count = assert(mazekit.stepper(options)), 0
  while not stepper.done do
    count = count + #stepper:step(stride)
  end
  assert.equal(tostring(mazekit.generate(options)), tostring(stepper.maze))
  return count
end

describe("a stepper", function()
  for _, algorithm in ipairs(mazekit.algorithms) do
    it("ends with the one-shot maze of " .. algorithm, function()
      for seed = 1, 10 do
        assert.equal(62, finish({ rows = 7, cols = 9, algorithm = algorithm, seed = seed }, seed))
      end
    end)
  end

  it("reports each change as it shows in the maze", function()
    local stepper = mazekit.stepper { rows = 5, cols = 5, seed = 1 }
    for made = 1, 24 do
      local change = stepper:step()[1]
      assert.equal("carve", change.kind)
      assert.is_false(stepper.maze:has_wall(change.row, change.col, change.side))
      assert.equal(25 - made, stepper.maze:analyze().parts)
    end
    assert.same({ {}, true }, { stepper:step(), stepper.done })
  end)

  it("goes through masks, passes and retries", function()
    local hall = { row = 1, col = 1, rows = 2, cols = 3 }
    assert.is_true(
      finish(
        { rows = 8, cols = 8, seed = 1, halls = { hall }, braid = 0.3, place = 9, trim = 2 },
        5
      ) > 63
    )
    finish({ rows = 8, cols = 8, seed = 1, mask = "##\n#.", where = { solution = 22 } }, 5)
    finish({ rows = 8, cols = 8, seed = 1, route = "S***\n...*" }, 5)
    expect.refusal("no such maze", mazekit.stepper { rows = 2, cols = 2, where = { solution = 9 } })
  end)

  it("runs a user's generator no further than it must", function()
    local carved = 0
    local function own(carver, options)
      for room = 1, options.cols - 1 do
        carver:carve(room - 1, room)
        carved = carved + 1
      end
    end
    mazekit.stepper({ rows = 1, cols = 99, algorithm = own }):step(5)
    assert.equal(4, carved)
  end)
end)

describe("an endless maze", function()
  it("has the rows of eller's maze", function()
    local maze = mazekit.generate { rows = 30, cols = 9, algorithm = "eller", seed = 5 }
    local next_row = mazekit.endless { cols = 9, seed = 5 }
    for row = 0, 29 do
      local open = next_row(row == 29)
      for col = 0, 8 do
        assert.equal(not maze:has_wall(row, col, "east"), open.east[col + 1])
        assert.equal(not maze:has_wall(row, col, "south"), open.south[col + 1])
      end
    end
  end)

  it("keeps nothing of the rows behind it", function()
    local rows, memory = 0, {}
    for _ in mazekit.endless { cols = 20 } do
      rows = rows + 1
      if rows % 10000 == 0 then
        collectgarbage()
        memory[#memory + 1] = collectgarbage "count"
      end
      if rows == 30000 then
        break
      end
    end
    assert.is_true(memory[3] < memory[2] + 16)
  end)
end)
