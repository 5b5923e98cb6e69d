-- A maze drawn as rounded corridors: a dark stroke along every passage, and a narrower light one on top.
-- That leaves space between corridors, so one can be seen to pass under another.
local links = require "mazekit.maze.links"
local scene = require "mazekit.render.scene"
local track = require "mazekit.render.track"

local OUTER = 0.8

-- So much of the way from a bridge's middle to its edge gets its walls again. Their round ends then stop
-- short of the next room's corridors.
local RAIL = 0.54

---@class mazekit.Strokes
---@field dark mazekit.Segment[]
---@field light table<integer, mazekit.Segment[]> by shade; -1 is bare

---@param maze mazekit.Maze
---@param gaps mazekit.Wall[]
---@return fun(row: integer, col: integer, side: string): number? how far past its edge a side's corridor goes
local function overhangs(maze, gaps)
  local lengths = {}
  local function key(row, col, side)
    return ("%d %d %s"):format(row, col, side)
  end
  for _, gap in ipairs(gaps) do
    lengths[key(gap.row, gap.col, gap.side)] = OUTER / 2
  end
  for _, link in ipairs(maze:links()) do
    local there, back = links.is_open(maze, link)
    for _, at in ipairs((there or back) and { link, link.to } or {}) do
      lengths[key(at.row, at.col, at.side)] = link.kind == "tunnel" and 0.5 or OUTER / 2
    end
  end
  return function(row, col, side)
    return lengths[key(row, col, side)]
  end
end

---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@return table<string, true> sides that can be passed one way or both
local function open_sides(maze, row, col)
  local sides = {}
  for to_row, to_col, open, side in maze:neighbors(row, col) do
    local back = not open and maze:side_toward(to_row, to_col, row, col)
    sides[side] = (
      open or not maze:has_wall(to_row, to_col, back --[[@as string]])
    ) or nil
  end
  return sides
end

---@param picture mazekit.Scene
---@param strokes mazekit.Strokes
---@param shades? mazekit.Shades
local function paint(picture, strokes, shades)
  local colors, inner = picture.style.colors, OUTER - 2 * picture.style.wall_width * 0.8
  picture:stroke(colors.wall, OUTER, strokes.dark)
  picture:stroke(
    colors.background == "none" and "#ffffff" or colors.background,
    inner,
    strokes.light[-1] or {}
  )
  for shade = 0, shades and shades.last or -1 do
    picture:stroke(assert(shades).colors[shade], inner, strokes.light[shade] or {})
  end
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param shades? mazekit.Shades
---@param gaps mazekit.Wall[]
return function(picture, maze, shades, gaps)
  local overhang_of, ground, bridges =
    overhangs(maze, gaps), { dark = {}, light = {} }, { dark = {}, light = {} }
  local function add_room(strokes, row, col, reach)
    local x, y = maze:center(row, col)
    local shade, open = shades and shades.of(row, col) or -1, open_sides(maze, row, col)
    local light, dark = strokes.light[shade] or {}, strokes.dark
    local before = #dark
    strokes.light[shade] = light
    for _, edge in ipairs(maze:edges(row, col)) do
      local overhang = edge.side and overhang_of(row, col, edge.side)
      if overhang or open[edge.side or ""] then
        local to_x, to_y = track.middle_of(maze, row, col, edge.side)
        local dx, dy = to_x - x, to_y - y
        local beyond = 1 + (overhang or 0) / math.sqrt(dx * dx + dy * dy)
        local walled = reach or overhang == 0.5 and beyond or 1
        dark[#dark + 1] = scene.line(x, y, x + dx * walled, y + dy * walled)
        light[#light + 1] = scene.line(x, y, x + dx * beyond, y + dy * beyond)
      end
    end
    if #dark == before then
      dark[#dark + 1], light[#light + 1] = scene.line(x, y, x, y), scene.line(x, y, x, y)
    end
  end
  for row, col in maze:rooms() do
    add_room(ground, row, col)
  end
  for _, link in ipairs(maze:links()) do
    local bridge = link.kind == "tunnel" and links.bridge_over(link)
    if bridge and maze:has_room(bridge.row, bridge.col) then
      add_room(bridges, bridge.row, bridge.col, RAIL)
    end
  end
  paint(picture, ground, shades)
  paint(picture, bridges, shades)
  local seals = {}
  for _, segment in ipairs(maze:segments()) do
    seals[#seals + 1] = segment.sealed and segment or nil
  end
  picture:stroke(picture.style.colors.seal, picture.style.wall_width, seals)
end
