-- Hunt and kill: walk at random until stuck, then scan by rows for an unvisited room beside the
-- maze, attach it, and walk on from there. Long corridors and the fewest dead ends, with a shorter
-- solution than the backtracker's.

---@param carver mazekit.Carver
local function carve(carver)
  for start in carver:pieces() do
    carver:walk(start)
  end
  local room = carver:hunt()
  while room do
    carver:attach(room)
    carver:walk(room)
    room = carver:hunt()
  end
end

---@type mazekit.Generator
return { carve = carve }
