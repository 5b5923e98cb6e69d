-- The corpus's puzzles with many pieces, as mazes.
local corpus = require "spec.support.corpus"
local mazekit = require "mazekit"

local piece_corpus = {}

local function fields_of(file, level)
  local number = 0
  for line in io.lines(corpus.path("pieces/" .. file)) do
    number = number + 1
    if number == level then
      local fields = {}
      for field in line:gmatch "%S+" do
        fields[#fields + 1] = field
      end
      return fields
    end
  end
end

local function traffic(cells)
  local maze = mazekit.new(6, 6, { tiles = true })
  for row, col in maze:rooms() do
    local letter = cells:sub(6 * row + col + 1, 6 * row + col + 1)
    maze:set_solid(row, col, letter == "x")
    if letter:find "%u" then
      maze:mark(letter == "A" and "red" or "car", row, col, { value = letter })
    end
  end
  maze.goals = { { row = 2, col = 5 } }
  return maze, mazekit.rules.traffic, { cells }
end

local function ricochet(fields)
  local maze, cells = mazekit.new(16, 16), { fields[2] }
  for row, col in maze:rooms() do
    local walls = tonumber(fields[2]:sub(16 * row + col + 1, 16 * row + col + 1), 16)
    for side, bit in pairs { east = col < 15 and 2 or nil, south = row < 15 and 4 or nil } do
      maze:set_wall(row, col, side, walls % (2 * bit) >= bit)
    end
  end
  for index = 3, 7 do
    local cell = tonumber(fields[index])
    local row, col = math.floor(cell / 16), cell % 16
    if index == 3 then
      maze.goals = { { row = row, col = col } }
    else
      maze:mark(index == 4 and "red" or "robot", row, col)
    end
    cells[#cells + 1] = cell
  end
  return maze, mazekit.rules.ricochet, cells
end

-- The maze of a line of expected.tsv, its rules, and the fields that its file gives.
function piece_corpus.load(case)
  if case.file == "rush_database.txt" then
    return traffic(fields_of(case.file, case.level)[2])
  elseif case.file == "ricochet.txt" then
    return ricochet(fields_of(case.file, case.level))
  end
  local maze = assert(mazekit.load(corpus.path("pieces/" .. case.file), { level = case.level }))
  return maze, case.unit == "pushes" and mazekit.rules.sokoban_pushes or mazekit.rules.sokoban
end

return piece_corpus
