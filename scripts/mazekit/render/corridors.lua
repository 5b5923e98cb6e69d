-- A maze drawn as rounded corridors: a dark stroke along every passage, and a narrower light one on top.
-- That leaves space between corridors, so one can be seen to pass under another.
local core = require "mazekit.core"
local links = require "mazekit.maze.links"
local scene = require "mazekit.render.scene"
local track = require "mazekit.render.track"

local OUTER = 0.8 -- the width of the dark stroke
local BARE = 0 -- the shade of a room that has no color

-- A bridge's rails reach this share of the way from its middle to its edge, so that their round ends
-- stop short of the next room's corridors.
local RAIL = 0.54

---@class mazekit.Strokes
---@field dark mazekit.Segment[]
---@field light table<integer, mazekit.Segment[]> by shade
---@field mouths mazekit.Segment[] just outside the maze

---The sides where a corridor goes on past its room: under a bridge, or out of the maze.
---@param maze mazekit.Maze
---@param gaps mazekit.Wall[]
---@return table<integer, table<string, "tunnel"|"mouth">> by room and side
local function overhangs(maze, gaps)
  local found = {}
  local function add(at, kind)
    local room = core.room_id(maze, at.row, at.col)
    found[room] = found[room] or {}
    found[room][at.side] = kind
  end
  for _, gap in ipairs(gaps) do
    add(gap, "mouth")
  end
  for _, link in ipairs(maze:links()) do
    local there, back = links.is_open(maze, link)
    for _, at in ipairs((there or back) and { link, link.to } or {}) do
      add(at, link.kind == "tunnel" and "tunnel" or "mouth")
    end
  end
  return found
end

---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@return table<string, boolean> by side, whether it can be passed one way or both
local function open_sides(maze, row, col)
  local sides = {}
  for to_row, to_col, open, side in maze:neighbors(row, col) do
    local back = not open and maze:side_toward(to_row, to_col, row, col) --[[@as string]]
    sides[side] = open or not maze:has_wall(to_row, to_col, back)
  end
  return sides
end

---@param picture mazekit.Scene
---@return number
local function inner_width(picture)
  return OUTER - 1.6 * math.min(picture.style.wall_width, 0.3)
end

---@param picture mazekit.Scene
---@param strokes mazekit.Strokes
---@param shades? mazekit.Shades
local function paint(picture, strokes, shades)
  local colors, inner = picture.style.colors, inner_width(picture)
  picture:plot(colors.wall, OUTER, strokes.dark)
  picture:plot(colors.floor or colors.paper, inner, strokes.light[BARE] or {})
  for shade, color in ipairs(shades and shades.colors or {}) do
    picture:plot(color, inner, strokes.light[shade] or {})
  end
  picture:stroke(colors.paper, inner, strokes.mouths)
end

---@param line mazekit.Segment a straight one
---@param factor number
---@return mazekit.Segment line from the same start, that many times as long
local function scaled(line, factor)
  local dx, dy = line.x2 - line.x1, line.y2 - line.y1
  return scene.line(line.x1, line.y1, line.x1 + dx * factor, line.y1 + dy * factor)
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param shades? mazekit.Shades
---@param gaps mazekit.Wall[]
return function(picture, maze, shades, gaps)
  local past = overhangs(maze, gaps)
  -- A bridge's floor must reach past the round ends of its rails, or they would shut it.
  local deck = math.max(1, RAIL + math.sqrt(OUTER ^ 2 - inner_width(picture) ^ 2))
  local function add_room(strokes, row, col, is_bridge)
    local shade, open = shades and shades.of(row, col) or BARE, open_sides(maze, row, col)
    local light, dark, beyond =
      strokes.light[shade] or {}, strokes.dark, past[core.room_id(maze, row, col)] or {}
    local before = #light
    strokes.light[shade] = light
    for _, edge in ipairs(maze:edges(row, col)) do
      local kind = beyond[edge.side or ""]
      if kind or open[edge.side or ""] then
        local lines = track.to_side(maze, row, col, edge.side)
        lines[1] = kind == "tunnel" and scaled(lines[1], 2) or lines[1]
        for _, line in ipairs(lines) do
          light[#light + 1] = is_bridge and scaled(lines[1], deck) or line
          dark[#dark + 1] = is_bridge and scaled(lines[1], RAIL) or line
        end
        if kind == "mouth" then -- wipes out the round end
          local x, y = lines[#lines].x2, lines[#lines].y2
          local out_x, out_y = track.normal_of(maze, { row = row, col = col, side = edge.side })
          local mouth =
            scene.line(x + out_x * 0.55, y + out_y * 0.55, x + out_x * 0.6, y + out_y * 0.6)
          light[#light + 1] = scene.line(x, y, x + out_x * OUTER / 2, y + out_y * OUTER / 2)
          table.insert(strokes.mouths, mouth)
        end
      end
    end
    if #light == before then
      local x, y = maze:center(row, col)
      dark[#dark + 1], light[#light + 1] = scene.line(x, y, x, y), scene.line(x, y, x, y)
    end
  end
  local ground, bridges =
    { dark = {}, light = {}, mouths = {} }, { dark = {}, light = {}, mouths = {} }
  for row, col in maze:rooms() do
    add_room(ground, row, col)
  end
  for _, bridge in ipairs(links.bridges(maze)) do
    if maze:has_room(bridge.row, bridge.col) then
      add_room(bridges, bridge.row, bridge.col, true)
    end
  end
  paint(picture, ground, shades)
  paint(picture, bridges, shades)
  local _, seals = core.wall_lines(maze)
  picture:plot(picture.style.colors.seal, picture.style.wall_width, seals)
  picture.margin = math.max(picture.margin, (gaps[1] or maze.wrap) and 0.75 or 0)
end
