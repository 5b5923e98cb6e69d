-- Adds loops, by opening random walls between rooms that are connected already.
local check = require "mazekit.base.check"
local words = require "mazekit.base.words"

---@param options { loops: any }
local function prepare(options)
  options.loops = check.integer(options.loops, "loops", 0)
end

---@param carver mazekit.Carver
---@param options { loops: integer }
---@return string? failure
local function carve(carver, options)
  local chosen, count = {}, options.loops
  for room, other in carver:shuffled_walls() do
    if #chosen == count then
      break
    elseif carver:connected(room, other) then
      chosen[#chosen + 1] = { room, other }
    end
  end
  if #chosen < count then
    return ("cannot add %s: the maze has space for %d"):format(words.count(count, "loop"), #chosen)
  end
  for _, wall in ipairs(chosen) do
    carver:carve(wall[1], wall[2])
  end
end

---@type mazekit.Pass
return { prepare = prepare, carve = carve, retry = false }
