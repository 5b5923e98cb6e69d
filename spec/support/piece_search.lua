-- What `explore` must find under pieces, by a plain search in Lua that remembers no answer and prunes nothing.
local tables = require "mazekit.base.tables"

local State = {}
State.__index = State

local function before(a, b)
  return a.row < b.row or a.row == b.row and a.col < b.col
end

local function put(state, piece, rooms)
  table.sort(rooms, before)
  piece.rooms, piece.row, piece.col, piece.marks = rooms, rooms[1].row, rooms[1].col, {}
  for _, at in ipairs(rooms) do
    for _, name in ipairs(state.maze:marks_at(at.row, at.col)) do
      piece.marks[name] = true
    end
  end
  return piece
end

local function copy_of(maze, pieces)
  local state = setmetatable({ maze = maze, list = {}, offers = {} }, State)
  for index, piece in ipairs(pieces) do
    state.list[index] = put(state, { kind = piece.kind }, tables.copy(piece.rooms))
  end
  return state
end

local function name_of(pieces)
  local names = {}
  for index, piece in ipairs(pieces) do
    names[index] = piece.kind
    for _, at in ipairs(piece.rooms) do
      names[index] = names[index] .. " " .. at.row .. "," .. at.col
    end
  end
  table.sort(names)
  return table.concat(names, ";")
end

local function covers(rooms, row, col)
  for _, at in ipairs(rooms) do
    if at.row == row and at.col == col then
      return true
    end
  end
end

local function shifted(maze, piece, side)
  local rooms = {}
  for index, at in ipairs(piece.rooms) do
    for row, col, open, toward in maze:neighbors(at.row, at.col) do
      local may_pass = open and toward == side and not (piece.rooms[2] and side:find "^link")
      rooms[index] = may_pass and { row = row, col = col } or rooms[index]
    end
    if not rooms[index] then
      return nil
    end
  end
  for _, at in ipairs(rooms) do
    for row, col, open, toward in maze:neighbors(at.row, at.col) do
      local back = maze:side_toward(row, col, at.row, at.col)
      local is_wall = not open and not toward:find "^link" and maze:has_wall(row, col, back)
      if is_wall and covers(rooms, row, col) then
        return nil
      end
    end
  end
  table.sort(rooms, before)
  return rooms
end

function State:at(row, col)
  for _, piece in ipairs(self.list) do
    if covers(piece.rooms, row, col) then
      return piece
    end
  end
end

function State:ahead(piece, side)
  for _, at in ipairs(piece.kind and shifted(self.maze, piece, side) or {}) do
    local other = self:at(at.row, at.col)
    if other and other ~= piece then
      return other
    end
  end
end

function State:step(piece, side)
  local rooms = piece.kind and shifted(self.maze, piece, side)
  local here = name_of { { kind = "", rooms = piece.rooms } }
  if not rooms or piece.side == side and piece.began == here or self:ahead(piece, side) then
    return false
  end
  piece.began, piece.side = piece.side == side and piece.began or here, side
  return put(self, piece, rooms) ~= nil
end

function State:pieces(kind)
  local found = {}
  for _, piece in ipairs(self.list) do
    found[#found + 1] = piece.kind == kind and piece or nil
  end
  table.sort(found, before)
  return found
end

function State:find(kind)
  return self:pieces(kind)[1]
end

function State:add(kind, row, col)
  if self.maze:has_room(row, col) and not (self.maze:is_solid(row, col) or self:at(row, col)) then
    self.list[#self.list + 1] = put(self, { kind = kind }, { { row = row, col = col } })
    return self.list[#self.list]
  end
end

function State:remove(piece)
  table.remove(self.list, tables.find(self.list, piece))
  piece.kind = nil
  return true
end

function State.become(_, piece, kind)
  piece.kind = kind
  return true
end

function State:offer(cost)
  local picked, usual = self.picked, 1
  for _, at in
    ipairs(picked and picked.kind and name_of { picked } ~= self.was and picked.rooms or {})
  do
    usual = math.max(usual, self.maze:cost(at.row, at.col))
  end
  self.offers[#self.offers + 1] =
    { pieces = copy_of(self.maze, self.list).list, cost = cost or usual }
end

local function offers_of(maze, pieces, rule, index, side)
  local state = copy_of(maze, pieces)
  state.picked, state.was = state.list[index], index and name_of { state.list[index] }
  local result = rule(state, index and state.picked or side, side)
  if result then
    state:offer(result ~= true and result or nil)
  end
  local cheapest, own = {}, name_of(pieces)
  for _, offer in ipairs(state.offers) do
    local name = name_of(offer.pieces)
    local is_better = name ~= own and not (cheapest[name] and cheapest[name].cost <= offer.cost)
    cheapest[name] = is_better and offer or cheapest[name]
  end
  return cheapest
end

local function moves_from(maze, rules, pieces, sides)
  local offers, moves = { rules.waits and { pieces = pieces, cost = 1 } or nil }, {}
  for index = 0, #pieces do
    local piece = pieces[index]
    local rule = piece and rules.pieces[piece.kind] or not piece and rules.together
    for _, side in ipairs(not rule and {} or piece and maze:sides(piece.row, piece.col) or sides) do
      for _, offer in pairs(offers_of(maze, pieces, rule, piece and index, side)) do
        offers[#offers + 1] = offer
      end
    end
  end
  for _, offer in ipairs(offers) do
    local state = copy_of(maze, offer.pieces)
    if
      not (rules.reply and rules.reply(state) == false) and name_of(state.list) ~= name_of(pieces)
    then
      moves[#moves + 1] = { pieces = state.list, name = name_of(state.list), cost = offer.cost }
    end
  end
  return moves
end

local function is_won(maze, rules, pieces)
  local state = copy_of(maze, pieces)
  if type(rules.wins) == "function" then
    return rules.wins(state)
  end
  for kind, home in pairs(rules.wins) do
    for _, piece in ipairs(state:pieces(kind)) do
      if not piece.marks[home] then
        return false
      end
    end
    if home and not state:find(kind) then
      return false
    end
  end
  return true
end

local function list_sides(maze)
  local seen = {}
  for row, col in maze:rooms() do
    for _, side in ipairs(maze:sides(row, col)) do
      seen[side] = true
    end
  end
  return tables.keys(seen)
end

-- The least cost to a win from each node, by relaxing until nothing changes.
local function measure(nodes)
  repeat
    local changed = false
    for index = #nodes, 1, -1 do
      local node = nodes[index]
      for _, move in ipairs(node.moves) do
        if move.to.left + move.cost < node.left then
          node.left, changed = move.to.left + move.cost, true
        end
      end
    end
  until not changed
end

local function count_solutions(node)
  if not node.count then
    local count = node.is_won and 1 or 0
    node.count = math.huge -- if it is met again on the way, free moves form a loop
    for _, move in ipairs(node.moves) do
      count = count + (move.to.left + move.cost == node.left and count_solutions(move.to) or 0)
    end
    node.count = count
  end
  return node.count
end

-- Nothing if there are over `most` positions.
return function(maze, rules, pieces, most)
  local first = { pieces = copy_of(maze, pieces).list }
  local nodes, named, sides = { first }, { [name_of(first.pieces)] = first }, list_sides(maze)
  for _, node in ipairs(nodes) do
    node.is_won = is_won(maze, rules, node.pieces)
    node.left = node.is_won and 0 or math.huge
    node.moves = node.is_won and {} or moves_from(maze, rules, node.pieces, sides)
    for _, move in ipairs(node.moves) do
      nodes[#nodes + 1] = not named[move.name] and { pieces = move.pieces } or nil
      named[move.name] = named[move.name] or nodes[#nodes]
      move.to = named[move.name]
    end
    if #nodes > most then
      return nil
    end
  end
  measure(nodes)
  local facts = { states = #nodes, traps = 0, cost = first.left < math.huge and first.left or nil }
  for _, node in ipairs(nodes) do
    facts.traps = facts.traps + (node.left == math.huge and 1 or 0)
  end
  facts.solutions = facts.cost and count_solutions(first) or 0
  return facts
end
