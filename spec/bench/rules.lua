-- Keys and doors: the rules in Lua, against searches written for keys alone, in C and in Lua.
local harness = require "harness"
local mazekit = require "mazekit"
local workloads = require "workloads"

local SIDE = 200
local SIDES = { north = 0, east = 1, south = 2, west = 3 }

-- The maze, and a bit for each key by room, and for each door by room and side.
local function lay_out(count)
  local maze = workloads.maze("braided", SIDE):place "corners"
  local rng, keys, doors = mazekit.rng(1), {}, {}
  for index = 0, SIDE * SIDE - 1 do
    keys[index + 1] = 0
    table.move({ 0, 0, 0, 0 }, 1, 4, 4 * index + 1, doors)
  end
  for value = 1, count do
    local row, col = rng:integer(1, SIDE - 2), rng:integer(1, SIDE - 2)
    maze:mark("key", row, col, { value = value })
    keys[row * SIDE + col + 1] = 1 << value - 1
    row, col = rng:integer(1, SIDE - 2), rng:integer(1, SIDE - 2)
    maze:mark("door", row, col, { side = "east", value = value })
    local room = row * SIDE + col
    doors[4 * room + SIDES.east + 1], doors[4 * room + 4 + SIDES.west + 1] =
      1 << value - 1, 1 << value - 1
  end
  return maze, keys, doors
end

-- Careful Lua: flat arrays of integers, and lists of ways made beforehand.
local function prepare_lua_search(maze, keys, doors)
  local size, ways = SIDE * SIDE, {}
  for row, col in maze:rooms() do
    local room, list = row * SIDE + col, {}
    for to_row, to_col, open, side in maze:neighbors(row, col) do
      local door = doors[4 * room + SIDES[side] + 1]
      if open or door ~= 0 then
        table.move({ to_row * SIDE + to_col + 1, door }, 1, 2, #list + 1, list)
      end
    end
    ways[room + 1] = list
  end
  return function(count)
    local seen, queue, head, tail = {}, { 1 }, 1, 1
    for state = 1, size << count do
      seen[state] = state == 1
    end
    while head <= tail do
      local held, room = (queue[head] - 1) // size, (queue[head] - 1) % size + 1
      local list = ways[room]
      head = head + 1
      for index = 1, room == size and 0 or #list, 2 do
        local to, door = list[index], list[index + 1]
        local state = (held | keys[to]) * size + to
        if held & door == door and not seen[state] then
          tail = tail + 1
          seen[state], queue[tail] = true, state
        end
      end
    end
    return tail
  end
end

-- Where nothing wins, `solve` too goes through every state. It then does what the rivals do, while
-- `explore` also keeps the moves, and finds the traps.
local function keys_and_doors()
  -- stylua: ignore
  harness.heading("Keys and doors, 200 x 200 braided, ms for every state",
    "keys", "states", "solve", "explore", "C for keys", "Lua for keys", "solve's time vs C",
    "explore's time vs C", "Lua's time vs solve", "Lua's time vs explore", "bytes a state vs 24")
  local never =
    mazekit.rules.combine(mazekit.rules.keys, mazekit.rules.new { wins = function() end })
  for _, count in ipairs { 4, 8 } do
    local maze, keys, doors = lay_out(count)
    local plain, in_lua = workloads.plain(maze), prepare_lua_search(maze, keys, doors)
    local buffers = plain:keys(count, keys, doors)
    local facts, states, steps, lua_states
    -- stylua: ignore
    local solve, explore, c = harness.race(count == 4 and 15 or 5, {
      function() assert(not maze:solve { rules = never }) end,
      function() facts = maze:explore { rules = mazekit.rules.keys } end,
      function() states, steps = plain:with_keys(buffers) end,
    })
    -- stylua: ignore
    local lua = harness.time(function() lua_states = in_lua(count) end)
    assert(facts.states == states and lua_states == states, "the answers differ")
    assert(facts.cost == steps, "the answers differ")
    -- stylua: ignore
    harness.row(count, states, solve * 1e3, explore * 1e3, c * 1e3, lua * 1e3,
      harness.at_most(1.5, solve / c), harness.at_most(1.5, explore / c),
      harness.at_least(10, lua / solve), harness.at_least(10, lua / explore),
      harness.at_most(1, facts.bytes / states / 24))
  end
end

local function puzzles()
  -- stylua: ignore
  harness.heading("Designed puzzles, 9 x 9, over 5 seeds",
    "kind", "mean par", "slowest, ms", "slowest vs 2 s")
  for _, kind in ipairs { "keys", "ice", "no_left_turn", "jumps", "minotaur" } do
    local most, pars = 0, 0
    for seed = 1, 5 do
      local seconds = harness.time(function()
        pars = pars + assert(mazekit.puzzles[kind] { rows = 9, cols = 9, seed = seed }).par
      end)
      most = math.max(most, seconds)
    end
    harness.row(kind, pars / 5, most * 1e3, harness.at_most(1, most / 2))
  end
end

local function winding()
  -- stylua: ignore
  harness.heading("Winding shortcut puzzles, 15 x 15, over 10 seeds",
    "powers", "slowest, ms", "mean par vs the straight distance")
  for _, case in ipairs { { powers = 1, target = 2.5 }, { powers = 3, target = 1.5 } } do
    local most, pars = 0, 0
    for seed = 1, 10 do
      local request = { rows = 15, cols = 15, powers = case.powers, seed = seed, winding = true }
      local seconds = harness.time(function()
        pars = pars + assert(mazekit.puzzles.shortcut(request)).par
      end)
      most = math.max(most, seconds)
    end
    harness.row(case.powers, most * 1e3, harness.at_least(case.target, pars / 10 / 28))
  end
end

return function()
  keys_and_doors()
  puzzles()
  winding()
end
