-- Draws the part of a maze round its walker, two columns to a cell of the lattice.
local console = require "mazekit.cli.console"
local lattice = require "mazekit.maze.lattice"
local links = require "mazekit.maze.links"
local paint = require "mazekit.base.text.ansi"
local screen = require "mazekit.cli.commands.play.screen"
local tables = require "mazekit.base.tables"
local terrain = require "mazekit.maze.terrain"

local COLORS = { "blue", "purple", "green", "yellow" }

---@param number integer
---@return integer
local function half(number)
  return math.floor(number / 2)
end

---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@param side string
---@return "wall"|"seal"|nil
local function wall_of(maze, row, col, side)
  for _, _, open, toward in maze:neighbors(row, col) do
    if toward == side then
      return not open and (maze:is_sealed(row, col, side) and "seal" or "wall") or nil
    end
  end
  return "wall"
end

---What is at a cell of one floor's lattice, which has a cell for each room, wall and corner.
---@param maze mazekit.Maze
---@param first integer the floor's first column
---@param y integer
---@param x integer
---@return "wall"|"seal"|nil
local function barrier_at(maze, first, y, x)
  local function has_room(row, col)
    return col >= 0 and col < maze.cols / maze.floors and maze:has_room(row, first + col)
  end
  if maze.tiles then
    return has_room(y, x) and maze:is_solid(y, first + x) and "wall" or nil
  elseif y % 2 == 0 and x % 2 == 0 then
    for _, move in pairs(lattice.MOVES) do
      if barrier_at(maze, first, y + move[1], x + move[2]) then
        return "wall"
      end
    end
    return nil
  end
  local barrier
  for side, move in pairs(y % 2 ~= x % 2 and lattice.MOVES or {}) do
    local room_y, room_x = y - move[1], x - move[2]
    if room_y % 2 == 1 and room_x % 2 == 1 and has_room(half(room_y), half(room_x)) then
      local own = wall_of(maze, half(room_y), first + half(room_x), side)
      if not own then
        return nil
      end
      barrier = barrier == "seal" and barrier or own
    end
  end
  return barrier
end

---@class mazekit.map
local map = {}

---@param maze mazekit.Maze
---@return integer lines, integer columns that one floor takes
function map.size(maze)
  local scale, inset = maze.tiles and 1 or 2, maze.tiles and 0 or 1
  return maze.rows * scale + inset, 2 * (math.floor(maze.cols / maze.floors) * scale + inset)
end

---A piece of one room shows what lies under it. A larger one is solid, across the gaps between its rooms too.
---@param hand mazekit.Hand
---@param marks table[]
---@param cell_of fun(at: mazekit.Position): integer
---@param things table<integer, string>
local function place_pieces(hand, marks, cell_of, things)
  local maze, symbols, under = hand.game.maze, {}, {}
  for _, mark in ipairs(tables.join(marks, maze.goals)) do
    local into, key = mark.piece and symbols or under, mark.piece or cell_of(mark)
    into[key] = mark.symbol or "G"
  end
  for _, piece in ipairs(assert(hand.game.state)) do
    local is_picked = piece.kind == "player" or piece == hand:piece() and hand:has_choice()
    local symbol = symbols[piece.id] or "@"
    local role = is_picked and "path"
      or piece.kind == "red" and "red"
      or COLORS[piece.rooms[2] and piece.id % #COLORS + 1 or 1]
    for _, at in ipairs(piece.rooms) do
      local first = is_picked and piece.kind ~= "player" and "[" or symbol
      local second = under[cell_of(at)] or (first == "[" or piece.rooms[2]) and symbol or " "
      things[cell_of(at)] = paint(first .. second, role, console.wants_color())
      for _, other in ipairs(not maze.tiles and piece.rooms or {}) do
        if math.abs(at.row - other.row) + math.abs(at.col - other.col) == 1 then
          things[half(cell_of(at) + cell_of(other))] =
            paint(symbol:rep(2), role, console.wants_color())
        end
      end
    end
  end
end

---The text of each cell that shows more than floor or wall, by its number. Later ones cover earlier ones.
---@param presenter mazekit.Presenter
---@param marks table[] each with its `symbol`
---@return table<integer, string> things
---@return integer y, integer x of the walker
local function place_things(presenter, marks)
  local game, hand, mover = presenter.game, presenter.hand, presenter:mover()
  local maze, color, things = game.maze, console.wants_color(), {}
  local cols = half(select(2, map.size(maze)))
  local shown = maze:floor_of(mover.row, mover.col)
  local function cell_of(at)
    local floor, row, col = maze:floor_of(at.row, at.col)
    local move = not maze.tiles and lattice.MOVES[at.side] or { 0, 0 }
    local y, x = maze.tiles and row or 2 * row + 1, maze.tiles and col or 2 * col + 1
    return floor == shown and (y + move[1]) * cols + x + move[2] or -1, y, x
  end
  local under = {} -- by cell, a character that stays visible beside whatever covers it
  for row, col, cost in terrain.costly_rooms(maze) do
    if not maze:is_solid(row, col) then
      things[cell_of { row = row, col = col }] = ("%-2d"):format(math.min(cost, 99))
    end
  end
  for _, passage in ipairs(maze:one_ways()) do
    things[cell_of(passage)] = (terrain.ARROWS[passage.side] or " "):rep(2)
  end
  for _, sign in ipairs(links.signs(maze)) do
    things[cell_of(sign)], under[cell_of(sign)] = sign.character:rep(2), sign.character
  end
  if not hand then
    things[cell_of(maze.start)] = paint("S ", "marker", color)
  end
  for _, mark in ipairs(marks) do
    local cell, role = cell_of(mark), mark.value
    if mark.side and not maze.tiles then
      things[cell] = mark.hidden and "  " or paint(mark.symbol:rep(2), role, color)
    elseif mark.hidden and maze:is_solid(mark.row, mark.col) then -- a door that is open now
      things[cell] = "  "
    elseif not (mark.hidden or mark.piece) then
      local pair = (mark.symbol .. (under[cell] or " ")):sub(1, 2)
      things[cell], under[cell] = paint(pair, role, color), mark.symbol
    end
  end
  for _, goal in ipairs(maze.goals) do
    things[cell_of(goal)] = paint("G" .. (under[cell_of(goal)] or " "), "win", color)
  end
  if hand then
    place_pieces(hand, marks, cell_of, things)
  else
    things[cell_of(game)] = paint("@" .. (under[cell_of(game)] or " "), "path", color)
  end
  local _, y, x = cell_of(mover)
  return things, y, x
end

---@param presenter mazekit.Presenter
---@param marks table[] each with its `symbol`
---@param height integer
---@param width integer
---@return string[] lines
---@return string beyond which floor it is, and arrows toward what does not fit
function map.draw(presenter, marks, height, width)
  local game, mover = presenter.game, presenter:mover()
  local rows, columns = map.size(game.maze)
  local cols, visible = half(columns), half(width)
  local things, focus_y, focus_x = place_things(presenter, marks)
  local floor, _, along = game.maze:floor_of(mover.row, mover.col)
  local top, left = screen.scroll(focus_y, rows, height), screen.scroll(focus_x, cols, visible)
  local glyphs, lines =
    { wall = "██", seal = paint("▒▒", "harm", console.wants_color()) }, {}
  for y = top, math.min(rows, top + height) - 1 do
    local cells = {}
    for x = left, math.min(cols, left + visible) - 1 do
      cells[#cells + 1] = things[y * cols + x]
        or glyphs[barrier_at(game.maze, mover.col - along, y, x)]
        or "  "
    end
    lines[#lines + 1] = table.concat(cells)
  end
  local where = game.maze.floors > 1 and ("   floor %d of %d"):format(floor, game.maze.floors) or ""
  return lines,
    where .. screen.beyond(top > 0, top + height < rows, left > 0, left + visible < cols)
end

return map
