-- Other people's maze files, with answers. They cannot be shipped here, so the specs that read them
-- are pending unless MAZEKIT_CORPUS, or the folder below, holds them.
local corpus = { FOLDER = os.getenv "MAZEKIT_CORPUS" or "../shared/corpus" }

function corpus.path(name)
  return corpus.FOLDER .. "/" .. name
end

local probe = io.open(corpus.path "expected.tsv")
corpus.present = probe ~= nil and probe:close()

-- The lines of an expected.tsv, as tables keyed by its header.
function corpus.searches(name)
  local header, searches = nil, {}
  for line in io.lines(corpus.path(name or "expected.tsv")) do
    local search, column = {}, 0
    for value in line:gmatch "[^\t\r]+" do
      column = column + 1
      search[header and header[column] or column] = tonumber(value) or value
    end
    searches[#searches + 1] = header and search
    header = header or search
  end
  return searches
end

-- The problems of a Moving AI .scen file: the arguments of maze:path, and the steps.
function corpus.scenarios(name)
  local problems = {}
  for line in io.lines(corpus.path(name)) do
    local x1, y1, x2, y2, length = line:match "(%d+)\t(%d+)\t(%d+)\t(%d+)\t([%d.]+)%s*$"
    problems[#problems + 1] = x1
      and { tonumber(y1), tonumber(x1), tonumber(y2), tonumber(x2), steps = tonumber(length) }
  end
  return problems
end

return corpus
