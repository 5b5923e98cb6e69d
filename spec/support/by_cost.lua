-- Dijkstra's search in plain Lua over maze:neighbors, for the searches by cost to be checked against.
local reference = require "spec.support.reference"

local by_cost = {}

local key = reference.key
local CORNERS =
  { { "north", "east" }, { "south", "east" }, { "south", "west" }, { "north", "west" } }

-- Whether a step goes through a tunnel, which makes no corner. A link's side has another name.
local function is_far(maze, row, col, to_row, to_col)
  for _, link in ipairs((maze.maze or maze):links()) do
    local ends = key(link.row, link.col) + key(link.to.row, link.to.col)
    local is_here = key(row, col) == key(link.row, link.col)
      or key(row, col) == key(link.to.row, link.to.col)
    if link.kind == "tunnel" and is_here and ends == key(row, col) + key(to_row, to_col) then
      return true
    end
  end
end

local function open_step(maze, row, col, wanted)
  for to_row, to_col, open, side in maze:neighbors(row, col) do
    if side == wanted and open and not is_far(maze, row, col, to_row, to_col) then
      return to_row, to_col
    end
  end
end

local function round_corner(maze, row, col, first, second)
  local via_row, via_col = open_step(maze, row, col, first)
  if via_row then
    return open_step(maze, via_row, via_col, second)
  end
end

-- The moves out of a room, each with its row, col, cost, and the walls that it breaks.
function by_cost.moves(maze, row, col, options)
  local moves = {}
  for to_row, to_col, open, side in maze:neighbors(row, col) do
    if not maze:is_sealed(row, col, side) then
      local cost = maze:cost(to_row, to_col)
      moves[#moves + 1] = { row = to_row, col = to_col, cost = cost, breaks = open and 0 or 1 }
    end
  end
  for _, sides in ipairs(options.diagonal and CORNERS or {}) do
    local one_row, one_col = round_corner(maze, row, col, sides[1], sides[2])
    local other_row, other_col = round_corner(maze, row, col, sides[2], sides[1])
    local to_row, to_col = one_row or other_row, one_col or other_col
    local is_open = one_row and other_row or options.cut_corners and to_row
    if is_open and not (maze.maze or maze):side_toward(row, col, to_row, to_col) then
      local cost = maze:cost(to_row, to_col) * (options.diagonal_cost or math.sqrt(2))
      moves[#moves + 1] = { row = to_row, col = to_col, cost = cost, breaks = 0 }
    end
  end
  return moves
end

function by_cost.set_of(rooms)
  local set = {}
  for _, at in ipairs(rooms or {}) do
    set[key(at.row, at.col)] = true
  end
  return set
end

local function take_cheapest(open)
  local least = 1
  for index, state in ipairs(open) do
    least = state.cost < open[least].cost and index or least
  end
  return table.remove(open, least)
end

-- For each room reached: its least cost, and the fewest breaks at that cost.
function by_cost.search(maze, sources, options)
  local best, done, open, avoided = {}, {}, {}, by_cost.set_of(options.avoid)
  for index, at in ipairs(sources) do
    open[index] =
      { row = at.row, col = at.col, spent = 0, cost = (options.start_costs or {})[index] or 0 }
  end
  while open[1] do
    local state = take_cheapest(open)
    local room = key(state.row, state.col)
    if
      not done[room * 100 + state.spent] and state.cost <= (options.max_steps or math.huge) + 1e-9
    then
      done[room * 100 + state.spent] = true
      best[room] = best[room] or { cost = state.cost, breaks = state.spent }
      if state.cost < best[room].cost + 1e-9 then
        best[room].breaks = math.min(best[room].breaks, state.spent)
      end
      for _, move in ipairs(by_cost.moves(maze, state.row, state.col, options)) do
        local spent, behind = state.spent + move.breaks, key(move.row, move.col)
        if
          spent <= (options.powers or 0) and not (avoided[behind] or done[behind * 100 + spent])
        then
          open[#open + 1] =
            { row = move.row, col = move.col, spent = spent, cost = state.cost + move.cost }
        end
      end
    end
  end
  return best
end

-- The move between two rooms, or nil.
function by_cost.move(maze, from, to, options)
  for _, move in ipairs(by_cost.moves(maze, from.row, from.col, options)) do
    if move.row == to.row and move.col == to.col then
      return move
    end
  end
end

-- What a list of rooms costs to walk, and the walls that it breaks. Raises at an impossible step.
function by_cost.walk(maze, rooms, options)
  local cost, breaks, avoided = 0, 0, by_cost.set_of(options.avoid)
  for index = 2, #rooms do
    local move = assert(by_cost.move(maze, rooms[index - 1], rooms[index], options), "no such move")
    assert(not avoided[key(move.row, move.col)], "it enters a room to avoid")
    cost, breaks = cost + move.cost, breaks + move.breaks
  end
  return cost, breaks
end

return by_cost
