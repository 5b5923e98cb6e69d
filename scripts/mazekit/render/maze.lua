-- Describes a maze of any shape as a scene.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local draw_terrain = require "mazekit.render.terrain"
local ends = require "mazekit.maze.ends"
local floors = require "mazekit.render.floors"
local marks = require "mazekit.render.marks"
local scene = require "mazekit.render.scene"
local style = require "mazekit.render.style"
local tables = require "mazekit.base.tables"
local track = require "mazekit.render.track"

local PATH, MARKER = 0.24, 0.56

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
  for _, side in ipairs(maze:sides(at.row, at.col)) do
    local x, y = track.middle_of(maze, at.row, at.col, side)
    local distance = (x / width - 0.5) ^ 2 + (y / height - 0.5) ^ 2
    if not inner[side] and distance > farthest + 1e-9 then
      best, farthest = { row = at.row, col = at.col, side = side }, distance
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

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param gaps mazekit.Wall[]
local function draw_walls(picture, maze, gaps)
  local walls, seals = {}, {}
  local bare = maze.tiles and maze.shape == "square" -- solid squares need no outline
  local has_lines = not bare
    or core.wall_plane(maze, 1):find("X", 1, true)
    or core.wall_plane(maze, 2):find("X", 1, true)
  for _, segment in ipairs(has_lines and maze:segments { entrances = gaps } or {}) do
    if segment.sealed or not bare then
      table.insert(segment.sealed and seals or walls, segment)
    end
  end
  picture:stroke(picture.style.colors.wall, picture.style.wall_width, walls)
  picture:stroke(picture.style.colors.seal, picture.style.wall_width * 1.7, seals)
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

---Rings have no columns to number, so there the rooms that an answer cites get their positions.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param path? mazekit.Path
local function draw_coordinates(picture, maze, path)
  if maze.cols then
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

  floors(picture, maze, heat, options.view)
  draw_walls(picture, maze, border_gaps(maze, entrances, tables.join({ start }, goals)))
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
  if check.optional(options.coordinates, "coordinates", "boolean") then
    draw_coordinates(picture, maze, options.path)
  end
  if caption then
    picture:caption(caption)
  end
  return picture
end
