-- Puzzles with many pieces: the rules in Lua, against a breadth-first search in C for each game.
local corpus = require "spec.support.corpus"
local harness = require "harness"
local mazekit = require "mazekit"
local piece_corpus = require "spec.support.piece_corpus"
local rivals = require "baselines.pieces"
local searches = require "mazekit.rules.searches"
local tables = require "mazekit.base.tables"

-- Levels for which the C needs more positions are left out.
local MOST_POSITIONS = 2000000

-- Below this many positions, most of the memory is the rules' tables.
local FEWEST_FOR_MEMORY = 100000

local ENDLESS_TRAFFIC = mazekit.rules.new(tables.merge(require "mazekit.rules.sets.traffic", {
  wins = function() end,
}))

local GAMES = {
  {
    name = "Microban, by moves",
    file = "microban.xsb",
    rival = rivals.sokoban,
    most = 1.5,
    bytes = 1,
  },
  { name = "Rush Hour, to the win", file = "rush_database.txt", rival = rivals.traffic },
  {
    name = "Rush Hour, every position",
    file = "rush_database.txt",
    rival = rivals.traffic,
    most = 2.5,
    rules = ENDLESS_TRAFFIC,
  },
  { name = "Ricochet Robots", file = "ricochet.txt", rival = rivals.ricochet, most = 4 },
}

local function sokoban_tiles(maze)
  local rows = {}
  for row in maze:render():gmatch "[^\n]+" do
    rows[#rows + 1] = row .. ("#"):rep(maze.cols - #row)
  end
  local tiles = table.concat(rows):gsub("() ", function(at)
    return not maze:has_room((at - 1) // maze.cols, (at - 1) % maze.cols) and "#"
  end)
  return { tiles, maze.cols }
end

local function levels_of(game)
  local levels, total = {}, 0
  for _, case in ipairs(corpus.searches "pieces/expected.tsv") do
    if case.file == game.file and case.unit == "moves" then
      local maze, rules, fields = piece_corpus.load(case)
      fields = fields or sokoban_tiles(maze)
      fields[#fields + 1] = game.rules and true
      local moves, positions = game.rival(MOST_POSITIONS, table.unpack(fields))
      if moves and positions < MOST_POSITIONS then
        assert(moves == (game.rules and -1 or case.least), "the answers differ")
        local level = { maze = maze, rules = game.rules or rules, fields = fields, moves = moves }
        levels[#levels + 1], total = level, total + positions
      end
    end
  end
  return levels, total
end

local function race(game)
  local levels, positions = levels_of(game)
  local stored, worst = 0, nil
  for _, level in ipairs(levels) do
    local facts = assert(searches.explore(level.maze, { rules = level.rules }, "one"))
    stored = stored + facts.states
    if facts.states >= FEWEST_FOR_MEMORY then
      worst = math.max(worst or 0, facts.bytes / facts.states)
    end
  end
  assert(not game.rules or stored == positions, "the answers differ")
  local ours, theirs = harness.race(positions > 1e7 and 1 or 7, {
    function()
      for _, level in ipairs(levels) do
        local path = level.maze:solve { rules = level.rules }
        assert((path and path.cost or -1) == level.moves, "the answers differ")
      end
    end,
    function()
      for _, level in ipairs(levels) do
        game.rival(MOST_POSITIONS, table.unpack(level.fields))
      end
    end,
  })
  -- stylua: ignore
  harness.row(game.name, #levels, stored, positions, ours * 1e3, theirs * 1e3,
    harness.at_most(game.most, ours / theirs), worst and harness.at_most(game.bytes, worst / 40) or "")
end

local function designs()
  -- stylua: ignore
  harness.heading("Designed Sokoban levels with three boxes, over 3 seeds",
    "tiles inside the frame", "mean par", "slowest, ms", "slowest vs 5 s")
  for _, side in ipairs { 5, 7 } do
    local most, pars = 0, 0
    for seed = 1, 3 do
      local seconds = harness.time(function()
        local request = { rows = side + 2, cols = side + 2, seed = seed }
        pars = pars + assert(mazekit.puzzles.sokoban(request)).par
      end)
      most = math.max(most, seconds)
    end
    harness.row(("%d x %d"):format(side, side), pars / 3, most * 1e3, harness.at_most(1, most / 5))
  end
end

return function()
  if corpus.present then
    -- stylua: ignore
    harness.heading("Solving puzzles with many pieces", "game", "levels", "positions stored", "by the C",
      "ms", "C, ms", "time vs C", "bytes a position vs 40")
    for _, game in ipairs(GAMES) do
      race(game)
    end
  else
    print "\nSkipped: MAZEKIT_CORPUS names no folder with pieces"
  end
  designs()
end
