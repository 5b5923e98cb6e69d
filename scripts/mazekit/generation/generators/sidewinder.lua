-- Sidewinder: cut each row into runs of rooms, and open one room of each run to the north. The top
-- row is a single corridor, and the way up from any room never has to go down.

---@param carver mazekit.Carver
---@param options mazekit.GeneratorOptions
local function carve(carver, options)
  local cols, rng = options.cols, carver.rng
  local run_start = 0
  for room = 0, options.rows * cols - 1 do
    local has_north, has_east = room >= cols, (room + 1) % cols ~= 0
    if has_east and (not has_north or rng:float() < options.bias) then
      carver:carve(room, room + 1)
    else
      if has_north then
        local opening = rng:integer(run_start, room)
        carver:carve(opening, opening - cols)
      end
      run_start = room + 1
    end
  end
end

---@type mazekit.Generator
return { carve = carve, rectangular = true }
