-- A maze that is being designed: its first draft, and the small random edits that improve it.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local tables = require "mazekit.base.tables"

---Something that takes up a room or a wall, and may be moved: a mark, the start or the goal.
---@class mazekit.Piece
---@field name? string a mark's
---@field value? any
---@field field? "start"|"goals"
---@field places table[] where it may go
---@field at? table

---@class mazekit.Layout
---@field maze mazekit.Maze
---@field rng mazekit.Rng
---@field rooms table[]
---@field walls table[] the inner ones; each room also lists its own
---@field pieces mazekit.Piece[]
---@field fills { name: string, values: any[] }[] the marks that every room has
---@field has_walls boolean
local Layout = {}
Layout.__index = Layout

---@param maze mazekit.Maze
---@param piece mazekit.Piece
local function lift(maze, piece)
  local at = piece.at
  if at then
    piece.at, at.piece = nil, nil
    if piece.name then
      maze:unmark(piece.name, at.row, at.col, at.side)
    end
  end
end

---@param maze mazekit.Maze
---@param piece mazekit.Piece
---@param at table a free place
local function put(maze, piece, at)
  lift(maze, piece)
  piece.at, at.piece = at, piece
  if piece.name then
    maze:mark(piece.name, at.row, at.col, { side = at.side, value = piece.value })
  else
    maze[piece.field] = piece.field == "goals" and { at } or at
  end
end

---@param wall table
---@return function undo
function Layout:toggle(wall)
  local function flip()
    local up = self.maze:has_wall(wall.row, wall.col, wall.side)
    self.maze:set_wall(wall.row, wall.col, wall.side, not up)
  end
  flip()
  return flip
end

---Trades a wall for an opening of the same room, which reroutes more than it cuts off.
---@return function? undo
function Layout:swap_walls()
  local walls, maze = self.rng:pick(self.rooms).walls, self.maze
  local one, other = self.rng:pick(walls), self.rng:pick(walls)
  if
    maze:has_wall(one.row, one.col, one.side) ~= maze:has_wall(other.row, other.col, other.side)
  then
    local first, second = self:toggle(one), self:toggle(other)
    return function()
      first()
      second()
    end
  end
end

---@return function? undo
function Layout:move_piece()
  local piece = self.rng:pick(self.pieces)
  local from, to = assert(piece.at), self.rng:pick(piece.places)
  if not to.piece then
    put(self.maze, piece, to)
    return function()
      put(self.maze, piece, from)
    end
  end
end

---@return function undo
function Layout:change_value()
  local fill, room = self.rng:pick(self.fills), self.rng:pick(self.rooms)
  local old = self.maze:mark_value(fill.name, room.row, room.col)
  self.maze:mark(fill.name, room.row, room.col, { value = self.rng:pick(fill.values) })
  return function()
    self.maze:mark(fill.name, room.row, room.col, { value = old })
  end
end

---@return function? undo nil if it changed nothing
function Layout:edit()
  local roll = self.rng:integer(1, 8)
  if roll == 1 or not (self.has_walls or self.fills[1]) then
    return self:move_piece()
  elseif self.fills[1] and (roll <= 4 or not self.has_walls) then
    return self:change_value()
  end
  return roll % 2 == 0 and self:toggle(self.rng:pick(self.walls)) or self:swap_walls()
end

---@param self mazekit.Layout
local function list_places(self)
  local by_id = {}
  for row, col in self.maze:rooms() do
    local room = { row = row, col = col, walls = {} }
    self.rooms[#self.rooms + 1], by_id[core.room_id(self.maze, row, col)] = room, room
    for other_row, other_col, _, side in self.maze:neighbors(row, col) do
      local earlier = by_id[core.room_id(self.maze, other_row, other_col)]
      if earlier then
        local wall = { row = row, col = col, side = side }
        for _, list in ipairs { self.walls, room.walls, earlier.walls } do
          list[#list + 1] = wall
        end
      end
    end
  end
end

---@param self mazekit.Layout
---@param name string
---@param wanted any a count, or a list of values
local function add_marks(self, name, wanted)
  local label = "marks." .. name
  if type(wanted) ~= "table" then
    wanted = { count = wanted }
  end
  for key in pairs(wanted) do
    if type(key) ~= "number" then
      check.options({ [key] = true }, { "count", "wall", "everywhere" }, label .. " field")
    end
  end
  if wanted.everywhere then
    if not wanted[1] or wanted.wall or wanted.count then
      check.bad(wanted, label, "with everywhere, a list of values for rooms")
    end
    self.fills[#self.fills + 1] = { name = name, values = wanted }
    return
  end
  local places = wanted.wall and self.walls or self.rooms
  local count = check.integer(wanted.count == nil and #wanted or wanted.count, label, 0)
  for index = 0, math.min(count, #places + 1) - 1 do
    local value = wanted[#wanted > 0 and index % #wanted + 1 or 1]
    self.pieces[#self.pieces + 1] = { name = name, value = value, places = places }
  end
end

---Starts again from a random maze with some loops, and everything in a random place.
---@param seed integer
function Layout:scatter(seed)
  local maze, rng = self.maze, core.new_rng(seed, "draft")
  for _, piece in ipairs(self.pieces) do
    lift(maze, piece)
  end
  local loops = self.has_walls and 0.4 * rng:float() or 1
  for _, wall in ipairs(self.walls) do
    maze:set_wall(wall.row, wall.col, wall.side, true)
  end
  local carver = core.new_carver(maze, rng)
  for room, other in carver:shuffled_walls() do
    if not carver:join(room, other) and rng:float() < loops then
      carver:carve(room, other)
    end
  end
  carver:finish()
  for _, piece in ipairs(self.pieces) do
    local at = rng:pick(piece.places)
    while at.piece do
      at = rng:pick(piece.places)
    end
    put(maze, piece, at)
  end
  for _, fill in ipairs(self.fills) do
    for _, room in ipairs(self.rooms) do
      maze:mark(fill.name, room.row, room.col, { value = rng:pick(fill.values) })
    end
  end
end

---@param maze mazekit.Maze
---@param marks table<string, any>
---@param has_walls boolean
---@param rng mazekit.Rng
---@return mazekit.Layout? layout not yet scattered
---@return string? message
return function(maze, marks, has_walls, rng)
  local self = { maze = maze, rng = rng, rooms = {}, walls = {}, fills = {}, has_walls = has_walls }
  list_places(setmetatable(self, Layout))
  self.pieces =
    { { field = "start", places = self.rooms }, { field = "goals", places = self.rooms } }
  for name in pairs(marks) do
    check.type(name, "name of a mark", "string")
  end
  for _, name in ipairs(tables.keys(marks)) do
    add_marks(self, name, marks[name])
  end
  local needed = { [self.rooms] = 0, [self.walls] = 0 }
  for _, piece in ipairs(self.pieces) do
    needed[piece.places] = needed[piece.places] + 1
    if needed[piece.places] > #piece.places then
      return nil, "the maze is too small for a start, a goal and the marks"
    end
  end
  return self
end
