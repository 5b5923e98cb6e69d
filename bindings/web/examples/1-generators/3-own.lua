-- A generator of your own
local mazekit = require "mazekit"

-- Grow from the newest room, and now and then from any.
local function thicket(carver)
  for start in carver:pieces() do
    local active = { start }
    while #active > 0 do
      local index = #active
      if carver.rng:integer(1, 8) == 1 then
        index = carver.rng:integer(1, #active)
      end
      local room = carver:grow(active[index])
      if room then
        table.insert(active, room)
      else
        table.remove(active, index)
      end
    end
  end
end

local maze = mazekit.generate {
  rows = 20,
  cols = 20,
  algorithm = thicket,
  place = "corners",
  seed = seed,
}
return maze, { theme = "hedge" }
