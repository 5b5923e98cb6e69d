local edits = require "spec.support.edits"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"

local function touch(maze, one, other)
  local is_diagonal = math.abs(one.row - other.row) == 1 and math.abs(one.col - other.col) == 1
  return maze.tiles and maze.shape == "square" and is_diagonal
    or maze:side_toward(one.row, one.col, other.row, other.col) ~= nil
end

describe("a line of fire", function()
  it(
    "reaches just the rooms that are seen, step by step, through nothing that blocks sight",
    function()
      local rng, long = mazekit.rng(1), 0
      for round = 1, 120 do
        local maze = round % 2 == 0 and edits.any_maze(rng, 8)
          or samples.scattered(15, 15, 0.15, rng)
        local from, options = samples.any_room(maze, rng), { tight_corners = round % 3 == 0 }
        local view = maze:visible(from.row, from.col, options)
        for _, to in ipairs(samples.rooms(maze)) do
          local line = maze:line(from.row, from.col, to.row, to.col, options)
          assert.equal(view:contains(to.row, to.col), line ~= nil)
          assert.equal(line ~= nil, maze:sees(to.row, to.col, from.row, from.col, options))
          for index = 2, #(line or {}) do
            assert.is_true(touch(maze, line[index - 1], line[index]))
            assert.is_true(index == #line or not maze:is_solid(line[index].row, line[index].col))
          end
          assert.same({ from, to }, line and { line[1], line[#line] } or { from, to })
          long = long + (line and line[5] and 1 or 0)
        end
      end
      assert.is_true(long > 1000)
    end
  )
end)

describe("tight_corners", function()
  it("stops sight at a diagonal wall, and changes nothing on this side of it", function()
    local maze = mazekit.new(9, 9, { tiles = true })
    for row = 0, 8 do
      maze:set_solid(row, 8 - row, true)
    end
    local leaks = 0
    for row, col in maze:rooms() do
      local loose, tight = maze:visible(row, col), maze:visible(row, col, { tight_corners = true })
      for to_row, to_col in maze:rooms() do
        if row + col < 8 then
          assert.equal(
            to_row + to_col <= 8 and loose:contains(to_row, to_col),
            tight:contains(to_row, to_col)
          )
          leaks = leaks + (to_row + to_col > 8 and loose:contains(to_row, to_col) and 1 or 0)
        end
      end
    end
    assert.is_true(leaks > 0)
  end)
end)
