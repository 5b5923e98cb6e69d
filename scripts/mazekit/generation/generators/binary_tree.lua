-- Binary tree: from every room, carve either north or east. The simplest there is, and it shows:
-- the top row and the right column are single corridors, and all ways slant toward that corner.

---@param carver mazekit.Carver
---@param options mazekit.GeneratorOptions
local function carve(carver, options)
  local cols, rng = options.cols, carver.rng
  for room = 0, options.rows * cols - 1 do
    local has_north, has_east = room >= cols, (room + 1) % cols ~= 0
    if has_east and (not has_north or rng:float() < options.bias) then
      carver:carve(room, room + 1)
    elseif has_north then
      carver:carve(room, room - cols)
    end
  end
end

---@type mazekit.Generator
return { carve = carve, rectangular = true }
