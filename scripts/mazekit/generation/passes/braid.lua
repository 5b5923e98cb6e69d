-- Opens a share of the dead ends into loops.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local symmetry = require "mazekit.generation.symmetry"

---@param options { braid: any }
local function prepare(options)
  check.share(options.braid, "braid")
end

---@param carver mazekit.Carver
---@param options { braid: number }
local function carve(carver, options)
  local dead_ends, twin = {}, symmetry.of(carver.maze)
  for _, room in ipairs(core.rooms_with_openings(carver.maze, 1, 1)) do
    dead_ends[#dead_ends + 1] = (not twin or room <= twin(room)) and room or nil -- twins are opened later
  end
  carver.rng:shuffle(dead_ends)
  local left = math.floor(options.braid * #dead_ends + 0.5)
  for _, room in ipairs(dead_ends) do
    -- Dead ends of the other half count too, so the count may run out before the last of this half.
    local is_due = left > 0
      or options.braid == 1 and twin and carver:count_openings(twin(room)) == 1
    local other = is_due and carver:count_openings(room) == 1 and carver:breach(room)
    if other then
      -- Breaking into another dead end opens two at once.
      left = left - (carver:count_openings(other) == 2 and 2 or 1)
    end
  end
end

---@type mazekit.Pass
return { prepare = prepare, carve = carve, never_fails = true }
