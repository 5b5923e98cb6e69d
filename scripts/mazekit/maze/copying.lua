-- A maze's methods for copying it: whole, in part, or mirrored.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local grid = require "mazekit.maze.grid"
local links = require "mazekit.maze.links"
local rectangles = require "mazekit.maze.rectangles"
local tables = require "mazekit.base.tables"

local OPPOSITES = {
  horizontal = { east = "west", west = "east" },
  vertical = { north = "south", south = "north" },
}

---Where the rooms and sides of one maze lie in another.
---@class mazekit.Mapping
---@field room fun(row: integer, col: integer): integer, integer
---@field side fun(side: string): string

---@param down integer
---@param across integer
---@return mazekit.Mapping
local function shifted(down, across)
  -- stylua: ignore
  return {
    room = function(row, col) return row + down, col + across end,
    side = function(side) return side end,
  }
end

---@param maze mazekit.Maze
local function check_has_columns(maze)
  if not core.shapes[maze.shape] then
    check.bad(maze.shape, "shape", "one with rows and columns")
  end
end

---Hexagons and triangles alternate, so only some shifts leave each room the same neighbors.
---@param maze mazekit.Maze
---@param row any
---@param col any
---@return integer row, integer col
local function check_corner(maze, row, col)
  row = check.integer(row, "row", 0, maze.rows - 1)
  col = check.integer(col, "col", 0, maze:row_length(row) - 1)
  check_has_columns(maze)
  if maze.shape == "hex" and row % 2 == 1 then
    check.fail "bad hex maze: a part must begin in an even row"
  elseif maze.shape == "triangle" and (row + select(3, maze:floor_of(row, col))) % 2 == 1 then
    check.fail "bad triangle maze: a part must begin where row + col is even"
  end
  return row, col
end

---Refuses a rectangle that spans floors, or that holds a passage which a flat maze cannot have.
---@param maze mazekit.Maze
---@param area mazekit.Hall
local function check_flat(maze, area)
  local function holds(at)
    return rectangles.contains(area, at.row, at.col)
  end
  if not rectangles.is_on_one_floor(area, maze) then
    check.fail "bad part: it must lie on one floor"
  end
  for _, link in ipairs(core.is_flat(maze) and {} or maze:links()) do
    if
      holds(link) and holds(link.to) or link.kind == "tunnel" and holds(links.bridge_over(link))
    then
      check.fail(("bad part: it holds a %s, which would be lost"):format(link.kind))
    end
  end
end

---@param to mazekit.Maze
---@param mapping mazekit.Mapping
---@param at mazekit.Position|mazekit.Wall|nil
---@return mazekit.Wall? at in the other maze, if that has the room
local function moved(to, mapping, at)
  if at and to:has_room(mapping.room(at.row, at.col)) then
    local row, col = mapping.room(at.row, at.col)
    local side = at.side and mapping.side(at.side)
    local is_there = not side or tables.find(to:sides(row, col), side) -- a link's side may be gone
    return is_there and { row = row, col = col, side = side } or nil
  end
end

---Makes a room of `to`, and its walls with the other rooms that both mazes have, as in `from`.
---@param from mazekit.Maze
---@param to mazekit.Maze
---@param mapping mazekit.Mapping
---@param row integer
---@param col integer
local function copy_room(from, to, mapping, row, col)
  local to_row, to_col = mapping.room(row, col)
  to:set_cost(to_row, to_col, from:cost(row, col))
  if to.tiles then
    to:set_solid(to_row, to_col, from:is_solid(row, col))
  end
  for next_row, next_col, open, side in from:neighbors(row, col) do
    local is_later = next_row > row or next_row == row and next_col > col
    local other_row, other_col = mapping.room(next_row, next_col)
    if
      is_later
      and to:has_room(other_row, other_col)
      and to:side_toward(to_row, to_col, other_row, other_col)
    then
      to:set_one_way(to_row, to_col, mapping.side(side), false)
      to:set_sealed(to_row, to_col, mapping.side(side), from:is_sealed(row, col, side))
      if not to.tiles then
        to:set_wall(to_row, to_col, mapping.side(side), not open)
      end
      local back = from:side_toward(next_row, next_col, row, col) --[[@as string]]
      if from:is_one_way(row, col, side) then
        to:set_one_way(to_row, to_col, mapping.side(side))
      elseif from:is_one_way(next_row, next_col, back) then
        to:set_one_way(other_row, other_col, mapping.side(back))
      end
    end
  end
end

---Call it after the walls have been copied.
---@param to mazekit.Maze
---@param mapping mazekit.Mapping
---@param marks mazekit.Mark[]
local function copy_marks(to, mapping, marks)
  for _, mark in ipairs(marks) do
    local at = moved(to, mapping, mark)
    if at then
      to:mark(mark.name, at.row, at.col, { side = at.side, value = mark.value })
    end
  end
end

---A new maze of this size, filled from another through a mapping.
---@param from mazekit.Maze
---@param rows integer
---@param cols integer
---@param mapping mazekit.Mapping
---@param back mazekit.Mapping its inverse
---@return mazekit.Maze
local function derive(from, rows, cols, mapping, back)
  local to = check.forward(core.new_maze, rows, cols, from.tiles, from.shape)
  for row, col in to:rooms() do
    if not from:has_room(back.room(row, col)) then
      to:cut(row, col)
    end
  end
  for row, col in to:rooms() do
    copy_room(from, to, mapping, back.room(row, col))
    copy_marks(to, mapping, core.marks_of_room(from, back.room(row, col)))
  end
  local function all_moved(places)
    local list = {}
    for _, at in ipairs(places or {}) do
      list[#list + 1] = moved(to, mapping, at)
    end
    return list
  end
  to.start, to.goals = moved(to, mapping, from.start), all_moved(from.goals)
  core.set_entrances(to, all_moved(from.entrances))
  core.notes(to).seed = from.seed
  return to
end

---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@param side? string
local function clear_marks(maze, row, col, side)
  for _, name in ipairs(maze:marks_at(row, col, side)) do
    maze:unmark(name, row, col, side)
  end
end

---@class mazekit.Maze
local Maze = {}

---An independent copy, with the same fields and marks.
---
---Example: `local draft = maze:copy()`
---@return mazekit.Maze
function Maze:copy()
  local copy = check.forward(core.copy_maze, self)
  local notes = core.notes(copy)
  for key, value in pairs(core.notes(self)) do
    notes[key] = tables.copy(value)
  end
  return copy
end

---A rectangle of the maze, as a new maze with the marks and ends that lie in it. Of hexagons it must
---begin in an even row, and of triangles where row + col is even. It lies on one floor, and holds no whole
---link, tunnel or wrap.
---
---Example: `local corner = maze:crop(0, 0, 2, 3)`
---@param row integer of its top left room
---@param col integer
---@param rows integer its size
---@param cols integer
---@return mazekit.Maze
function Maze:crop(row, col, rows, cols)
  row, col = check_corner(check.object(self, "self", "maze"), row, col)
  rows = check.integer(rows, "rows", 1, self.rows - row)
  cols = check.integer(cols, "cols", 1, self.cols - col)
  check_flat(self, { row = row, col = col, rows = rows, cols = cols })
  return derive(self, rows, cols, shifted(-row, -col), shifted(row, col))
end

---The maze's mirror image, as a new maze with its marks and ends. Triangles need an odd number of
---columns to go left for right, or an even number of rows to go top for bottom. Hexagons go only top
---for bottom, with an odd number of rows.
---
---Example: `local right_half = maze:mirror "horizontal"`
---@param direction "horizontal"|"vertical" left for right, or top for bottom
---@return mazekit.Maze
function Maze:mirror(direction)
  local rows, cols = check.object(self, "self", "maze").rows, self.cols
  local across = check.choice(direction, "direction", { "horizontal", "vertical" }) == "horizontal"
  check_has_columns(self)
  if self.shape == "hex" and (across or rows % 2 == 0) then
    check.fail "bad hex maze: it mirrors only vertically, with an odd number of rows"
  elseif self.shape == "triangle" and across and cols % 2 == 0 then
    check.fail "bad triangle maze: to mirror so, it needs an odd number of columns"
  elseif self.shape == "triangle" and not across and rows % 2 == 1 then
    check.fail "bad triangle maze: to mirror so, it needs an even number of rows"
  elseif links.feature_of(self) then
    check.fail(("bad maze: it has %s, which mirror cannot heed"):format(links.feature_of(self)))
  end
  local mapping = {}
  function mapping.room(row, col)
    return across and row or rows - 1 - row, across and cols - 1 - col or col
  end
  function mapping.side(side)
    return (side:gsub(across and "[ew][ae]st" or "[ns]o[ru]th", OPPOSITES[direction]))
  end
  return derive(self, rows, cols, mapping, mapping)
end

---Stamps another maze into this one: its walls, solid rooms, costs and marks replace those under it. Its
---entrances are opened, and the other walls round it stay as they are. Rooms that either maze has
---cut away are skipped, and the start and goals stay this maze's.
---
---Example: `maze:paste(maze:crop(0, 0, 2, 2):mirror "horizontal", 0, 3)`
---@param part mazekit.Maze of the same shape, and tiles if this is
---@param row integer where its top left room goes, under the same rule as for `crop`
---@param col integer
---@return mazekit.Maze self
function Maze:paste(part, row, col)
  row, col = check_corner(check.object(self, "self", "maze"), row, col)
  if check.object(part, "part", "maze").shape ~= self.shape or part.tiles ~= self.tiles then
    local kind = self.tiles and "tiles" or "rooms"
    check.fail(("bad part: expected %s %s, as this maze has"):format(self.shape, kind))
  elseif row + part.rows > self.rows or col + part.cols > self.cols then
    local cause = "bad part: %d x %d at (%d, %d) goes past the edge of a %d x %d maze"
    check.fail(cause:format(part.rows, part.cols, row, col, self.rows, self.cols))
  elseif links.feature_of(part) then
    check.fail(("bad part: it has %s, which paste cannot heed"):format(links.feature_of(part)))
  end
  check_flat(self, { row = row, col = col, rows = part.rows, cols = part.cols })
  local draft, mapping = self:copy(), shifted(row, col) -- so that a failure changes nothing
  for from_row, from_col in part:rooms() do
    local to_row, to_col = mapping.room(from_row, from_col)
    if draft:has_room(to_row, to_col) then
      copy_room(part, draft, mapping, from_row, from_col)
      clear_marks(draft, to_row, to_col)
      for _, _, _, side in part:neighbors(from_row, from_col) do
        local wall = moved(draft, mapping, { row = from_row, col = from_col, side = side })
        clear_marks(draft, to_row, to_col, wall and side)
      end
    end
  end
  copy_marks(draft, mapping, part:marks())
  for _, gap in ipairs(not self.tiles and part.entrances or {}) do
    local at = moved(draft, mapping, gap)
    if at and grid.room_behind(draft, at) then
      draft:set_wall(at.row, at.col, at.side, false)
    end
  end
  core.assign_maze(self, draft)
  return self
end

return Maze
