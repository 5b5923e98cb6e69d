-- Recursive division: split the area with a straight wall that has one opening, then split each half.
-- Long walls and nested boxes, whose openings are bottlenecks. Since a new maze has every wall up,
-- only the openings need carving.

---@param carver mazekit.Carver
---@param options mazekit.GeneratorOptions
local function carve(carver, options)
  local cols, bias, rng = options.cols, options.bias, carver.rng

  local function divide(corner, height, width)
    if height == 1 or width == 1 then
      local step = height == 1 and 1 or cols
      for room = corner, corner + (height * width - 2) * step, step do
        carver:carve(room, room + step)
      end
    elseif rng:float() * (height * bias + width * (1 - bias)) < height * bias then
      local above = rng:integer(1, height - 1)
      local opening = corner + above * cols + rng:integer(0, width - 1)
      carver:carve(opening - cols, opening)
      divide(corner, above, width)
      divide(corner + above * cols, height - above, width)
    else
      local left = rng:integer(1, width - 1)
      local opening = corner + left + rng:integer(0, height - 1) * cols
      carver:carve(opening - 1, opening)
      divide(corner, height, left)
      divide(corner + left, height, width - left)
    end
  end

  divide(0, options.rows, cols)
end

---@type mazekit.Generator
return { carve = carve, rectangular = true }
