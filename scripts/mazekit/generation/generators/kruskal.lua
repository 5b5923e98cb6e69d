-- Kruskal's: take the walls in random order, and open each one whose two rooms are not yet
-- connected. An even texture with many short dead ends.

---@param carver mazekit.Carver
local function carve(carver)
  carver:shuffle_walls()
  repeat
    local opened = carver:joins(1000)
  until opened == 0
end

---@type mazekit.Generator
return { carve = carve }
