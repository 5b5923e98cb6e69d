-- Kruskal's: take the walls in random order, and open each one whose two rooms are not yet
-- connected. An even texture with many short dead ends.

---@param carver mazekit.Carver
local function carve(carver)
  for room, other in carver:shuffled_walls() do
    carver:join(room, other)
  end
end

---@type mazekit.Generator
return { carve = carve }
