-- Wilson's: from each room not yet in the maze, walk at random until meeting it, and carve that
-- walk with its loops erased. Every perfect maze is equally likely, so it has no texture of its
-- own. Quadratic on long thin strips.

---@param carver mazekit.Carver
local function carve(carver)
  for root in carver:pieces() do
    carver:visit(root)
  end
  repeat
    local walks = carver:erased_walks(100)
  until walks == 0
end

---@type mazekit.Generator
return { carve = carve }
