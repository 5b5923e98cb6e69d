-- The plainest search there is, over (room, powers spent), for the engine to be checked against.
local reference = {}

function reference.key(row, col)
  return row * 100000 + col
end

-- For each room reached: its fewest steps, and the fewest breaks at those steps.
function reference.search(maze, from_row, from_col, powers)
  local best, seen = {}, { [reference.key(from_row, from_col) * 1000] = true }
  local queue = { { row = from_row, col = from_col, spent = 0, steps = 0 } }
  for _, state in ipairs(queue) do
    local key = reference.key(state.row, state.col)
    best[key] = best[key] or { steps = state.steps, breaks = state.spent }
    if best[key].steps == state.steps then
      best[key].breaks = math.min(best[key].breaks, state.spent)
    end
    for row, col, open, side in maze:neighbors(state.row, state.col) do
      local spent = state.spent + (open and 0 or 1)
      local id = reference.key(row, col) * 1000 + spent
      if spent <= powers and not seen[id] and not maze:is_sealed(state.row, state.col, side) then
        seen[id] = true
        queue[#queue + 1] = { row = row, col = col, spent = spent, steps = state.steps + 1 }
      end
    end
  end
  return best
end

-- Walks a path through the maze. Returns the walls passed, or raises at an impossible step.
function reference.walk(maze, path)
  local breaks, rooms = {}, {}
  for row, col in path:rooms() do
    local last, stepped = rooms[#rooms], false
    if last then
      for next_row, next_col, open, side in maze:neighbors(last.row, last.col) do
        if next_row == row and next_col == col and not maze:is_sealed(last.row, last.col, side) then
          stepped = true
          breaks[#breaks + 1] = not open and { row = last.row, col = last.col, side = side } or nil
        end
      end
      assert(stepped, "the path jumps, or passes a seal")
    end
    rooms[#rooms + 1] = { row = row, col = col }
  end
  return breaks, rooms
end

local function expect(what, expected, got)
  if expected ~= got then
    error(("%s: expected %s, got %s"):format(what, tostring(expected), tostring(got)), 2)
  end
end

local function compare_field(maze, field, best)
  local counts, farthest = {}, 0
  for row, col in maze:rooms() do
    local steps = (best[reference.key(row, col)] or {}).steps
    expect("distance", steps, field:at(row, col))
    if steps then
      counts[steps], farthest = (counts[steps] or 0) + 1, math.max(farthest, steps)
    end
  end
  for steps = 0, farthest + 1 do
    expect("count", counts[steps] or 0, field:count(steps))
  end
  local row, col, steps = field:farthest()
  expect("farthest", farthest, steps)
  expect("farthest room", farthest, field:at(row, col))
end

local function compare_path(maze, path, from, to, wanted)
  expect("steps", wanted and wanted.steps, path and path.steps)
  if not path then
    return
  end
  local breaks, rooms = reference.walk(maze, path)
  expect("rooms", path.steps + 1, #rooms)
  expect("start", reference.key(from.row, from.col), reference.key(rooms[1].row, rooms[1].col))
  expect("end", reference.key(to.row, to.col), reference.key(rooms[#rooms].row, rooms[#rooms].col))
  expect("fewest breaks", wanted.breaks, #breaks)
  expect("breaks listed", #breaks, #path.breaks)
  for index, wall in ipairs(breaks) do
    for key, value in pairs(wall) do
      expect("break's " .. key, value, path.breaks[index][key])
    end
  end
end

-- Raises unless the engine's field and path agree with the plain search.
function reference.compare(maze, from, to, powers)
  local best, options = reference.search(maze, from.row, from.col, powers), { powers = powers }
  compare_field(maze, maze:distances(from.row, from.col, options), best)
  local path = maze:path(from.row, from.col, to.row, to.col, options)
  compare_path(maze, path, from, to, best[reference.key(to.row, to.col)])
  return path
end

return reference
