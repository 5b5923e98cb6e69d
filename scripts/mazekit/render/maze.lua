-- Describes a maze of any shape as a scene.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local draw_corridors = require "mazekit.render.corridors"
local draw_links = require "mazekit.render.links"
local draw_terrain = require "mazekit.render.terrain"
local draw_walls = require "mazekit.render.walls"
local drawn_ends = require "mazekit.render.ends"
local ends = require "mazekit.maze.ends"
local links = require "mazekit.maze.links"
local marks = require "mazekit.render.marks"
local pieces = require "mazekit.render.pieces"
local rule_names = require "mazekit.rules.names"
local ruleset = require "mazekit.rules.ruleset"
local scene = require "mazekit.render.scene"
local shades_of = require "mazekit.render.shades"
local style = require "mazekit.render.style"
local tables = require "mazekit.base.tables"
local track = require "mazekit.render.track"

local PATH = 0.24 -- the width of its line

---@param maze mazekit.Maze
---@param corridors any
---@param look mazekit.Style
---@return function
local function painter_for(maze, corridors, look)
  local is_weave = links.has_tunnels(maze)
  if check.optional(corridors, "corridors", "boolean") and maze.tiles then
    check.bad(corridors, "corridors", "none in a tile maze")
  elseif corridors == false and is_weave then
    check.bad(corridors, "corridors", "true for a weave, which thin walls cannot show")
  elseif corridors == nil then
    corridors = is_weave or look.corridors and not maze.tiles
  end
  return corridors and draw_corridors or draw_walls
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param path mazekit.Path
---@param found mazekit.DrawnEnds
---@param halo? string
local function draw_path(picture, maze, path, found, halo)
  local colors, lines = picture.style.colors, track.lines(maze, path)
  if halo then
    picture:stroke(halo, PATH * 1.6, lines)
  end
  if path.moves then
    track.draw_moves(picture, maze, path, lines)
  else
    local to_arrows = drawn_ends.lines_through(picture, maze, found, path)
    picture:stroke(colors.path, maze.tiles and PATH * 2 or PATH, tables.join(lines, to_arrows))
  end
  for _, wall in ipairs(path.breaks) do
    picture:cross(colors.broken, 0.2, track.middle_of(maze, wall.row, wall.col, wall.side))
  end
end

---Numbers the rows down the left, and the columns along the top.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
local function number_rows_and_columns(picture, maze)
  local color = picture.style.colors.wall
  for row = 0, maze.rows - 1 do
    picture:label(color, -0.55, select(2, maze:center(row, 0)), ("%d"):format(row))
  end
  for col = 0, maze.cols - 1 do
    picture:label(color, (maze:center(0, col)), -0.45, ("%d"):format(col))
  end
  picture.margin = math.max(picture.margin, 1)
end

---For rings and polygons, which have no columns to number. Writes each room's position in it, or with a
---path only in the rooms where it breaks a wall.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param path? mazekit.Path
local function number_rooms(picture, maze, path)
  local function name(row, col, size)
    local x, y = maze:center(row, col)
    picture:label(picture.style.colors.wall, x, y, ("%d,%d"):format(row, col), { size = size })
  end
  if path then
    for _, wall in ipairs(path.breaks) do
      picture:dot(picture.style.colors.paper, 0.7, maze:center(wall.row, wall.col))
      name(wall.row, wall.col, 0.36)
    end
  else
    for row, col in maze:rooms() do
      name(row, col, 0.26)
    end
  end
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

---Draws the pieces, and the marks that are none.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param options mazekit.RenderOptions
---@param rules? mazekit.PieceRules
---@return string[] legend
local function draw_marks(picture, maze, options, rules)
  local looks, drawn, legend, others = marks.check_looks(options.marks), {}, {}, {}
  if rules then
    drawn, legend = pieces.draw(picture, maze, rules, looks)
  end
  for _, mark in ipairs(maze:marks()) do
    others[#others + 1] = (mark.side or not drawn[mark.name]) and mark or nil
  end
  local draw = options.symbols and marks.draw_symbols or marks.draw
  return tables.join(legend, draw(picture, maze, looks, others) or {})
end

---@param found mazekit.DrawnEnds
---@return string? legend
local function legend_of_ends(found)
  local parts = { found.start and "disc: start" }
  parts[#parts + 1] = found.goals[1] and "ring: goal"
  return not next(found.arrows) and parts[1] and table.concat(parts, ", ") or nil
end

---@param maze mazekit.Maze
---@param options mazekit.RenderOptions
---@param omits_legend? boolean for a page of a book, which prints the legend itself
---@return mazekit.Scene
---@return string legend of its symbols
return function(maze, options, omits_legend)
  local width, height = maze:extent()
  local margin = maze.tiles and maze.shape == "square" and 0 or 0.5
  local feature = links.feature_of(maze)
  local look = style.resolve(options, width, height, feature ~= nil and feature ~= "a weave")
  local rules = ruleset.of_pieces(rule_names.for_maze(maze, options.rules))
  local moves = options.path and options.path.moves --[[@as mazekit.PieceMove[]? ]]
  local moves_pieces = moves and moves[1] and moves[1].changed
  local picture = scene.new(width, height, margin, look)
  local found = drawn_ends.find(maze, options, rules or moves_pieces)
  found.goals = rules and not next(found.arrows) and {} or found.goals -- they go over the pieces
  local heat = heat_field(maze, options.heat)
  local caption = check.optional(options.caption, "caption", "string")
  local shades =
    shades_of(picture, maze, heat, options.view, check.optional(options.fill, "fill", "function"))

  painter_for(maze, options.corridors, look)(picture, maze, shades, found.gaps)
  if options.path and not (moves_pieces and assert(moves)[1].from.kind ~= "player") then
    draw_path(picture, maze, options.path, found, heat and "#ffffff")
  end
  draw_terrain(picture, maze)
  local legend = ""
  if check.optional(options.symbols, "symbols", "boolean") then
    drawn_ends.draw(picture, maze, found, true)
    local ends_legend = { legend_of_ends(found) }
    legend = table.concat(tables.join(ends_legend, draw_marks(picture, maze, options, rules)), ", ")
    if not omits_legend then
      caption = (caption or "") .. "\n" .. legend
    end
  else
    draw_marks(picture, maze, options, rules)
    drawn_ends.draw(picture, maze, found)
  end
  if moves_pieces then
    pieces.draw_moves(picture, maze, assert(moves))
  end
  if feature then
    draw_links(picture, maze, tables.join({ found.start }, found.goals, maze:marks()))
  end
  if check.optional(options.coordinates, "coordinates", "boolean") then
    if core.shapes[maze.shape] then
      number_rows_and_columns(picture, maze)
    else
      number_rooms(picture, maze, options.path)
    end
  end
  if caption then
    picture:caption(caption)
  end
  picture:add_title()
  return picture, legend
end
