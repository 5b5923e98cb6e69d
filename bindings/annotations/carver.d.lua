---@meta

---@class mazekit.Change: mazekit.Position
---@field kind "carve"|"build"|"cut"
---@field side? string none for a room cut away

---What generators and passes are written in. Rooms are ids here, counted from 0 row by row. No
---method crosses the border, a seal or a mask, and one that finds no room returns nil. Carving
---visits both rooms, except where noted.
---@class mazekit.Carver
---@field maze mazekit.Maze
---@field rng mazekit.Rng the only source of chance that keeps a seed's maze the same
local Carver = {}

---The id of a position.
---
---Example: `local room = carver:room(1, 2)`
---@param row integer
---@param col integer
---@return integer room
function Carver:room(row, col) end

---The position of an id.
---
---Example: `local row, col = carver:position(5)`
---@param room integer
---@return integer row
---@return integer col
function Carver:position(room) end

---The rooms that carving could join to one.
---
---Example: `print(#carver:neighbors(0))`
---@param room integer
---@return integer[] rooms
function Carver:neighbors(room) end

---How many of a room's sides are open.
---
---Example: `local is_dead_end = carver:count_openings(0) == 1`
---@param room integer
---@return integer
function Carver:count_openings(room) end

---Iterates over the sets of rooms that carving could connect, giving a random room of each.
---
---Example: `for start in carver:pieces() do carver:walk(start) end`
---@return fun(): room: integer, size: integer
function Carver:pieces() end

---Counts a room as visited.
---
---Example: `carver:visit(0)`
---@param room integer
function Carver:visit(room) end

---Whether a room has been visited.
---
---Example: `print(carver:visited(0))`
---@param room integer
---@return boolean
function Carver:visited(room) end

---Iterates over the rooms that are still unvisited when it comes to them.
---
---Example: `for room in carver:unvisited() do carver:attach(room) end`
---@return fun(): room: integer
function Carver:unvisited() end

---Opens the wall between two rooms.
---
---Example: `carver:carve(0, 1)`
---@param room integer
---@param other integer
---@return boolean done false if they share none, or it is sealed
function Carver:carve(room, other) end

---Closes the way between two rooms.
---
---Example: `carver:build(0, 1)`
---@param room integer
---@param other integer
---@return boolean done false as for `carve`
function Carver:build(room, other) end

---Removes a room, as a mask does.
---
---Example: `carver:cut(0)`
---@param room integer
function Carver:cut(room) end

---Carves to a random unvisited neighbor.
---
---Example: `local tip = carver:grow(0)`
---@param room integer
---@return integer? neighbor
function Carver:grow(room) end

---Carves to a random visited neighbor.
---
---Example: `carver:attach(1)`
---@param room integer
---@return integer? neighbor
function Carver:attach(room) end

---Opens any of a room's walls at random. It visits nothing.
---
---Example: `carver:breach(0)`
---@param room integer
---@return integer? neighbor
function Carver:breach(room) end

---Grows from room to room until it is stuck.
---
---Example: `local stuck = carver:walk(0)`
---@param room integer
---@return integer room where it ended
function Carver:walk(room) end

---The most recently visited room that has an unvisited neighbor.
---
---Example: `local room = carver:backtrack()`
---@return integer? room
function Carver:backtrack() end

---The first unvisited room beside a visited one, scanning by rows.
---
---Example: `local room = carver:hunt()`
---@return integer? room
function Carver:hunt() end

---Attaches a random unvisited room that is beside a visited one.
---
---Example: `carver:visit(0) repeat until not carver:spread()`
---@return integer? room
function Carver:spread() end

---Moves at random, through walls, until it enters an unvisited room. It carves only that last step.
---
---Example: `local room = carver:wander(0)`
---@param room integer
---@return integer room the one entered
function Carver:wander(room) end

---Moves at random until it meets a visited room, and carves its way there without the loops.
---
---Example: `carver:visit(0) carver:erased_walk(5)`
---@param room integer
---@return integer? room the one met
function Carver:erased_walk(room) end

---Iterates over the standing inner walls in random order.
---
---Example: `for room, other in carver:shuffled_walls() do carver:join(room, other) end`
---@return fun(): room: integer, other: integer
function Carver:shuffled_walls() end

---Shuffles the standing inner walls, for `joins`. A carver has one such deal, so this ends any earlier one,
---and a later call of `shuffled_walls` or `shuffled_openings` ends this one.
---
---Example: `carver:shuffle_walls()`
function Carver:shuffle_walls() end

---Goes through the shuffled walls with `join`, until it has opened `count` of them. This and the next three
---give the same maze as a loop in Lua would, two to six times as fast. A count may be `math.huge`. Joining
---visits no room, so the other three make loops if they follow it.
---
---Example: `carver:shuffle_walls() carver:joins(10)`
---@param count integer
---@return integer opened fewer than `count` once the walls have run out
function Carver:joins(count) end

---Calls `spread` up to `count` times.
---
---Example: `carver:visit(0) carver:spreads(10)`
---@param count integer
---@return integer attached
function Carver:spreads(count) end

---Calls `backtrack`, and then `walk` from there, up to `count` times.
---
---Example: `carver:visit(0) carver:walks(3)`
---@param count integer
---@return integer walks
function Carver:walks(count) end

---Calls `erased_walk` on each unvisited room in turn, until `count` walks have arrived. Visit a room of
---each piece first.
---
---Example: `carver:visit(0) carver:erased_walks(3)`
---@param count integer
---@return integer walks
function Carver:erased_walks(count) end

---Iterates over the openings in random order.
---
---Example: `for room, other in carver:shuffled_openings() do print(room, other) end`
---@return fun(): room: integer, other: integer
function Carver:shuffled_openings() end

---Opens the wall between two rooms unless they are connected already. It visits neither.
---
---Example: `carver:join(0, 1)`
---@param room integer
---@param other integer
---@return boolean opened
function Carver:join(room, other) end

---Whether openings lead from one room to the other. Like `join` it is quick, but takes a pass over
---the maze after any other edit.
---
---Example: `print(carver:connected(0, 5))`
---@param room integer
---@param other integer
---@return boolean
function Carver:connected(room, other) end

---Changes how much the random choices favor going across.
---
---Example: `carver:set_bias(0.8)`
---@param bias number from 0, vertical, to 1
function Carver:set_bias(bias) end

---Starts a record of changes. The stepper calls this, and a generator need not.
---
---Example: `local next_change = carver:journal()`
---@return fun(): mazekit.Change? next_change the oldest not yet read
function Carver:journal() end

---Frees the carver. `generate` calls this, and a generator need not.
---
---Example: `carver:finish()`
function Carver:finish() end
