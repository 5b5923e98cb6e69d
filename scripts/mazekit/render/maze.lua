-- Describes a maze of any shape as a scene.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local draw_corridors = require "mazekit.render.corridors"
local draw_links = require "mazekit.render.links"
local draw_terrain = require "mazekit.render.terrain"
local draw_walls = require "mazekit.render.walls"
local ends = require "mazekit.maze.ends"
local links = require "mazekit.maze.links"
local marks = require "mazekit.render.marks"
local scene = require "mazekit.render.scene"
local shades_of = require "mazekit.render.shades"
local style = require "mazekit.render.style"
local tables = require "mazekit.base.tables"
local track = require "mazekit.render.track"

local PATH, MARKER = 0.24, 0.56

---A side with no neighbor may still have a room behind it, as beside a tunnel.
---@param maze mazekit.Maze
---@param edge mazekit.Segment
---@return boolean
local function faces_out(maze, edge)
  local out_x, out_y = (edge.y2 - edge.y1) / 20, (edge.x1 - edge.x2) / 20
  return edge.radius ~= 0
    or not maze:room_at((edge.x1 + edge.x2) / 2 + out_x, (edge.y1 + edge.y2) / 2 + out_y)
end

---The side of a room, if any, that faces most squarely out of the maze.
---@param maze mazekit.Maze
---@param at mazekit.Position
---@return mazekit.Wall?
local function outer_side(maze, at)
  local inner, best, farthest = {}, nil, 0
  for _, _, _, side in maze:neighbors(at.row, at.col) do
    inner[side] = true
  end
  local width, height = maze:extent()
  for _, edge in ipairs(maze:edges(at.row, at.col)) do
    if edge.side and not inner[edge.side] and faces_out(maze, edge) then
      local x, y = track.middle_of(maze, at.row, at.col, edge.side)
      local distance = (x / width - 0.5) ^ 2 + (y / height - 0.5) ^ 2
      if distance > farthest + 1e-9 then
        best, farthest = { row = at.row, col = at.col, side = edge.side }, distance
      end
    end
  end
  return best
end

---@param maze mazekit.Maze
---@param entrances? boolean
---@param markers mazekit.Position[]
---@return mazekit.Wall[]
local function border_gaps(maze, entrances, markers)
  if entrances == false then
    return {}
  end
  local gaps = maze.entrances or {}
  for _, at in
    ipairs(gaps[1] and {} or (entrances and not markers[1]) and { ends.of(maze) } or markers)
  do
    gaps[#gaps + 1] = outer_side(maze, at)
  end
  return gaps
end

---@param maze mazekit.Maze
---@param corridors any
---@return function
local function painter_for(maze, corridors)
  local is_weave = links.has_tunnels(maze)
  if check.optional(corridors, "corridors", "boolean") and maze.tiles then
    check.bad(corridors, "corridors", "none in a tile maze")
  elseif corridors == false and is_weave then
    check.bad(corridors, "corridors", "true for a weave, which thin walls cannot show")
  end
  return (corridors or is_weave) and draw_corridors or draw_walls
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param path mazekit.Path
---@param halo? string
local function draw_path(picture, maze, path, halo)
  local colors, lines = picture.style.colors, track.lines(maze, path)
  if halo then
    picture:stroke(halo, PATH * 1.6, lines)
  end
  if path.moves then
    track.draw_moves(picture, maze, path, lines)
  else
    picture:stroke(colors.path, maze.tiles and PATH * 2 or PATH, lines)
  end
  for _, wall in ipairs(path.breaks) do
    picture:cross(colors.broken, 0.2, track.middle_of(maze, wall.row, wall.col, wall.side))
  end
end

---Rings and polygons have no columns to number, so there the rooms that an answer cites get their positions.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param path? mazekit.Path
local function draw_coordinates(picture, maze, path)
  if core.shapes[maze.shape] then
    return picture:coordinates(maze.rows, maze.cols, function(row, col)
      return maze:center(row, col)
    end)
  end
  for _, wall in ipairs(path and path.breaks or {}) do
    local x, y = maze:center(wall.row, wall.col)
    picture:dot("#ffffff", 0.7, x, y)
    picture:label(picture.style.colors.wall, x, y, ("%d,%d"):format(wall.row, wall.col))
  end
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param start? mazekit.Position
---@param goals mazekit.Position[]
---@param wide? boolean leave space inside for a symbol
local function draw_ends(picture, maze, start, goals, wide)
  local colors = picture.style.colors
  -- A disc and a ring, so that they differ without color too.
  for _, goal in ipairs(goals) do
    picture:dot(colors.goal, wide and 0.84 or MARKER * 1.1, maze:center(goal.row, goal.col))
    picture:dot("#ffffff", wide and 0.6 or MARKER * 0.5, maze:center(goal.row, goal.col))
  end
  if start then
    picture:dot(colors.start, wide and 0.76 or MARKER, maze:center(start.row, start.col))
  end
end

---The maze's own start and goals, or else the ends of the path.
---@param maze mazekit.Maze
---@param path? mazekit.Path
---@return mazekit.Position? start
---@return mazekit.Position[] goals
local function markers_of(maze, path)
  local first, last
  if path then
    for row, col in path:rooms() do
      first, last = first or { row = row, col = col }, { row = row, col = col }
    end
  end
  return maze.start or first, maze.goals[1] and maze.goals or { last }
end

---@param maze mazekit.Maze
---@param heat any
---@return mazekit.Field?
local function heat_field(maze, heat)
  if heat == true then
    local start = ends.of(maze)
    return start and maze:distances(start.row, start.col)
  elseif heat and not check.forward(core.same_grid, maze, check.object(heat, "heat", "field")) then
    check.fail "bad heat: expected true or a field of this maze, got one of another size or shape"
  end
  return heat or nil
end

---@param maze mazekit.Maze
---@param options mazekit.RenderOptions
---@return mazekit.Scene
return function(maze, options)
  local width, height = maze:extent()
  local margin = maze.tiles and maze.shape == "square" and 0 or 0.5
  local picture = scene.new(width, height, margin, style.resolve(options, math.max(width, height)))
  local heat, symbols =
    heat_field(maze, options.heat), check.optional(options.symbols, "symbols", "boolean")
  local start, goals = markers_of(maze, options.path)
  local entrances = check.optional(options.entrances, "entrances", "boolean")
  local caption = check.optional(options.caption, "caption", "string")
  if symbols and entrances == nil and not maze.entrances then
    entrances = false -- a player would take a gap for a way to slide out
  end

  local gaps = border_gaps(maze, entrances, tables.join({ start }, goals))
  painter_for(maze, options.corridors)(
    picture,
    maze,
    shades_of(picture, maze, heat, options.view),
    gaps
  )
  if options.path then
    draw_path(picture, maze, options.path, heat and "#ffffff")
  end
  draw_terrain(picture, maze)
  if symbols then
    draw_ends(picture, maze, start, goals, true)
    local legend = tables.join({ "disc: start, ring: goal" }, marks.draw_symbols(picture, maze))
    caption = (caption or "") .. "\n" .. table.concat(legend, ", ")
  else
    marks.draw(picture, maze)
    draw_ends(picture, maze, start, goals)
  end
  if not core.is_flat(maze) then
    draw_links(picture, maze, tables.join({ start }, goals, maze:marks()))
  end
  if check.optional(options.coordinates, "coordinates", "boolean") then
    draw_coordinates(picture, maze, options.path)
  end
  if caption then
    picture:caption(caption)
  end
  return picture
end
