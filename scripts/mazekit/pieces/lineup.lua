-- Where the pieces are: at first, after a move, and as a player sees them.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

local MOST_PIECES = 255

---A piece, outside the rules' own functions. Under [pieces](pieces.md), a state is a list of these.
---@class mazekit.PlacedPiece: mazekit.Position
---@field kind string
---@field id integer which it keeps as it moves
---@field rooms mazekit.Position[] in reading order; `row` and `col` are those of the first
---@field value? any of the marks that placed it

---@class mazekit.lineup
local lineup = {}

---@param a mazekit.Position
---@param b mazekit.Position
---@return boolean
function lineup.comes_first(a, b)
  return a.row < b.row or a.row == b.row and a.col < b.col
end

---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param kind string
---@return table[] pieces with no ids, in reading order
function lineup.marked(rules, maze, kind)
  local marks, pieces, by_value = {}, {}, {}
  for _, mark in ipairs(kind ~= "player" and maze:marks(kind) or {}) do
    marks[#marks + 1] = not mark.side and mark or nil
  end
  table.sort(marks, lineup.comes_first)
  for _, mark in ipairs(marks) do
    local key = mark.value == nil or mark.value
    local piece = rules.is_rigid[kind] and by_value[key] or nil
    if not piece then
      piece = { kind = kind, row = mark.row, col = mark.col, value = mark.value, rooms = {} }
      pieces[#pieces + 1], by_value[key] = piece, piece
    end
    piece.rooms[#piece.rooms + 1] = { row = mark.row, col = mark.col }
  end
  return pieces
end

---The player at the start, and the others at their marks.
---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param start mazekit.Position
---@return mazekit.PlacedPiece[]
function lineup.first(rules, maze, start)
  local at = { row = start.row, col = start.col }
  local player = { kind = "player", row = at.row, col = at.col, rooms = { at } }
  local pieces = { rules.pieces.player ~= nil and player or nil }
  for _, kind in ipairs(rules.kinds) do
    pieces = tables.join(pieces, lineup.marked(rules, maze, kind))
  end
  for id, piece in ipairs(pieces) do
    piece.id = id
  end
  if not pieces[1] then
    check.fail("the maze has no pieces: no room is marked " .. table.concat(rules.kinds, " or "))
  end
  return pieces
end

---@param maze mazekit.Maze
---@param piece table
---@param taken table<integer, string> the kind in each room
---@return mazekit.Position[]
local function check_rooms(maze, piece, taken)
  local rooms = {}
  for index, at in ipairs(check.optional(piece.rooms, "rooms of a piece", "table") or { piece }) do
    check.type(at, "room of a piece", "table")
    if not check.forward(maze.has_room, maze, at.row, at.col) then
      check.fail(("bad state: a %s is outside the maze"):format(piece.kind))
    end
    local id = core.room_id(maze, at.row, at.col)
    rooms[index] = { row = at.row, col = at.col }
    if taken[id] then
      local cause = "two pieces are in the room %s: a %s and a %s"
      check.fail(cause:format(words.position(at), taken[id], piece.kind))
    end
    taken[id] = piece.kind
  end
  if not rooms[1] then
    check.bad(piece.rooms, "rooms of a piece", "one or more")
  elseif rooms[2] and maze.shape ~= "square" and maze.shape ~= "hex" then
    local cause = "a %s of several rooms needs a square or hex maze, and this one is %s"
    check.fail(cause:format(piece.kind, maze.shape))
  end
  table.sort(rooms, lineup.comes_first)
  if (piece.row or rooms[1].row) ~= rooms[1].row or (piece.col or rooms[1].col) ~= rooms[1].col then
    check.fail(("bad state: a %s's row and col are not those of its first room"):format(piece.kind))
  end
  return rooms
end

---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param state any in which a piece needs only its kind, and its room or rooms
---@return mazekit.PlacedPiece[] copy
function lineup.check(rules, maze, state)
  if #check.type(state, "state", "table") == 0 then
    check.bad(state, "state", 'a list of pieces, such as { { kind = "box", row = 0, col = 2 } }')
  elseif #state > MOST_PIECES then
    check.fail(("%d pieces are past the limit of %d"):format(#state, MOST_PIECES))
  end
  local pieces, taken, ids = {}, {}, {}
  for index, given in ipairs(state) do
    local kind = check.type(given, "piece", "table").kind
    if rules.pieces[kind] == nil then
      check.choice(kind, "kind of a piece", rules.kinds)
    end
    local id, rooms = check.integer(given.id or index, "id", 1), check_rooms(maze, given, taken)
    ids[id] = not ids[id] or check.bad(id, "id", "a different one for each piece")
    pieces[index] = { kind = kind, id = id, value = given.value, rooms = rooms }
    pieces[index].row, pieces[index].col = rooms[1].row, rooms[1].col
  end
  return pieces
end

---@param pieces mazekit.PlacedPiece[]
---@param id? integer
---@return mazekit.PlacedPiece? piece
---@return integer? index
function lineup.find(pieces, id)
  for index, piece in ipairs(pieces) do
    if piece.id == id then
      return piece, index
    end
  end
end

---@param rules mazekit.PieceRules
---@param pieces mazekit.PlacedPiece[]
---@return mazekit.PlacedPiece[] those that a player may pick
function lineup.movers(rules, pieces)
  local movers = {}
  for _, piece in ipairs(pieces) do
    movers[#movers + 1] = rules.pieces[piece.kind] and piece or nil
  end
  return movers
end

---The piece whose steps are a solution's path: the player, or else one that has somewhere to go.
---@param rules mazekit.PieceRules
---@param pieces mazekit.PlacedPiece[]
---@return integer index
function lineup.lead(rules, pieces)
  local lead
  for index, piece in ipairs(pieces) do
    if piece.kind == "player" then
      return index
    end
    lead = lead or rules.aims[piece.kind] and index or nil
  end
  return lead or 1
end

---@param rules mazekit.PieceRules
---@param pieces mazekit.PlacedPiece[]
---@param maze mazekit.Maze
---@return table[] marks the maze's, with those of the pieces where they are now
function lineup.marks(rules, pieces, maze)
  local marks = {}
  for _, mark in ipairs(maze:marks()) do
    marks[#marks + 1] = (mark.side or rules.pieces[mark.name] == nil) and mark or nil
  end
  for _, piece in ipairs(pieces) do
    for _, at in ipairs(piece.kind ~= "player" and piece.rooms or {}) do
      marks[#marks + 1] =
        { name = piece.kind, row = at.row, col = at.col, value = piece.value, piece = piece.id }
    end
  end
  return marks
end

return lineup
