-- What `explore` must find, by a plain search in Lua that remembers no answer.
local tables = require "mazekit.base.tables"

local function room_of(maze, row, col)
  local room = { row = row, col = col, marks = {}, exits = {}, goal = false, maze = maze }
  for _, name in ipairs(maze:marks_at(row, col)) do
    room.marks[name] = maze:mark_value(name, row, col)
  end
  for _, _, open, side in maze:neighbors(row, col) do
    room.exits[side] = open or nil
  end
  for _, goal in ipairs(maze.goals) do
    room.goal = room.goal or (goal.row == row and goal.col == col)
  end
  return room
end

local function steps_from(maze, at, waits)
  local from, steps = room_of(maze, at.row, at.col), {}
  for row, col, open, side in maze:neighbors(at.row, at.col) do
    local step = { side = side, open = open, from = from, to = room_of(maze, row, col), marks = {} }
    step.sealed, step.maze = maze:is_sealed(at.row, at.col, side), maze
    for _, name in ipairs(maze:marks_at(at.row, at.col, side)) do
      step.marks[name] = maze:mark_value(name, at.row, at.col, side)
    end
    steps[#steps + 1] = step
  end
  steps[#steps + 1] = waits
      and { open = true, sealed = false, from = from, to = from, marks = {}, maze = maze }
    or nil
  return steps
end

local function name_of(spot)
  local parts = {}
  for key, value in pairs(spot.state) do
    parts[#parts + 1] = ("%s=%s %s"):format(tostring(key), type(value), tostring(value))
  end
  table.sort(parts)
  return spot.row .. "," .. spot.col .. " " .. table.concat(parts, ";")
end

local function take(rules, spot, step)
  local state = tables.copy(spot.state)
  local opens = rules.opens and rules.opens(state, step)
  if opens ~= nil then
    step.open = opens
  end
  local cost = rules.move(state, step)
  return cost and { row = step.to.row, col = step.to.col, state = state },
    cost == true and 1 or cost
end

local function follow(maze, rules, from, first)
  local spot, total = take(rules, from, first)
  local seen = {}
  while spot and spot.state.going do
    local following, cost
    for _, step in ipairs(steps_from(maze, spot)) do
      if step.side == spot.state.going then
        following, cost = take(rules, spot, step)
      end
    end
    if seen[name_of(spot)] or not (following or rules.slides) then
      return nil
    end
    seen[name_of(spot)] = true
    spot.state.going = following and spot.state.going or nil
    spot, total = following or spot, total + (following and cost or 0)
  end
  return spot, total
end

local function build_graph(maze, rules)
  local state = type(rules.state) == "function" and rules.state(maze, maze.start) or rules.state
  local nodes = { { row = maze.start.row, col = maze.start.col, state = state or {} } }
  local named = { [name_of(nodes[1])] = nodes[1] }
  for _, node in ipairs(nodes) do
    local room = room_of(maze, node.row, node.col)
    node.won, node.moves =
      rules.wins and rules.wins(node.state, room) or not rules.wins and room.goal, {}
    for _, step in ipairs(node.won and {} or steps_from(maze, node, rules.waits)) do
      local spot, cost = follow(maze, rules, node, step)
      if spot and not named[name_of(spot)] then
        nodes[#nodes + 1], named[name_of(spot)] = spot, spot
      end
      node.moves[#node.moves + 1] = spot and { to = named[name_of(spot)], cost = cost } or nil
    end
  end
  return nodes
end

-- Bellman and Ford's way: each node's least cost to a win.
local function settle(nodes)
  repeat
    local changed = false
    for index = #nodes, 1, -1 do
      local node = nodes[index]
      local least = node.won and 0 or math.huge
      for _, move in ipairs(node.moves) do
        least = math.min(least, move.cost + (move.to.left or math.huge))
      end
      changed, node.left = changed or least ~= node.left, least
    end
  until not changed
end

local function count_ways(node)
  if not node.ways then
    local ways = node.won and 1 or 0
    node.ways = math.huge -- for whoever comes round to it again
    for _, move in ipairs(node.moves) do
      ways = ways + (move.cost + move.to.left == node.left and count_ways(move.to) or 0)
    end
    node.ways = ways
  end
  return node.ways
end

-- Takes a definition of rules. Returns the facts, and every node with its cost `left`.
return function(maze, rules)
  local nodes = build_graph(maze, rules)
  settle(nodes)
  local facts = { states = #nodes, traps = 0, solutions = 0 }
  for _, node in ipairs(nodes) do
    facts.traps = facts.traps + (node.left == math.huge and 1 or 0)
  end
  if nodes[1].left < math.huge then
    facts.cost, facts.solutions = nodes[1].left, count_ways(nodes[1])
  end
  return facts, nodes
end
