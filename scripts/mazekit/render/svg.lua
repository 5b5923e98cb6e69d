-- Draws a scene as SVG.
local escape = require "mazekit.base.text.xml"

local TITLE_HEIGHT = 1.4
local FONT = 'font-family="sans-serif"'
local TEXT = FONT .. ' text-anchor="middle"'

---@param value number
---@return string
local function number(value)
  if value % 1 == 0 then
    return ("%d"):format(value)
  end
  return (("%.3f"):format(value):gsub("%.?0+$", ""):gsub("^%-0$", "0"))
end

---@param data string[]
---@param lines mazekit.Segment[]
local function trace(data, lines)
  local x, y = math.huge, math.huge
  for _, line in ipairs(lines) do
    local moved = math.abs(line.x1 - x) + math.abs(line.y1 - y) > 1e-6
    local command = moved and "M" .. number(line.x1) .. " " .. number(line.y1) or ""
    x, y = line.x2, line.y2
    if line.radius ~= 0 then
      local radius = number(math.abs(line.radius))
      command = ("%sA%s %s 0 0 %d %s %s"):format(
        command,
        radius,
        radius,
        line.radius > 0 and 1 or 0,
        number(x),
        number(y)
      )
    elseif y == line.y1 then
      command = command .. "H" .. number(x)
    else
      command = command .. (x == line.x1 and "V" or "L" .. number(x) .. " ") .. number(y)
    end
    data[#data + 1] = command
  end
end

---XML parsers refuse very long attributes, so a large layer is split into several paths.
---@param out string[]
---@param attributes string
---@param pieces string[]
local function add_paths(out, attributes, pieces)
  local MOST, first = 20000, 1
  while first <= #pieces do
    local last = math.min(first + MOST, #pieces)
    while pieces[last + 1] and not pieces[last + 1]:find "^M" do
      last = last + 1
    end
    out[#out + 1] = ('<path %s d="%s"/>'):format(attributes, table.concat(pieces, "", first, last))
    first = last + 1
  end
end

---@param out string[]
---@param layer mazekit.Layer
---@param hairline number
local function add_layer(out, layer, hairline)
  local pieces, label = {}, layer.label
  if label then
    local hint = label.hint and "<title>" .. escape(label.hint) .. "</title>" or ""
    local text = '<text x="%s" y="%s" font-size="%s" fill="%s" %s>%s%s</text>'
    out[#out + 1] = text:format(
      number(label.x),
      number(label.y + label.size / 3),
      number(label.size),
      layer.color,
      label.left and FONT or TEXT,
      hint,
      escape(label.text)
    )
  elseif layer.lines then
    trace(pieces, layer.lines)
    add_paths(
      out,
      ('fill="none" stroke="%s" stroke-width="%s"'):format(layer.color, number(layer.width)),
      pieces
    )
  else
    for _, outline in ipairs(layer.areas) do
      trace(pieces, outline)
    end
    -- The hairline hides the seams between neighbors.
    add_paths(
      out,
      ('fill="%s" stroke="%s" stroke-width="%s"'):format(layer.color, layer.color, number(hairline)),
      pieces
    )
  end
end

---@param scene mazekit.Scene
---@return string
return function(scene)
  local style = scene.style
  local left, top = -scene.margin, -scene.margin - (style.title and TITLE_HEIGHT or 0)
  local width, height = scene.width + scene.margin - left, scene.height + scene.margin - top
  local box = { number(left), number(top), number(width), number(height) }
  local out = {
    ('<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%s" %s>'):format(
      math.ceil(width * style.size),
      math.ceil(height * style.size),
      table.concat(box, " "),
      'stroke-linecap="round" stroke-linejoin="round"'
    ),
  }
  out[#out + 1] = style.title and "<title>" .. escape(style.title) .. "</title>"
  if style.colors.background ~= "none" then
    local rect = '<rect x="%s" y="%s" width="%s" height="%s" fill="%s"/>'
    out[#out + 1] = rect:format(box[1], box[2], box[3], box[4], style.colors.background)
  end
  if style.title then
    local text = '<text x="%s" y="%s" font-size="%s" fill="%s" %s>%s</text>'
    local size = math.min(0.8, 1.6 * width / (#style.title + 1))
    out[#out + 1] = text:format(
      number(scene.width / 2),
      number(top + 1.1),
      number(size),
      style.colors.wall,
      TEXT,
      escape(style.title)
    )
  end
  for _, layer in ipairs(scene) do
    add_layer(out, layer, 0.5 / style.size)
  end
  return table.concat(out, "\n") .. "\n</svg>"
end
