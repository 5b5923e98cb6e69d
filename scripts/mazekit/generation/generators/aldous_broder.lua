-- Aldous-Broder: wander at random, and carve into each room on first entering it. Every perfect
-- maze is equally likely, as with Wilson's, but the last rooms take long to stumble on. Quadratic
-- on long thin strips.

---@param carver mazekit.Carver
local function carve(carver)
  for start, size in carver:pieces() do
    local room = start
    for _ = 2, size do
      room = carver:wander(room)
    end
  end
end

---@type mazekit.Generator
return { carve = carve }
