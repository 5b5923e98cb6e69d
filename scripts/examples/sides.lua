-- Draws the names of each shape's sides, as SVG, from the maze's own geometry.
local mazekit = require "mazekit"

local PANELS = {
  { shape = "square", rows = 3, cols = 3, rooms = { { 1, 1 } }, scale = 80 },
  { shape = "hex", rows = 3, cols = 3, rooms = { { 1, 1 } }, scale = 85 },
  { shape = "triangle", rows = 2, cols = 7, rooms = { { 1, 1 }, { 0, 5 } }, scale = 48 },
  { shape = "polar", rows = 4, rooms = { { 2, 11 } }, scale = 64, cropped = true },
}

---@param panel table
---@param left number
---@return number width
local function draw(panel, left)
  local maze, scale = mazekit.new(panel.rows, panel.cols, { shape = panel.shape }), panel.scale
  local width = panel.cropped and 330 or maze:extent() * scale + 30
  print(
    ('<svg x="%.0f" width="%.0f" height="310"><text x="15" y="20" text-anchor="start">%s</text>'):format(
      left,
      width,
      panel.shape
    )
  )
  print(('<g transform="translate(%d 35)">'):format(panel.cropped and -40 or 15))
  for _, wall in ipairs(maze:segments()) do
    local radius = wall.radius * scale
    local line = '<path d="M%.1f %.1fA%.1f %.1f 0 0 1 %.1f %.1f" fill="none" stroke="#ccd"/>'
    print(
      line:format(
        wall.x1 * scale,
        wall.y1 * scale,
        radius,
        radius,
        wall.x2 * scale,
        wall.y2 * scale
      )
    )
  end
  for _, room in ipairs(panel.rooms) do
    local x, y = maze:center(room[1], room[2])
    for _, side in ipairs(maze:sides(room[1], room[2])) do
      local x1, y1, x2, y2 = maze:edge(room[1], room[2], side)
      local dx, dy = (x1 + x2) / 2 - x, (y1 + y2) / 2 - y
      local reach = panel.cropped and math.abs(dx) > 0.5 and 2.3 or 1.9
      print(
        ('<path d="M%.1f %.1fl%.1f %.1f" stroke="#0072b2" stroke-width="2"/>'):format(
          x * scale,
          y * scale,
          dx * scale * 1.3,
          dy * scale * 1.3
        )
      )
      print(
        ('<text x="%.1f" y="%.1f">%s</text>'):format(
          (x + dx * reach) * scale,
          (y + dy * reach) * scale + 4,
          side
        )
      )
    end
  end
  print "</g></svg>"
  return width
end

print '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1290 310"'
print ' font-family="sans-serif" font-size="13" text-anchor="middle">'
print '<rect width="1290" height="310" fill="#fff"/>'
local left = 0.0
for _, panel in ipairs(PANELS) do
  left = left + draw(panel, left)
end
print "</svg>"
