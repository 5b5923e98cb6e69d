-- Makes a carved maze symmetric, whatever algorithm carved it.
--
-- It is Kruskal's algorithm over pairs of twin walls. The openings of the first half go first, so the
-- texture stays. Then come the other walls, at random, to join what the fold has cut apart. Only where
-- there is no other way does a pair make a loop.
local symmetry = require "mazekit.generation.symmetry"

---@param sets table<integer, integer> a union-find forest: each room's parent
---@param room integer
---@return integer root
local function find(sets, room)
  while sets[room] do
    sets[room] = sets[sets[room]] or sets[room]
    room = sets[room]
  end
  return room
end

---@param sets table<integer, integer>
---@param room integer
---@param other integer
local function unite(sets, room, other)
  room, other = find(sets, room), find(sets, other)
  sets[room] = room ~= other and other or nil
end

---@param walls fun(): integer?, integer
---@param twin mazekit.Twin
---@param list integer[] gets the two rooms of each wall that comes before its twin
local function list_leaders(walls, twin, list)
  for room, other in walls do
    if symmetry.leads(twin, room, other) then
      list[#list + 1], list[#list + 2] = room, other
    end
  end
end

---@param carver mazekit.Carver
---@param twin mazekit.Twin
return function(carver, twin)
  local sets, walls = {}, {}
  list_leaders(carver:shuffled_openings(), twin, walls)
  list_leaders(carver:shuffled_walls(), twin, walls)
  local is_open, is_crossed = {}, false
  for _, allows_loops in ipairs { false, true } do
    for index = 1, #walls, 2 do
      local room, other = walls[index], walls[index + 1]
      local a, b = find(sets, room), find(sets, other)
      local twin_a, twin_b = find(sets, twin(room)), find(sets, twin(other))
      local is_own_twin = select(2, symmetry.leads(twin, room, other))
      local joins_twice = not is_own_twin
        and (a == twin_a and b == twin_b or a == twin_b and b == twin_a)
      -- Two parts that each cross the middle could be joined only by a loop.
      local crosses = is_own_twin and a == twin_b
      if a ~= b and (allows_loops or not (joins_twice or crosses and is_crossed)) then
        is_crossed = is_crossed or crosses
        unite(sets, a, b)
        unite(sets, twin_a, twin_b)
        is_open[index] = true
      end
    end
  end
  for index = 1, #walls, 2 do
    local change = is_open[index] and carver.carve or carver.build
    change(carver, walls[index], walls[index + 1])
    change(carver, twin(walls[index]), twin(walls[index + 1]))
  end
end
