-- What a person needs to follow a passage whose ends lie apart: both get the same label. Stairs are
-- triangles that point up or down, other links are rings, and the ways round a wrap are numbered outside it.
local links = require "mazekit.maze.links"
local scene = require "mazekit.render.scene"
local tables = require "mazekit.base.tables"
local terrain = require "mazekit.maze.terrain"
local track = require "mazekit.render.track"

local LETTERS = "ABCDEFHJKLMNPQRTUVWXYZ" -- none that looks like a digit, the start or the goal
local INK = "#000000"
local TINTS = { up = "#9fd8f5", down = "#fbd38d", link = "#dcc3f0" }

---@param number integer from 1
---@return string label such as A, Z or AB
local function letters_for(number)
  local label = ""
  while number > 0 do
    local place = (number - 1) % #LETTERS + 1
    label, number = LETTERS:sub(place, place) .. label, math.floor((number - place) / #LETTERS)
  end
  return label
end

---@param picture mazekit.Scene
---@param kind "up"|"down"|"link"
---@param spot { x: number, y: number, scale: number }
---@param label string
---@param is_way_in boolean false for a shut link, or the far end of a one-way link; those are white
local function draw_sign(picture, kind, spot, label, is_way_in)
  local x, y, ink = spot.x, spot.y, picture.style.colors.wall
  local tint = is_way_in and (picture.style.is_gray and picture.style.colors.mark or TINTS[kind])
    or "#ffffff"
  if kind == "link" then
    picture:dot(ink, 0.72 * spot.scale, x, y)
    picture:dot(tint, 0.62 * spot.scale, x, y)
  else
    local rise = (kind == "up" and 1 or -1) * spot.scale
    local half, base = 0.41 * spot.scale, y + 0.33 * rise
    local triangle = scene.polygon(x, y - 0.4 * rise, x + half, base, x - half, base)
    picture:fill(tint, { triangle })
    picture:stroke(ink, 0.04, triangle)
    y = y + 0.1 * rise
  end
  local size = (#label > 1 and 0.34 or 0.42) * spot.scale
  picture:label(INK, x, y, label, { size = size, hint = kind })
end

---Signs that share a room with each other, or with a mark or an end, are smaller and keep to its corners.
---@param maze mazekit.Maze
---@param signs mazekit.Wall[]
---@param taken mazekit.Position[]
---@return fun(at: mazekit.Position): { x: number, y: number, scale: number }
local function spots_for(maze, signs, taken)
  local crowds, placed = {}, {}
  local function key(at)
    return at.row .. " " .. at.col
  end
  for _, at in ipairs(tables.join(signs, taken)) do
    crowds[key(at)] = (crowds[key(at)] or 0) + 1
  end
  return function(at)
    local x, y = maze:center(at.row, at.col)
    if crowds[key(at)] == 1 then
      return { x = x, y = y, scale = 1 }
    end
    local before = placed[key(at)] or 0
    local angle = math.pi * (before - 0.25 + math.floor(before / 2) * 0.33)
    placed[key(at)] = before + 1
    return { x = x + 0.42 * math.cos(angle), y = y + 0.42 * math.sin(angle), scale = 0.75 }
  end
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param link mazekit.Link
---@param number integer
local function number_wrap(picture, maze, link, number)
  local is_crowded = maze.shape == "hex" -- two gaps there may face the same spot
  local color, label = picture.style.colors.wall, ("%d"):format(number)
  local look = { size = is_crowded and 0.26 or 0.42 }
  for _, at in ipairs { link, link.to } do
    local x, y = maze:center(at.row, at.col)
    local edge_x, edge_y = track.middle_of(maze, at.row, at.col, at.side)
    local dx, dy = edge_x - x, edge_y - y
    local beyond = (is_crowded and 0.17 or 0.5) / math.sqrt(dx * dx + dy * dy)
    picture:label(color, edge_x + dx * beyond, edge_y + dy * beyond, label, look)
  end
  picture.margin = math.max(picture.margin, 1)
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
local function name_floors(picture, maze)
  local above = maze.wrap and 1.5 or 0.8
  local pitch = maze:center(maze:on_floor(2, 0, 0)) - maze:center(0, 0)
  for floor = 1, maze.floors do
    local left = (floor - 1) * pitch
    for _, gap in ipairs(maze.entrances or {}) do -- clear of an arrow
      local x, y = maze:center(gap.row, gap.col)
      left = y < 1 and x > left and x < left + 3 and x + 0.8 or left
    end
    local label = ("Floor %d"):format(floor)
    picture:label(picture.style.colors.wall, left, -above, label, { size = 0.6, align = "left" })
  end
  picture.margin = math.max(picture.margin, above + 0.7)
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param taken mazekit.Position[] where something else is drawn
return function(picture, maze, taken)
  local signs, wraps = {}, 0
  for _, link in ipairs(maze:links()) do
    local there, back = links.is_open(maze, link)
    local is_buried = maze:is_solid(link.row, link.col) or maze:is_solid(link.to.row, link.to.col)
    local is_sealed = maze:is_sealed(link.row, link.col, link.side) and not back
    local kind = not (is_buried or is_sealed) and link.kind
    if kind == "wrap" and (there or back) then
      wraps = wraps + 1
      number_wrap(picture, maze, link, wraps)
    elseif kind == "link" or kind == "stairs" then
      local label = letters_for(math.floor(#signs / 2) + 1)
      signs[#signs + 1] = tables.merge(link, { label = label, is_way_in = there })
      signs[#signs + 1] = tables.merge(link.to, { label = label, is_way_in = back })
    end
  end
  for row, col in terrain.costly_rooms(maze) do
    taken[#taken + 1] = { row = row, col = col }
  end
  local spot_for = spots_for(maze, signs, taken)
  for _, sign in ipairs(signs) do
    draw_sign(picture, sign.side:match "^%a+", spot_for(sign), sign.label, sign.is_way_in)
  end
  if maze.floors > 1 then
    name_floors(picture, maze)
  end
end
