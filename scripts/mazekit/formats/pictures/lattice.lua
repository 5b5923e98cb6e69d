-- Finds where the walls of a drawn maze lie within its frame: the even spacing that fits their edges best.
local raster = require "mazekit.formats.pictures.raster"
local tables = require "mazekit.base.tables"

local SAMPLES, MOST_EDGES, FEW_EDGES = 300, 400, 24
local LARGEST_ERROR = 0.09 -- in rooms; by chance it is 0.25

---Along one axis, in pixels.
---@class mazekit.Spacing
---@field origin number the middle of the first wall
---@field pitch number
---@field count integer of rooms
---@field thickness number
---@field refit? fun(count: integer): mazekit.Spacing? another that fits, if the walls are too few to be sure

---@param counts table
---@param share number
---@return number? value with that share of them at or below it
local function quantile(counts, share)
  ---@type any[], number
  local values, total = tables.keys(counts), 0
  for _, value in ipairs(values) do
    total = total + counts[value]
  end
  local left = share * total
  for _, value in ipairs(values) do
    left = left - counts[value]
    if left <= 0 then
      return value
    end
  end
end

---@param ink mazekit.Raster
---@param frame mazekit.Frame
---@param axis "row"|"col"
---@return table<string, table<integer, integer>> counts of the runs of ink, by where they begin and end
local function measure_runs(ink, frame, axis)
  local other = raster.OTHER_AXIS[axis]
  local first, last, lines = frame[axis][1], frame[axis][2], frame[other]
  local found = { begins = {}, ends = {}, lengths = {}, near = {}, far = {} }
  local function count(kind, value)
    found[kind][value] = (found[kind][value] or 0) + 1
  end
  local samples = math.min(SAMPLES, lines[2] - lines[1] + 1)
  for sample = 0, samples - 1 do
    local index = lines[1] + math.floor((sample + 0.5) * (lines[2] - lines[1] + 1) / samples)
    for from, to in raster.line(ink, other, index):sub(first + 1, last + 1):gmatch "()#+()" do
      local is_near, is_far = from <= 2, to >= last - first + 1
      count(is_near and "near" or "begins", is_near and first + to - 1 or first + from - 1)
      count(is_far and "far" or "ends", is_far and -(first + from - 1) or first + to - 1)
      if not (is_near or is_far) then
        count("lengths", to - from)
      end
    end
  end
  return found
end

---The weights are squared, so that a straight edge counts for far more than the curve of a disc.
---@param runs table<string, table<integer, integer>>
---@param thickness number
---@return { at: number, weight: integer }[] middles of the walls that the edges are of, the commonest first
local function middles_of(runs, thickness)
  local middles = {}
  for kind, shift in pairs { begins = thickness / 2, ends = -thickness / 2 } do
    for at, weight in pairs(runs[kind]) do
      middles[#middles + 1] = { at = at + shift, weight = weight * weight }
    end
  end
  table.sort(middles, function(a, b)
    return a.weight > b.weight or a.weight == b.weight and a.at < b.at
  end)
  return middles
end

---@param ink mazekit.Raster
---@param frame mazekit.Frame
---@param axis "row"|"col"
---@return mazekit.Spacing?
local function spacing_along(ink, frame, axis)
  local runs = measure_runs(ink, frame, axis)
  local near, far = quantile(runs.near, 0.3), -(quantile(runs.far, 0.3) or 0)
  if not near or far <= near then
    return nil
  end
  local thickness = math.min(quantile(runs.lengths, 0.3) or math.huge, near - frame[axis][1] + 1)
  thickness = next(runs.lengths) and thickness or thickness - 1
  local origin, length, middles =
    near - thickness / 2, far - near + thickness, middles_of(runs, thickness)
  local function error_with(count)
    local sum, weight = 0.01, 1 -- so that of two that fit exactly, the fewer rooms win
    for index = 1, math.min(#middles, MOST_EDGES) do
      local place = (middles[index].at - origin) * count / length
      sum = sum
        + middles[index].weight
          * (math.abs(place - math.floor(place + 0.5)) + 0.02 * count / length)
      weight = weight + middles[index].weight
    end
    return sum / weight
  end
  local function fit(count)
    local tolerance = math.min(0.2, LARGEST_ERROR + 0.25 * count / length) -- edges are rounded to pixels
    local spacing =
      { origin = origin, pitch = length / count, count = count, thickness = thickness }
    spacing.refit = (#middles <= FEW_EDGES or count <= 3) and fit or nil
    return error_with(count) < tolerance and spacing or nil
  end
  local best, least = 1, math.huge
  for count = 1, math.floor(length / (thickness + 0.75)) do
    local found = error_with(count)
    if found < least then
      best, least = count, found
    end
  end
  return fit(best)
end

---A small maze has so few walls that several spacings fit, but rooms are most likely square.
---@param spacing mazekit.Spacing
---@param other mazekit.Spacing
---@return mazekit.Spacing
local function squared(spacing, other)
  local count = spacing.count * spacing.pitch / other.pitch
  local whole = math.floor(count + 0.5)
  local has_more = whole > spacing.count and math.abs(count - whole) < 0.25
  return has_more and spacing.refit and spacing.refit(whole) or spacing
end

---@param ink mazekit.Raster
---@param frame mazekit.Frame
---@return mazekit.Spacing? down
---@return mazekit.Spacing? across
return function(ink, frame)
  local down, across = spacing_along(ink, frame, "row"), spacing_along(ink, frame, "col")
  if not (down and across) then
    return nil, nil
  end
  return squared(down, across), squared(across, down)
end
