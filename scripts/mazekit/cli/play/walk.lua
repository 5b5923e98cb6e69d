-- Shows a walk through a maze, and turns keys into its moves.
local console = require "mazekit.cli.console"
local lattice = require "mazekit.maze.lattice"
local paint = require "mazekit.base.text.ansi"
local screen = require "mazekit.cli.play.screen"
local words = require "mazekit.base.words"

local VERBS = { walk = "walk through", fly = "fly over", smash = "smash", dynamite = "blow up" }
local HELP = "arrows/WASD move  space+move %s  u undo  h hint  r restart  q quit"

---@param number integer
---@return integer
local function half(number)
  return math.floor(number / 2)
end

---What is at a cell of the lattice, which has a cell for each room, wall and corner.
---@param maze mazekit.Maze
---@param y integer
---@param x integer
---@return "wall"|"seal"|nil
local function barrier_at(maze, y, x)
  if maze.tiles then
    return maze:has_room(y, x) and maze:is_solid(y, x) and "wall" or nil
  elseif y % 2 == 0 and x % 2 == 0 then
    for _, move in pairs(lattice.MOVES) do
      if barrier_at(maze, y + move[1], x + move[2]) then
        return "wall"
      end
    end
  elseif y % 2 ~= x % 2 then
    local row, col, before_row, before_col = half(y), half(x), half((y - 1)), half((x - 1))
    local here, before = maze:has_room(row, col), maze:has_room(before_row, before_col)
    local side = y % 2 == 0 and "north" or "west"
    if here and before then
      return maze:is_sealed(row, col, side) and "seal"
        or maze:has_wall(row, col, side) and "wall"
        or nil
    end
    return (here or before) and "wall" or nil
  end
end

---@param game mazekit.Walk
---@param height integer
---@param width integer
---@return string[]
local function draw_maze(game, height, width)
  local maze, color = game.maze, console.wants_color()
  local scale, inset = maze.tiles and 1 or 2, maze.tiles and 0 or 1
  local rows, cols, things = maze.rows * scale + inset, maze.cols * scale + inset, {}
  local function put(at, text, role)
    things[(at.row * scale + inset) * cols + at.col * scale + inset] = paint(text, role, color)
  end
  put(maze.start, "S ", "marker")
  for _, goal in ipairs(maze.goals) do
    put(goal, "G ", "win")
  end
  put(game, "@ ", "path")
  local top = screen.scroll(game.row * scale + inset, rows, height)
  local left = screen.scroll(game.col * scale + inset, cols, half(width))
  local glyphs, lines = { wall = "██", seal = paint("▒▒", "harm", color) }, {}
  for y = top, math.min(rows, top + height) - 1 do
    local cells = {}
    for x = left, math.min(cols, left + half(width)) - 1 do
      cells[#cells + 1] = things[y * cols + x] or glyphs[barrier_at(maze, y, x)] or "  "
    end
    lines[#lines + 1] = table.concat(cells)
  end
  return lines
end

---@param game mazekit.Walk
---@return mazekit.View
return function(game)
  local message, armed = "", false
  local view = {}

  function view.frame(height, width)
    local lines = draw_maze(game, math.max(1, height - 3), width - 1)
    local verdict = game.steps == game.par and "You made par!"
      or ("You won, %s over par."):format(words.count(game.steps - game.par, "step"))
    local status = ("steps %d   par %d   powers %d"):format(game.steps, game.par, game.powers)
    return screen.add_text(
      lines,
      width,
      status,
      game.won and verdict or message,
      HELP:format(VERBS[game.superpower])
    )
  end

  function view.press(key)
    local force = armed
    message, armed = "", key == " " and not armed and game.powers > 0
    if lattice.MOVES[key] then
      local _, refusal = game:move(key, force)
      local could_break = game.powers > 0 and not game.maze:is_sealed(game.row, game.col, key)
      message = refusal
          and could_break
          and ("a wall: press space first to %s it"):format(VERBS[game.superpower])
        or refusal
        or ""
    elseif key == " " then
      message = armed and "which way?" or game.powers == 0 and "no power is left" or ""
    elseif key == "u" or key == "r" then
      screen.undo(game, key)
    elseif key == "h" then
      local side, steps = game:hint()
      local how = side and game.maze:has_wall(game.row, game.col, side) and " with a power" or ""
      message = side
          and ("go %s%s; %s from here"):format(
            side,
            how,
            words.count(steps --[[@as integer]], "step")
          )
        or tostring(steps)
    end
  end

  return view
end
