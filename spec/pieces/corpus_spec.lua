local corpus = require "spec.support.corpus"
local piece_corpus = require "spec.support.piece_corpus"

describe("a published puzzle with many pieces", function()
  if not corpus.present then
    pending "is in a corpus that MAZEKIT_CORPUS must name"
    return
  end
  it("has its answer, for the first level of each file", function()
    for _, case in ipairs(corpus.searches "pieces/expected.tsv") do
      if case.level == 1 then
        local maze, rules = piece_corpus.load(case)
        assert.equal(case.least, maze:solve({ rules = rules }).cost, case.file)
      end
    end
  end)

  it("has its answer, if that takes under 16 MiB #slow", function()
    local cases, solved = corpus.searches "pieces/expected.tsv", 0
    for _, case in ipairs(cases) do
      local maze, rules = piece_corpus.load(case)
      local ok, result = pcall(maze.solve, maze, { rules = rules, max_megabytes = 16 })
      if ok then
        assert.equal(case.least, result.cost, case.file .. " " .. case.level)
        solved = solved + 1
      else
        assert.matches("too many positions", result)
      end
    end
    assert.is_true(solved > 0.85 * #cases)
  end)
end)
