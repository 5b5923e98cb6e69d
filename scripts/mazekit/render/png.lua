-- Draws a scene as PNG. Labels are drawn in strokes, and a title goes into the file's metadata.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local decode = require "mazekit.base.text.decode"
local letter = require "mazekit.render.font"
local optional = require "mazekit.base.optional"

local LEAST_LEGIBLE = 8 -- pixels to an em

---Appends the points along a line, after its first. An arc is at most a quarter turn.
---@param points number[]
---@param line mazekit.Segment
---@param size number pixels to a room
local function flatten(points, line, size)
  local dx, dy = line.x2 - line.x1, line.y2 - line.y1
  local chord = math.sqrt(dx * dx + dy * dy)
  if line.radius ~= 0 and chord > 0 then
    local half_angle = math.asin(math.min(1, chord / 2 / math.abs(line.radius)))
    local pieces = math.min(32, math.ceil(half_angle * math.sqrt(math.abs(line.radius) * size) * 2))
    for piece = 1, pieces - 1 do
      local angle = half_angle * (2 * piece / pieces - 1)
      local along = 0.5 + math.sin(angle) * math.abs(line.radius) / chord
      local bulge = (math.cos(angle) - math.cos(half_angle)) * line.radius / chord
      points[#points + 1] = line.x1 + dx * along + dy * bulge
      points[#points + 1] = line.y1 + dy * along - dx * bulge
    end
  end
  points[#points + 1] = line.x2
  points[#points + 1] = line.y2
end

---@param lines mazekit.Segment[] joined end to end
---@param size number
---@param offset number
---@return number[] points in pixels
local function trace(lines, size, offset)
  local points = { lines[1].x1, lines[1].y1 }
  for _, line in ipairs(lines) do
    flatten(points, line, size)
  end
  for index = 1, #points do
    points[index] = points[index] * size + offset
  end
  return points
end

---@param color string
---@return integer
local function rgb(color)
  return tonumber(color:sub(2), 16)
end

---@param canvas mazekit.Canvas
---@param layer mazekit.Layer
---@param size number
---@param offset number
local function draw_layer(canvas, layer, size, offset)
  local color, label = rgb(layer.color), layer.label
  if label and label.size * size >= LEAST_LEGIBLE then
    layer = { color = layer.color, lines = letter(label), width = label.size / 10 }
  end
  for _, outline in ipairs(layer.areas or {}) do
    canvas:fill(color, trace(outline, size, offset))
  end
  local width = math.max(1, math.floor((layer.width or 0) * size + 0.5))
  for _, line in ipairs(layer.lines or {}) do
    local points = trace({ line }, size, offset)
    for at = 1, #points - 3, 2 do
      canvas:line(color, width, points[at], points[at + 1], points[at + 2], points[at + 3])
    end
  end
end

---@param scene mazekit.Scene
---@return string
return function(scene)
  local png, message = optional.png()
  if not png then
    check.fail(tostring(message))
  end
  ---@cast png -nil
  local size, background = scene.style.size, scene.style.colors.background
  local margin = math.ceil(scene.margin * size)
  -- Lines of an odd width are sharp only through the centers of pixels.
  local odd = margin > 0 and math.max(1, math.floor(scene.style.wall_width * size + 0.5)) % 2 or 0
  local width = math.ceil(scene.width * size) + 2 * margin + odd
  local height = math.ceil(scene.height * size) + 2 * margin + odd
  if width * 1.0 * height > core.max_rooms then
    check.fail(("bad size: %.0f x %.0f pixels is past the limit of 2^28"):format(width, height))
  end
  local canvas = png.canvas(width, height)
  if background ~= "none" then
    canvas:fill(rgb(background), { 0, 0, width, 0, width, height, 0, height })
  end
  for _, layer in ipairs(scene) do
    draw_layer(canvas, layer, size, margin + odd / 2)
  end
  return canvas:encode(scene.style.title and decode.printable(scene.style.title))
end
