-- Published puzzles under other rules, each written on the public API.
local corpus = require "spec.support.corpus"
local mazekit = require "mazekit"
local tables = require "mazekit.base.tables"

local rules = mazekit.rules
local SIDES = { N = "north", E = "east", S = "south", W = "west" }
local BEARINGS = { north = 0, east = 1, south = 2, west = 3 }

-- A tile for each character, marked with it. The walk is from corner to corner unless `ends` has the
-- characters of the start and the goal.
local function board(lines, ends, solid)
  local maze = mazekit.new(#lines, #lines[1], { tiles = true })
  for row, col in maze:rooms() do
    local tile = lines[row + 1]:sub(col + 1, col + 1)
    maze:mark("tile", row, col, { value = tonumber(tile) or tile })
    maze:set_solid(row, col, tile:find(solid or "#") ~= nil)
    maze.start = ends and tile == ends:sub(1, 1) and { row = row, col = col } or maze.start
    maze.goals = ends and tile == ends:sub(2) and { { row = row, col = col } } or maze.goals
  end
  return maze
end

local function find(maze, tile)
  for _, mark in ipairs(maze:marks "tile") do
    if mark.value == tile then
      return mark
    end
  end
end

local function numbers(line)
  local found = {}
  for number in line:gmatch "%-?%d+" do
    found[#found + 1] = tonumber(number)
  end
  return found
end

local function cost(maze, definition, with, powers)
  local own = definition and rules.new(definition)
  local all = own and with and rules.combine(with, own) or own or with
  local path = maze:solve { rules = all, powers = powers }
  return path and path.cost or "none"
end

local SOLVERS = {}

function SOLVERS.keys(lines)
  local maze, count = board(lines, "@"), 0
  for _, mark in ipairs(maze:marks "tile") do
    local name = mark.value:find "%l" and "key" or mark.value:find "%u" and "door"
    count = count + (name == "key" and 1 or 0)
    maze:mark(name or "floor", mark.row, mark.col, { value = mark.value:lower() })
  end
  return cost(maze, {
    wins = function(state)
      return #tables.keys(state) == count
    end,
  }, rules.keys)
end

function SOLVERS.tour(lines)
  local maze = board(lines)
  for _, mark in ipairs(maze:marks "tile") do
    maze:mark(type(mark.value) == "number" and "coin" or "floor", mark.row, mark.col)
  end
  local collect = tables.copy(require "mazekit.rules.sets.collect")
  maze.start, collect.wins = find(maze, 0), function(state)
    return state.coins_left == 0
  end
  return cost(maze, collect)
end

-- A portal is a flight over the walls, steered to its other end, at the cost of one step.
function SOLVERS.portals(lines)
  local maze, ends = board(lines, nil, "[^.]"), {}
  for _, at in ipairs(maze:marks "tile") do
    for _, move in ipairs(at.value == "." and { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } } or {}) do
      local near = maze:mark_value("tile", at.row + move[1], at.col + move[2])
      if near:find "%u" then
        local far = maze:mark_value("tile", at.row + 2 * move[1], at.col + 2 * move[2])
        local label = move[1] + move[2] > 0 and near .. far or far .. near
        for _, pair in ipairs(ends[label] and { { at, ends[label] }, { ends[label], at } } or {}) do
          maze:mark(
            "portal",
            pair[1].row,
            pair[1].col,
            { value = pair[2].row .. " " .. pair[2].col }
          )
        end
        ends[label] = at
      end
    end
  end
  maze.start, maze.goals = ends.AA, { ends.ZZ }
  return cost(maze, {
    move = function(state, step)
      local aim = state.aim or not step.open and step.from.marks.portal
      if not aim then
        return step.open
      end
      local price, down, across =
        state.aim and 0 or 1, numbers(aim)[1] - step.to.row, numbers(aim)[2] - step.to.col
      state.going = down > 0 and "south"
        or down < 0 and "north"
        or across > 0 and "east"
        or across < 0 and "west"
      state.aim = state.going and aim or nil
      return price
    end,
  })
end

function SOLVERS.turns(lines)
  return cost(board(lines, "SE"), {
    state = { facing = "east" },
    move = function(state, step)
      local turn = (BEARINGS[step.side] - BEARINGS[state.facing]) % 4
      state.facing = step.side
      return step.open and 1 + 1000 * math.min(turn, 4 - turn)
    end,
  })
end

-- Takes the best cheat, forbids it, and asks again.
function SOLVERS.cheats(lines)
  local maze, counts, parts = board(lines, "SE"), {}, {}
  local cheating = rules.new {
    move = function(state, step)
      local may = step.open or not (state.cheated or step.to.marks.used)
      state.cheated = state.cheated or not step.open or nil
      return may
    end,
  }
  local honest, path = maze:solve().steps, maze:solve { rules = cheating }
  while path.cost < honest do
    counts[honest - path.cost] = (counts[honest - path.cost] or 0) + 1
    for row, col in path:rooms() do
      maze:mark(maze:is_solid(row, col) and "used" or "floor", row, col)
    end
    path = maze:solve { rules = cheating }
  end
  for saving = 1, honest do
    parts[#parts + 1] = counts[saving] and saving .. ":" .. counts[saving]
  end
  return honest .. "; " .. table.concat(parts, " ")
end

function SOLVERS.weights(lines)
  return cost(board(lines), {
    move = function(_, step)
      return step.to.marks.tile
    end,
  })
end

function SOLVERS.climb(lines)
  local function height(room)
    return (({ S = "a", E = "z" })[room.marks.tile] or room.marks.tile):byte()
  end
  return cost(board(lines, "SE"), {
    move = function(_, step)
      return height(step.to) <= height(step.from) + 1
    end,
  })
end

function SOLVERS.crucible(lines)
  return cost(board(lines), {
    move = function(state, step)
      local reverses = state.facing and (BEARINGS[step.side] - BEARINGS[state.facing]) % 4 == 2
      state.run, state.facing = step.side == state.facing and state.run + 1 or 1, step.side
      return not reverses and state.run <= 3 and step.to.marks.tile
    end,
  })
end

function SOLVERS.blizzards(lines)
  local rows, cols = #lines - 2, #lines[1] - 2
  local function tile(row, col)
    return lines[(row - 1) % rows + 2]:sub((col - 1) % cols + 2, (col - 1) % cols + 2)
  end
  return cost(board(lines), {
    state = { time = 0 },
    waits = true,
    move = function(state, step)
      local row, col, time = step.to.row, step.to.col, (state.time + 1) % (rows * cols)
      local hit = tile(row, col - time) == ">"
        or tile(row, col + time) == "<"
        or tile(row - time, col) == "v"
        or tile(row + time, col) == "^"
      state.time = time
      return step.open and (row == 0 or row > rows or not hit)
    end,
  })
end

function SOLVERS.breaks(lines)
  local powers = numbers(table.remove(lines, 1))[1]
  return cost(board(lines), {
    move = function(_, step)
      return step.open
    end,
  }, nil, powers)
end

function SOLVERS.ice(lines)
  local start, goal = numbers(table.remove(lines, 1)), numbers(table.remove(lines, 1))
  local maze = board(lines)
  maze.start, maze.goals = { row = start[1], col = start[2] }, { { row = goal[1], col = goal[2] } }
  return cost(maze, nil, rules.ice)
end

function SOLVERS.push(lines)
  local maze, box = board(lines, "ST"), require "mazekit.rules.sets.box"
  local target = maze.goals[1]
  return cost(maze:mark("box", find(maze, "B").row, find(maze, "B").col), {
    state = box.state,
    move = function(state, step)
      local pushes = step.to.row == state.box_row and step.to.col == state.box_col
      return box.move(state, step) and (pushes and 1 or 0)
    end,
    wins = function(state)
      return state.box_row == target.row and state.box_col == target.col
    end,
  })
end

function SOLVERS.arrows(lines)
  local arrows = { north = "^", east = ">", south = "v", west = "<" }
  return cost(board(lines), {
    move = function(_, step)
      return step.from.marks.tile == arrows[step.side] and 0 or 1
    end,
  })
end

function SOLVERS.rook(lines)
  local maze = board(lines, "?G")
  for _, mark in ipairs(maze:marks "tile") do
    maze:mark("jump", mark.row, mark.col, { value = tonumber(mark.value) or 1 })
  end
  return cost(maze, nil, rules.jumps)
end

function SOLVERS.theseus(lines)
  local maze, minotaur = board(lines, "TE"), tables.copy(require "mazekit.rules.sets.minotaur")
  minotaur.waits = false
  return cost(maze:mark("minotaur", find(maze, "M").row, find(maze, "M").col), minotaur)
end

function SOLVERS.abbott(lines)
  local maze, head = mazekit.new(10, 10, { tiles = true }), table.remove(lines, 1)
  for _, line in ipairs(lines) do
    for facing, turns in line:gmatch "([NESW])([LFR]+)" do
      maze:mark(SIDES[facing], numbers(line)[1], numbers(line)[2], { value = turns })
    end
  end
  local ends = numbers(head)
  maze.start, maze.goals = { row = ends[1], col = ends[2] }, { { row = ends[3], col = ends[4] } }
  return cost(maze, {
    state = { going = SIDES[head:match "%u"] },
    move = function(state, step)
      local turn = state.facing
        and ({ [0] = "F", "R", "B", "L" })[(BEARINGS[step.side] - BEARINGS[state.facing]) % 4]
      local allowed = not turn or (step.from.marks[state.facing] or ""):find(turn) ~= nil
      state.facing, state.going = step.side, nil
      return allowed
    end,
  })
end

function SOLVERS.dice(lines)
  -- Faces 1, 2 and 3 are the axes, so the east one is the cross product of the top and the south.
  local function east_of(top, south)
    local a, b = math.min(top, 7 - top), math.min(south, 7 - south)
    local flips = (top > 3 and 1 or 0) + (south > 3 and 1 or 0) + (b == a % 3 + 1 and 0 or 1)
    return flips % 2 == 0 and 6 - a - b or 1 + a + b
  end
  local head = numbers(table.remove(lines, 1))
  local maze = mazekit.new(head[1], head[2], { tiles = true })
  for row, col in maze:rooms() do
    maze:mark("face", row, col, { value = numbers(lines[row + 1])[col + 1] })
  end
  maze.start = { row = head[3] - 1, col = head[4] - 1 }
  maze.goals = { maze.start }
  return cost(maze, {
    state = { top = head[5], south = head[6] },
    move = function(state, step)
      local top, south, face = state.top, state.south, step.to.marks.face
      local east = east_of(top, south)
      state.top = ({ north = south, south = 7 - south, east = 7 - east, west = east })[step.side]
      state.south, state.moved = ({ north = 7 - top, south = top })[step.side] or south, true
      return face == top or face == -1
    end,
    wins = function(state, room)
      return state.moved and room.goal
    end,
  })
end

describe("the published puzzle", function()
  if not corpus.present then
    pending "is in a corpus that MAZEKIT_CORPUS must name"
    return
  end
  for _, case in ipairs(corpus.searches "rules/expected.tsv") do
    it(case.file .. " has its answer", function()
      local lines = {}
      for line in io.lines(corpus.path("rules/" .. case.file)) do
        lines[#lines + 1] = line
      end
      local solver = SOLVERS[case.file:match "^%l+"] or SOLVERS[case.file:match "_(%l+)"]
      assert.equal(case.answer, solver(lines))
    end)
  end
end)
