-- Turns the engine's moves, which list what changed, into moves that hold the whole state.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local lineup = require "mazekit.pieces.lineup"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

---A move under [pieces](pieces.md). Its `row` and `col` are where the piece that was picked ends, or if
---none was picked, the one whose steps make up the path. The states of one path share the
---pieces that did not change.
---@class mazekit.PieceMove: mazekit.Move
---@field piece? integer the id of the piece that was picked
---@field from mazekit.PlacedPiece that piece, or the path's, before the move
---@field stop integer which of that piece's moves toward this side it is, in the order of the offers
---@field changed integer[] the ids of all the pieces that it moved, changed, added or removed
---@field wins boolean
---@field before mazekit.PlacedPiece[] the state before it
---@field state mazekit.PlacedPiece[] the state after it
---@field text? string from the rules' `notation`; or in words, if several pieces can be picked

---@class mazekit.Reel
---@field rules mazekit.PieceRules
---@field maze mazekit.Maze
---@field state mazekit.PlacedPiece[]
---@field lead mazekit.PlacedPiece as it was last seen
---@field ids table<integer, integer> by the engine's
---@field highest_id integer
---@field has_choice boolean

---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param state mazekit.PlacedPiece[]
---@return mazekit.Reel
local function new_reel(rules, maze, state)
  local reel = { rules = rules, maze = maze, state = state, ids = {}, highest_id = 0 }
  for index, piece in ipairs(state) do
    reel.ids[index - 1], reel.highest_id = piece.id, math.max(reel.highest_id, piece.id)
  end
  reel.lead, reel.has_choice =
    state[lineup.lead(rules, state)], lineup.movers(rules, state)[2] ~= nil
  return reel
end

---@param reel mazekit.Reel
---@param change table the engine's
---@return integer id
local function apply(reel, change)
  if not reel.ids[change.id] then
    reel.highest_id = reel.highest_id + 1
    reel.ids[change.id] = reel.highest_id
  end
  local id, rooms = reel.ids[change.id], {}
  local old, index = lineup.find(reel.state, id)
  for place, room in ipairs(change) do
    local row, col = core.position(reel.maze, room)
    rooms[place] = { row = row, col = col }
  end
  if not rooms[1] then
    table.remove(reel.state, index)
    return id
  end
  local kind = reel.rules.kinds[change.kind + 1]
  local piece = { kind = kind, id = id, row = rooms[1].row, col = rooms[1].col, rooms = rooms }
  piece.value = old and old.value
  reel.state[index or #reel.state + 1] = piece
  reel.lead = id == reel.lead.id and piece or reel.lead
  return id
end

---@param piece mazekit.PlacedPiece
---@return string
local function name_of(piece)
  return type(piece.value) == "string" and piece.kind .. " " .. piece.value or piece.kind
end

---Such as "robot (2, 0) east". It gives rooms only where the move would otherwise be in doubt.
---@param move mazekit.PieceMove
---@return string
local function in_words(move)
  local name, has_twin = name_of(move.from), false
  for _, piece in ipairs(move.before) do
    has_twin = has_twin or piece ~= move.from and name_of(piece) == name
  end
  local subject = move.piece
    and name .. (has_twin and " " .. words.position(move.from) or "") .. " "
  return (subject or "")
    .. (move.side or "wait")
    .. (move.stop > 1 and " to " .. words.position(move) or "")
end

---@param reel mazekit.Reel
---@param played table the engine's move
---@return mazekit.PieceMove
local function advance(reel, played)
  local picked = lineup.find(reel.state, reel.ids[played.id])
  local move = tables.pick(played, { "side", "cost", "steps", "wins" })
  move.piece, move.from, move.stop = picked and picked.id, picked or reel.lead, played.stop + 1
  move.before, reel.state, move.changed = reel.state, tables.join(reel.state), {}
  for _, change in ipairs(played) do
    local id = apply(reel, change)
    move.changed[#move.changed + 1] = not tables.find(move.changed, id) and id or nil
  end
  local mover = picked and (lineup.find(reel.state, picked.id) or picked) or reel.lead
  move.row, move.col, move.state = mover.row, mover.col, reel.state
  move.text = reel.rules.notation
    and check.optional(reel.rules.notation(move) or nil, "result of notation", "string")
  return move
end

---@class mazekit.plan
local plan = {}

---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param state mazekit.PlacedPiece[] at the start
---@param played table the engine's moves, one after another, and their path
---@return mazekit.Path
function plan.path(rules, maze, state, played)
  local reel, moves = new_reel(rules, maze, state), {}
  local needs_words, is_notated = reel.has_choice, true
  for index, move in ipairs(played) do
    moves[index] = advance(reel, move)
    needs_words = needs_words or move.stop > 0 or move.id > 0 and moves[index].from.kind ~= "player"
    is_notated = is_notated and moves[index].text ~= nil
  end
  for _, move in ipairs(is_notated and {} or moves) do
    move.text = needs_words and in_words(move) or nil
  end
  core.set_moves(played.path, moves)
  return played.path
end

---@param rules mazekit.PieceRules
---@param maze mazekit.Maze
---@param state mazekit.PlacedPiece[]
---@param played table the engine's moves, each from that state
---@return mazekit.PieceMove[]
function plan.choices(rules, maze, state, played)
  local moves = {}
  for index, move in ipairs(played) do
    moves[index] = advance(new_reel(rules, maze, state), move)
  end
  return moves
end

---How often a solution turns from one task to another: to other pieces, or to another side. The player's
---walks between do not count. It is the usual measure of a Sokoban level, there called box lines.
---@param path mazekit.Path
---@return integer
function plan.count_tasks(path)
  local count, last = 0, nil
  for _, move in ipairs(path.moves) do
    ---@cast move mazekit.PieceMove
    local is_walk = move.from.kind == "player" and #move.changed == 1
    local task = not is_walk and tostring(move.side) .. table.concat(move.changed, " ") or nil
    count, last = count + (task and task ~= last and 1 or 0), task
  end
  return count
end

return plan
