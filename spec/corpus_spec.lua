local corpus = require "spec.support.corpus"
local mazekit = require "mazekit"

describe("the corpus", function()
  if not corpus.present then
    pending "is not on this machine"
    return
  end

  for index, search in ipairs(corpus.searches()) do
    if search.file:find "^cs2040s/" then
      it(("gives answer %d, in %s"):format(index, search.file), function()
        local maze = assert(mazekit.load(corpus.path(search.file)))
        assert.same({ search.rows, search.cols }, { maze.rows, maze.cols })
        local solver = mazekit.solver(maze)
        local steps = solver:path_search(
          search.from_row,
          search.from_col,
          search.to_row,
          search.to_col,
          search.powers
        )
        assert.equal(search.steps, steps or "none")
        for distance, rooms in search.counts:gmatch "(%d+):(%d+)" do
          assert.equal(tonumber(rooms), solver:num_reachable(tonumber(distance)))
        end
      end)
    end
  end
end)
