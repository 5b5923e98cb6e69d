---@meta
-- The searches, and their results.

---@class mazekit.PowerOptions
---@field powers? integer how many walls the walker may break: any whole number from 0 up, or `math.huge`

---@class mazekit.PathOptions: mazekit.PowerOptions
---@field rules? mazekit.Rules [how the walker may move](rules-of-your-own.md); the cheapest win is found
---@field state? mazekit.State with rules: what the walker starts with, in place of theirs
---@field max_megabytes? integer with rules: the search's limit, beside 64 bytes a room; 512 if left out

---@class mazekit.FieldOptions: mazekit.PowerOptions
---@field max_steps? integer go no farther; into a field that was limited too, it costs only what it reaches
---@field into? mazekit.Field an old field to overwrite, [with no allocation](embedding-c.md#in-a-game-loop)

---@class mazekit.Maze
local Maze = {}

---A shortest path. Among those it breaks the fewest walls.
---
---Example: `print(maze:path(0, 0, 4, 1, { powers = 2 }).steps)`
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param options? mazekit.PathOptions
---@return mazekit.Path? path
---@return string? message why there is none
function Maze:path(from_row, from_col, to_row, to_col, options) end

---A shortest path to the nearest of the maze's goals.
---
---Example: `print(maze:path_to_goal(2, 2).steps)`
---@param from_row integer
---@param from_col integer
---@param options? mazekit.PathOptions
---@return mazekit.Path? path
---@return string? message why there is none
function Maze:path_to_goal(from_row, from_col, options) end

---The distance of every room from one.
---
---Example: `local near = maze:distances(0, 0, { max_steps = 5 })`
---@param row integer
---@param col integer
---@param options? mazekit.FieldOptions
---@return mazekit.Field
function Maze:distances(row, col, options) end

---The distance of every room from the nearest of several.
---
---Example: `local scent = maze:distances_from(maze.goals)`
---@param sources mazekit.Position[]
---@param options? mazekit.FieldOptions
---@return mazekit.Field
function Maze:distances_from(sources, options) end

---Another path with as many steps and breaks as `path` gives. It needs at least one power.
---
---Example: `print(maze:rival_path(0, 0, 4, 4, { powers = 1 }))`
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param options mazekit.PowerOptions
---@return mazekit.Path? path nil if the best is the only one
function Maze:rival_path(from_row, from_col, to_row, to_col, options) end

---From one search, the steps for each budget from 0 to `powers`, which is at most 2^20.
---
---Example: `print(maze:steps_by_powers(0, 0, 4, 1, { powers = 2 })[2])`
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param options mazekit.PowerOptions
---@return table<integer, integer?> steps by budget, nil where there is no path
function Maze:steps_by_powers(from_row, from_col, to_row, to_col, options) end

---The least budget that gets there at all.
---
---Example: `print(maze:fewest_powers(0, 0, 4, 1))`
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@return integer? powers
---@return string? message if seals or a mask are in the way
function Maze:fewest_powers(from_row, from_col, to_row, to_col) end

---Prepares for many queries without powers, on a maze that stands still. Once the maze's walls have
---been edited, the index raises an error. [Performance](performance.md#many-queries) says where it
---helps.
---
---Example: `local lookup = maze:index()`
---@return mazekit.Index
function Maze:index() end

---@class mazekit.Move: mazekit.Position where it comes to rest
---@field side? string of its first step; nil for standing still
---@field cost integer
---@field steps integer of the path, up to its end
---@field state mazekit.State after it

---A snapshot: editing or collecting the maze does not touch it.
---@class mazekit.Path
---@field steps integer its length
---@field cost integer what the search kept least: the steps, unless rules gave costs
---@field breaks mazekit.Wall[] the walls passed, in order, from the room left; under rules, no marked ones
---@field moves mazekit.Move[] under rules, each move; otherwise nil
local Path = {}

---Iterates over its `steps + 1` rooms, from start to end.
---
---Example: `for row, col in path:rooms() do print(row, col) end`
---@return fun(): row: integer, col: integer
function Path:rooms() end

---The room that it has reached after so many steps.
---
---Example: `maze:mark("halfway", path:at(math.floor(path.steps / 2)))`
---@param steps integer 0 is the start
---@return integer? row nil past the end
---@return integer? col
function Path:at(steps) end

---Whether it passes through a room.
---
---Example: `assert(path:contains(0, 0))`
---@param row integer
---@param col integer
---@return boolean
function Path:contains(row, col) end

---The distance of every room from a source. Like a path, it is a snapshot.
---@class mazekit.Field
local Field = {}

---A room's distance.
---
---Example: `print(field:at(4, 4))`
---@param row integer
---@param col integer
---@return integer? steps nil if it is out of reach
function Field:at(row, col) end

---How many rooms lie at exactly this distance. After the first call it takes constant time.
---
---Example: `print(field:count(3))`
---@param steps integer
---@return integer
function Field:count(steps) end

---The rooms at exactly this distance.
---
---Example: `maze.goals = field:rooms_at(7)`
---@param steps integer
---@return mazekit.Position[]
function Field:rooms_at(steps) end

---The farthest room reached, the first among equals.
---
---Example: `local row, col, steps = field:farthest()`
---@return integer row
---@return integer col
---@return integer steps
function Field:farthest() end

---The step from a room toward the nearest source. The field must have been found without powers.
---
---Example: `local row, col, side = field:next_step(4, 4)`
---@param row integer
---@param col integer
---@return integer? row nil at a source and out of reach
---@return integer col
---@return string side
function Field:next_step(row, col) end

---The room reached that lies nearest on the page to one that may not be.
---
---Example: `local row, col = field:nearest(4, 0)`
---@param row integer
---@param col integer
---@return integer row
---@return integer col
function Field:nearest(row, col) end

---@class mazekit.Index
local Index = {}

---The fewest steps between two rooms. Where no loop has a part in it, that takes constant time.
---
---Example: `print(index:steps(0, 0, 4, 3))`
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@return integer? steps
---@return string? message why there is no path
function Index:steps(from_row, from_col, to_row, to_col) end

---A shortest path.
---
---Example: `print(index:path(0, 0, 4, 3))`
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@return mazekit.Path? path
---@return string? message why there is none
function Index:path(from_row, from_col, to_row, to_col) end
