-- Adds loops, by opening random walls between rooms that are connected already.
local check = require "mazekit.base.check"
local symmetry = require "mazekit.generation.symmetry"
local words = require "mazekit.base.words"

---@param options { loops: any }
local function prepare(options)
  options.loops = check.integer(options.loops, "loops", 0)
end

---With symmetry a wall's twin opens too, so an odd count takes a wall that is its own twin.
---@param twin? mazekit.Twin
---@param room integer
---@param other integer
---@param wanted integer
---@return integer loops 0 if it should be passed over
local function loops_by(twin, room, other, wanted)
  if not twin then
    return 1
  end
  local is_first, is_own_twin = symmetry.leads(twin, room, other)
  if is_own_twin then
    return wanted % 2
  end
  return is_first and wanted >= 2 and 2 or 0
end

---@param carver mazekit.Carver
---@param options { loops: integer }
---@return string? failure
local function carve(carver, options)
  local chosen, count, added, twin = {}, options.loops, 0, symmetry.of(carver.maze)
  for room, other in carver:shuffled_walls() do
    if added == count then
      break
    end
    local loops = carver:connected(room, other) and loops_by(twin, room, other, count - added) or 0
    chosen[#chosen + 1], added = loops > 0 and { room, other } or nil, added + loops
  end
  if added < count then
    local cause = twin and "with its symmetry, %d were found" or "the maze has space for %d"
    return ("cannot add %s: " .. cause):format(words.count(count, "loop"), added)
  end
  for _, wall in ipairs(chosen) do
    carver:carve(wall[1], wall[2])
  end
end

---@type mazekit.Pass
return { prepare = prepare, carve = carve, retry = false }
