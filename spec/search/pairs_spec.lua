-- Every option of every search, alone and in pairs, by the core's list of them. Each is refused by name, or
-- changes some answer.
local core = require "mazekit.core"
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local tables = require "mazekit.base.tables"

local SOURCES = { { row = 0, col = 0 }, { row = 6, col = 1 } }
local TOLL = mazekit.rules.new {
  state = { toll = 2 },
  move = function(state, step)
    return step.open and state.toll
  end,
}

-- All but a corner that the searches' ends are not in.
local OPEN_FLOOR = mazekit.new(8, 8, { tiles = true })
local SEEN = OPEN_FLOOR:visible(7, 0, { radius = 7.5 })

-- These change what a search uses, and not its answer.
local NO_ANSWER = { into = true, live = true, max_megabytes = true, thorough = true }

local VALUES = {
  avoid = { { row = 3, col = 3 }, { row = 4, col = 4 }, { row = 1, col = 1 }, { row = 5, col = 6 } },
  cut_corners = true,
  daring = 4,
  diagonal = true,
  diagonal_cost = 1.1,
  into = mazekit.new(1, 1):distances(0, 0),
  live = true,
  max_megabytes = 50,
  max_steps = 7,
  powers = 2,
  rules = TOLL,
  start_costs = { 0, 3 },
  state = { toll = 3 },
  thorough = true,
  toward = true,
  within = SEEN,
}

local function spell(field, maze)
  local distances = {}
  for row, col in maze:rooms() do
    distances[#distances + 1] = field:at(row, col) or "-"
  end
  return table.concat(distances, " ")
end

-- stylua: ignore
local SEARCHES = {
  path = function(maze, options) return (maze:path(0, 0, 7, 7, options) or {}).cost end,
  field = function(maze, options) return spell(maze:distances_from(SOURCES, options), maze) end,
  flee = function(maze, options) return spell(maze:flee_from(SOURCES, options), maze) end,
  index = function(maze, options) return maze:index(options):cost(0, 0, 7, 7) end,
  best_break = function(maze, options) return select(2, maze:best_break(0, 0, 7, 7, options)) end,
  explore = function(maze, options)
    return maze:explore(tables.merge({ rules = options.state and TOLL }, options)).cost
  end,
  budget = function(_, options)
    return #mazekit.new(1, 2):steps_by_powers(0, 0, 0, 0, tables.merge({ powers = 0 }, options))
  end,
}

local MAZES = {}
for seed = 1, 25 do
  local rng = mazekit.rng(seed)
  MAZES[seed] = mazekit
    .generate({ rows = 8, cols = 8, seed = seed, loops = 20 })
    :set_costs(function()
      return rng:pick { 1, 1, 2, 4 }
    end)
end

local function with_needs(...)
  local options = {}
  for _, name in ipairs { ... } do
    options[name] = assert(VALUES[name], name)
    tables.pick(VALUES, core.search_options[name].needs, options)
  end
  return options
end

local function is_excluded(options)
  for name in pairs(options) do
    for _, other in ipairs(core.search_options[name].excludes) do
      if options[other] then
        return ("expected none with %s"):format(other)
      end
    end
  end
end

local function changes_answer(search, options, name)
  local without = tables.merge(options)
  without[name] = nil
  for other in pairs(options) do
    without[other] = not tables.find(core.search_options[other].needs, name) and without[other]
      or nil
  end
  for _, maze in ipairs(MAZES) do
    if search(maze, options) ~= search(maze, without) then
      return true
    end
  end
  return false
end

for _, kind in ipairs(tables.keys(core.options_of)) do
  local search, heeded = assert(SEARCHES[kind], kind), core.options_of[kind]

  describe("a search of the kind " .. kind, function()
    it("refuses by name the options of other searches, and one without what it needs", function()
      for name, option in pairs(core.search_options) do
        local alone = { [name] = VALUES[name] }
        if not tables.find(heeded, name) then
          expect.error(("bad %s: expected none"):format(name), search, MAZES[1], alone)
        elseif option.needs[1] and kind ~= "explore" then
          expect.error(
            ("bad %s: expected none without %s"):format(name, option.needs[1]),
            search,
            MAZES[1],
            alone
          )
        end
      end
    end)

    it("heeds each option beside each other one, or refuses the pair", function()
      local ignored = {}
      for _, name in ipairs(heeded) do
        for _, other in ipairs(heeded) do
          local options = with_needs(name, other)
          if is_excluded(options) then
            expect.error(is_excluded(options), search, MAZES[1], options)
          elseif changes_answer(search, options, name) == (NO_ANSWER[name] or false) then
            ignored[#ignored + 1] = name .. " beside " .. other
          end
        end
      end
      assert.same({}, ignored)
    end)
  end)
end

describe("an option that is misspelt", function()
  local maze = MAZES[1]

  it("is named first, with the nearest right one", function()
    expect.error('bad option "powres": did you mean "powers"?', maze.solve, maze, { powres = 1 })
    expect.error(
      'bad option "cutCorners": did you mean "cut_corners"?',
      maze.index,
      maze,
      { cutCorners = true }
    )
    expect.error(
      'bad option "radus": did you mean "radius"?',
      maze.visible,
      maze,
      0,
      0,
      { radus = 1 }
    )
    expect.error(
      'bad option "algorythm": did you mean "algorithm"?',
      mazekit.generate,
      { algorythm = "prim" }
    )
  end)

  it("is the same one in every run, if there are several", function()
    expect.error('bad option "a"', mazekit.new, 1, 1, { d = 1, c = 1, a = 1, b = 1, e = 1 })
  end)

  it("is followed by the list if none is near", function()
    expect.error(
      'bad option "speed": expected one of diagonal, cut',
      maze.index,
      maze,
      { speed = 1 }
    )
  end)
end)

describe("options that a table inherits", function()
  it("count as its own", function()
    local inherited = setmetatable({}, { __index = { powers = 2 } })
    assert.equal(SEARCHES.field(MAZES[1], { powers = 2 }), SEARCHES.field(MAZES[1], inherited))
  end)
end)
