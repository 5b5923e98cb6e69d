-- Recursive backtracker: walk at random until stuck, back up to the last room with a way on, and
-- walk again. Long winding corridors, few dead ends, and a long solution.

---@param carver mazekit.Carver
local function carve(carver)
  for start in carver:pieces() do
    ---@type integer?
    local room = start
    while room do
      carver:walk(room)
      room = carver:backtrack()
    end
  end
end

---@type mazekit.Generator
return { carve = carve }
