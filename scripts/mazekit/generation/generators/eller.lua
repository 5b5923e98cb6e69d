-- Eller's: in each row join some neighbors that are not yet connected, and lead every connected set
-- down at least once. Much like Kruskal's to look at, and it can run for ever: see mazekit.endless.
local eller_rows = require "mazekit.generation.generators.eller_rows"

---@param carver mazekit.Carver
---@param options mazekit.GeneratorOptions
local function carve(carver, options)
  local cols = options.cols
  local next_row = eller_rows(cols, options.bias, carver.rng)
  for row = 0, options.rows - 1 do
    local open = next_row(row == options.rows - 1)
    for col = 1, cols do
      local room = row * cols + col - 1
      if open.east[col] then
        carver:carve(room, room + 1)
      end
      if open.south[col] then
        carver:carve(room, room + cols)
      end
    end
  end
end

---@type mazekit.Generator
return { carve = carve, rectangular = true }
