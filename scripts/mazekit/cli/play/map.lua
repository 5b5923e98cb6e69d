-- Draws the part of a maze round its walker, two columns to a cell of the lattice.
local console = require "mazekit.cli.console"
local lattice = require "mazekit.maze.lattice"
local paint = require "mazekit.base.text.ansi"
local screen = require "mazekit.cli.play.screen"
local terrain = require "mazekit.maze.terrain"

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
      local back = y % 2 == 0 and "south" or "east"
      local shut = maze:has_wall(row, col, side) and maze:has_wall(before_row, before_col, back)
      return shut and (maze:is_sealed(row, col, side) and "seal" or "wall") or nil
    end
    return (here or before) and "wall" or nil
  end
end

---@class mazekit.map
local map = {}

---@param maze mazekit.Maze
---@return integer lines, integer columns that all of it takes
function map.size(maze)
  local scale, inset = maze.tiles and 1 or 2, maze.tiles and 0 or 1
  return maze.rows * scale + inset, 2 * (maze.cols * scale + inset)
end

---What covers the cells, by their number. The start is only a memory, and so gives way to marks.
---@param game mazekit.Walk|mazekit.Ruled
---@param marks table[] each with its `symbol`
---@return table<integer, string> things
---@return integer y, integer x of the walker
local function place_things(game, marks)
  local maze, color, things = game.maze, console.wants_color(), {}
  local cols = half(select(2, map.size(maze)))
  local function cell_of(at)
    local move = not maze.tiles and lattice.MOVES[at.side] or { 0, 0 }
    local y, x = maze.tiles and at.row or 2 * at.row + 1, maze.tiles and at.col or 2 * at.col + 1
    return (y + move[1]) * cols + x + move[2], y, x
  end
  local under = {}
  for row, col, cost in terrain.costly_rooms(maze) do
    things[cell_of { row = row, col = col }] = not maze:is_solid(row, col)
        and ("%-2d"):format(math.min(cost, 99))
      or nil
  end
  for _, passage in ipairs(maze:one_ways()) do
    things[cell_of(passage)] = terrain.ARROWS[passage.side]:rep(2)
  end
  things[cell_of(maze.start)] = paint("S ", "marker", color)
  for _, mark in ipairs(marks) do
    local cell, role = cell_of(mark), mark.value
    if mark.side and not maze.tiles then
      things[cell] = mark.hidden and "  " or paint(mark.symbol:rep(2), role, color)
    elseif not mark.hidden then
      local pair = (mark.symbol .. (under[cell] or " ")):sub(1, 2)
      things[cell], under[cell] = paint(pair, role, color), mark.symbol
    end
  end
  for _, goal in ipairs(maze.goals) do
    things[cell_of(goal)] = paint("G" .. (under[cell_of(goal)] or " "), "win", color)
  end
  local cell, y, x = cell_of(game)
  things[cell] = paint("@" .. (under[cell] or " "), "path", color)
  return things, y, x
end

---@param game mazekit.Walk|mazekit.Ruled
---@param marks table[] each with its `symbol`
---@param height integer
---@param width integer
---@return string[] lines
---@return string beyond arrows toward what does not fit
function map.draw(game, marks, height, width)
  local rows, columns = map.size(game.maze)
  local cols, visible = half(columns), half(width)
  local things, focus_y, focus_x = place_things(game, marks)
  local top, left = screen.scroll(focus_y, rows, height), screen.scroll(focus_x, cols, visible)
  local glyphs, lines =
    { wall = "██", seal = paint("▒▒", "harm", console.wants_color()) }, {}
  for y = top, math.min(rows, top + height) - 1 do
    local cells = {}
    for x = left, math.min(cols, left + visible) - 1 do
      cells[#cells + 1] = things[y * cols + x] or glyphs[barrier_at(game.maze, y, x)] or "  "
    end
    lines[#lines + 1] = table.concat(cells)
  end
  return lines, screen.beyond(top > 0, top + height < rows, left > 0, left + visible < cols)
end

return map
