-- Pieces in a picture: each as one body, the rooms where they must end as rings over them,
-- and their moves as arrows.
local lineup = require "mazekit.pieces.lineup"
local marks = require "mazekit.render.marks"
local scene = require "mazekit.render.scene"
local style = require "mazekit.render.style"
local tables = require "mazekit.base.tables"

local BODY, OUTLINE, RING, GOAL_RING = 0.7, 0.05, 0.42, 0.6
local MOST_NUMBERED = 30
local KIND_TINTS = { "orange", "blue", "green", "purple", "yellow" }

---Lines between the centers of a piece's rooms that touch. Stroked widely, they are its body.
---@param maze mazekit.Maze
---@param rooms mazekit.Position[]
---@return mazekit.Segment[]
local function skeleton_of(maze, rooms)
  local lines, has = {}, {}
  for _, at in ipairs(rooms) do
    has[at.row .. "," .. at.col] = true
  end
  for index, at in ipairs(rooms) do
    local x, y = maze:center(at.row, at.col)
    for later = index, #rooms do
      local other = rooms[later]
      local to_x, to_y = maze:center(other.row, other.col)
      local is_solid = has[at.row .. "," .. other.col] and has[other.row .. "," .. at.col]
      local reach = is_solid and 2.1 or 1.1 -- across the middle of four squares too
      lines[#lines + 1] = (to_x - x) ^ 2 + (to_y - y) ^ 2 < reach and scene.line(x, y, to_x, to_y)
        or nil
    end
  end
  return lines
end

---One that cannot move by itself is square, like a crate.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param piece mazekit.PlacedPiece
---@param color string
---@param is_crate boolean
local function draw_body(picture, maze, piece, color, is_crate)
  if is_crate then
    local x, y = maze:center(piece.row, piece.col)
    local reach = BODY / 2
    local left, right, top, bottom = x - reach, x + reach, y - reach, y + reach
    local outline = scene.polygon(left, top, right, top, right, bottom, left, bottom)
    picture:fill(color, { outline })
    picture:stroke(picture.style.colors.wall, OUTLINE, outline)
  else
    local skeleton = skeleton_of(maze, piece.rooms)
    picture:stroke(picture.style.colors.wall, BODY + 2 * OUTLINE, skeleton)
    picture:stroke(color, BODY, skeleton)
  end
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param at mazekit.Position
---@param diameter number
local function draw_ring(picture, maze, at, diameter)
  local x, y = maze:center(at.row, at.col)
  local r = diameter / 2
  picture:stroke(
    picture.style.colors.goal,
    0.09,
    { scene.line(x - r, y, x + r, y, r), scene.line(x + r, y, x - r, y, r) }
  )
end

---@class mazekit.render.pieces
local pieces = {}

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param rules mazekit.PieceRules
---@param looks table<string, mazekit.MarkLook> marks whose look has a symbol are left to it
---@return table<string, boolean> drawn the names of the marks that it has dealt with
---@return string[] legend
function pieces.draw(picture, maze, rules, looks)
  local drawn, homes, present = {}, {}, {}
  for _, kind in ipairs(rules.kinds) do
    local home = rules.aims[kind]
    homes[home or ""] = home and home ~= "goal" and not looks[home] or nil
    drawn[kind] = kind ~= "player" and not (looks[kind] or {}).symbol or nil
    present[#present + 1] = drawn[kind] and maze:marks(kind)[1] and kind or nil
  end
  for index, kind in ipairs(present) do
    local look = looks[kind] or {}
    for _, piece in ipairs(lineup.marked(rules, maze, kind)) do
      local color = look.color
        or marks.tint_of(picture, piece, marks.TINTS[kind] and kind or KIND_TINTS[index])
      local is_crate = not (rules.pieces[kind] or rules.together or piece.rooms[2])
      draw_body(picture, maze, piece, color, is_crate and maze.shape == "square")
      local x, y = maze:center(piece.row, piece.col)
      local label = look.label
        or type(piece.value) == "string" and piece.value
        or present[2] and kind
      if label and label ~= "" then
        picture:label("#000000", x, y, label, { size = math.min(0.42, 1.05 / #label), hint = kind })
      end
    end
  end
  local legend = {}
  homes.goal = maze.goals[1] and true
  for _, home in ipairs(tables.keys(homes)) do
    drawn[home], legend[#legend + 1] =
      home ~= "goal", (home == "goal" and "large ring: " or "ring: ") .. home
    for _, at in ipairs(home == "goal" and maze.goals or maze:marks(home)) do
      draw_ring(picture, maze, at, home == "goal" and GOAL_RING or RING)
    end
  end
  return drawn, legend
end

---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param from mazekit.Position
---@param to mazekit.Position
---@param number? integer
local function draw_arrow(picture, maze, from, to, number)
  local x1, y1 = maze:center(from.row, from.col)
  local x2, y2 = maze:center(to.row, to.col)
  local length = math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
  local dx, dy = (x2 - x1) / length, (y2 - y1) / length
  -- Each keeps to its right, so that a move and its return lie apart.
  x1, y1, x2, y2 = x1 - 0.14 * dy, y1 + 0.14 * dx, x2 - 0.14 * (dy + dx), y2 + 0.14 * (dx - dy)
  local colors = picture.style.colors
  local color = style.mix(colors.path, colors.wall, 0.5)
  picture:stroke(color, 0.05, {
    scene.line(x1, y1, x2, y2),
    scene.line(x2 - 0.16 * dx - 0.1 * dy, y2 - 0.16 * dy + 0.1 * dx, x2, y2),
    scene.line(x2 - 0.16 * dx + 0.1 * dy, y2 - 0.16 * dy - 0.1 * dx, x2, y2),
  })
  if number then
    local x, y = x1 + 0.4 * length * dx, y1 + 0.4 * length * dy
    picture:dot(color, 0.32, x, y)
    picture:label(colors.paper, x, y, ("%d"):format(number), { size = 0.22, bold = true })
  end
end

---Shows where the pieces go, but for a player, whose way is the path's own line.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param moves mazekit.PieceMove[]
function pieces.draw_moves(picture, maze, moves)
  local is_numbered = #moves <= MOST_NUMBERED and moves[1].from.kind ~= "player"
  for index, move in ipairs(moves) do
    for _, id in ipairs(move.changed) do
      local from, to = lineup.find(move.before, id), lineup.find(move.state, id)
      local has_moved = from and to and (from.row ~= to.row or from.col ~= to.col)
      if has_moved and assert(to).kind ~= "player" then
        draw_arrow(picture, maze, assert(from), assert(to), is_numbered and index or nil)
      end
    end
  end
end

return pieces
