-- The outlines of a book's masked mazes.

local SIZE = 120

---@param is_inside fun(x: number, y: number): boolean both from -1 to 1, with y upward
---@return fun(): string draw it in text
local function drawing(is_inside)
  return function()
    local lines = {}
    for row = 1, SIZE do
      local line = {}
      for col = 1, SIZE do
        line[col] = is_inside((2 * col - 1) / SIZE - 1, 1 - (2 * row - 1) / SIZE) and "#" or "."
      end
      lines[row] = table.concat(line)
    end
    return table.concat(lines, "\n")
  end
end

---@param x number
---@param y number
---@param radius number
---@return boolean
local function within(x, y, radius)
  return x * x + y * y <= radius * radius
end

---@param x number
---@param y number
---@return boolean
local function heart(x, y)
  x = math.abs(x)
  return within(x - 0.46, y - 0.4, 0.54) or y < 0.4 and x < 0.86 and y > 1.14 * x - 0.95
end

---@param x number
---@param y number
---@return boolean
local function cat(x, y)
  x = math.abs(x)
  return within(x * 0.82, y + 0.2, 0.79) and not within(x - 0.38, (y + 0.05) * 0.8, 0.13)
    or y > 0 and x < 0.86 and y < 0.25 + 0.87 * x
end

---@param x number
---@param y number
---@return boolean
local function fir(x, y)
  local tier = y > 0.35 and 1 or y > -0.2 and 0.72 or 0.42
  return y > -0.78 and math.abs(x) < 0.72 * (tier - y) + 0.03 or y < 0 and math.abs(x) < 0.17
end

---@type { title: string, draw: (fun(): string), place: table? }[]
return {
  { title = "Heart", draw = drawing(heart), place = { start = "west", goal = "east" } },
  { title = "Cat", draw = drawing(cat), place = { start = "west", goal = "east" } },
  { title = "Fir tree", draw = drawing(fir) },
}
