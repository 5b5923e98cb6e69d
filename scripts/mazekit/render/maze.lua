-- Describes a maze of any shape as a scene.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local decode = require "mazekit.base.text.decode"
local ends = require "mazekit.maze.ends"
local floors = require "mazekit.render.floors"
local literal = require "mazekit.base.text.literal"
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
  picture:stroke(colors.path, maze.tiles and PATH * 2 or PATH, lines)
  for _, wall in ipairs(path.breaks) do
    picture:cross(colors.broken, 0.2, track.middle_of(maze, wall.row, wall.col, wall.side))
  end
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
local function draw_marks(picture, maze)
  local colors = picture.style.colors
  for _, mark in ipairs(maze:marks()) do
    local x, y = maze:center(mark.row, mark.col)
    if mark.side then
      x, y = track.middle_of(maze, mark.row, mark.col, mark.side)
    end
    local reach = 0.34
    local hint = mark.value == nil and mark.name or mark.name .. " = " .. literal.write(mark.value)
    picture:fill(
      colors.mark,
      { scene.polygon(x, y - reach, x + reach, y, x, y + reach, x - reach, y) }
    )
    picture:label(colors.wall, x, y, mark.name:match(decode.CHARACTER), hint)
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
  local colors, heat = picture.style.colors, heat_field(maze, options.heat)
  local start, goals = markers_of(maze, options.path)
  local entrances = check.optional(options.entrances, "entrances", "boolean")

  floors(picture, maze, heat)
  draw_walls(picture, maze, border_gaps(maze, entrances, tables.join({ start }, goals)))
  if options.path then
    draw_path(picture, maze, options.path, heat and "#ffffff")
  end
  draw_marks(picture, maze)
  -- A disc and a ring, so that they differ without color too.
  for _, goal in ipairs(goals) do
    picture:dot(colors.goal, MARKER * 1.1, maze:center(goal.row, goal.col))
    picture:dot("#ffffff", MARKER * 0.5, maze:center(goal.row, goal.col))
  end
  if start then
    picture:dot(colors.start, MARKER, maze:center(start.row, start.col))
  end
  return picture
end
