-- Prim's: take a random room on the edge of the maze so far, and attach it. It spreads like a
-- stain, leaving very many short dead ends and a solution that runs nearly straight.

---@param carver mazekit.Carver
local function carve(carver)
  for start in carver:pieces() do
    carver:visit(start)
  end
  repeat
    local attached = carver:spreads(1000)
  until attached == 0
end

---@type mazekit.Generator
return { carve = carve }
