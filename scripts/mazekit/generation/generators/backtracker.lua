-- Recursive backtracker: walk at random until stuck, back up to the last room with a way on, and
-- walk again. Long winding corridors, few dead ends, and a long solution.

---@param carver mazekit.Carver
local function carve(carver)
  for start in carver:pieces() do
    carver:walk(start)
    repeat
      local walks = carver:walks(100) -- each backs up first
    until walks == 0
  end
end

---@type mazekit.Generator
return { carve = carve }
