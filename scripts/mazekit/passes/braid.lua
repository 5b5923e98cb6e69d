-- Opens a share of the dead ends into loops.
local check = require "mazekit.check"

---@param carver mazekit.Carver
---@param share number
return function(carver, share)
  local dead_ends = carver.rng:shuffle(carver:dead_ends())
  local left = math.floor(check.share(share, "braid") * #dead_ends + 0.5)
  for _, room in ipairs(dead_ends) do
    if left <= 0 then
      break
    end
    local other = carver:doors(room) == 1 and carver:breach(room)
    if other then
      -- Breaking into another dead end opens two at once.
      left = left - (carver:doors(other) == 2 and 2 or 1)
    end
  end
end
