---@meta mazekit.core
-- The types that the bindings define, for editors and the type checker.

---Counted from 0 at the top left.
---@class mazekit.Position
---@field row integer
---@field col integer

---@class mazekit.Wall: mazekit.Position
---@field side string

---@class mazekit.PathOptions
---@field powers? integer how many walls the walker may break

---@class mazekit.FieldOptions: mazekit.PathOptions
---@field into? mazekit.Field a field to overwrite
---@field max_steps? integer go no farther

---@class mazekit.Census
---@field rooms integer
---@field dead_ends integer
---@field junctions integer
---@field parts integer
---@field loops integer
---@field perfect boolean

---@class mazekit.Maze
---@field rows integer
---@field cols integer nil for a polar maze
---@field shape string
---@field tiles boolean
---@field seed? integer
---@field recipe? table the options that generated it
---@field format? string what it was read as
---@field entrances? mazekit.Wall[] gaps in the border of the drawing that it was read from
---@field start? mazekit.Position
---@field goals mazekit.Position[] a copy: assign the list to change it
---@field has_room fun(self: mazekit.Maze, row: integer, col: integer): boolean
---@field has_wall fun(self: mazekit.Maze, row: integer, col: integer, side: string): boolean
---@field set_wall fun(self: mazekit.Maze, row: integer, col: integer, side: string, wall: boolean)
---@field is_sealed fun(self: mazekit.Maze, row: integer, col: integer, side: string): boolean
---@field set_sealed fun(self: mazekit.Maze, row: integer, col: integer, side: string, on: boolean)
---@field is_solid fun(self: mazekit.Maze, row: integer, col: integer): boolean
---@field set_solid fun(self: mazekit.Maze, row: integer, col: integer, solid: boolean)
---@field rooms fun(self: mazekit.Maze): fun(): integer, integer
---@field cut fun(self: mazekit.Maze, row: integer, col: integer)
---@field index fun(self: mazekit.Maze): mazekit.Index
---@field row_length fun(self: mazekit.Maze, row: integer): integer
---@field sides fun(self: mazekit.Maze, row: integer, col: integer): string[]
---@field extent fun(self: mazekit.Maze): width: number, height: number
---@field center fun(self: mazekit.Maze, row: integer, col: integer): x: number, y: number
---@field room_at fun(self: mazekit.Maze, x: number, y: number): row: integer?, col: integer?
---@field diameter fun(self: mazekit.Maze): integer, mazekit.Position?, mazekit.Position?
local Maze = {}

---@param row integer
---@param col integer
---@return fun(): row: integer, col: integer, open: boolean, side: string
function Maze:neighbors(row, col) end

---@param row integer
---@param col integer
---@param side string
---@return number x1, number y1, number x2, number y2
---@return number radius 0 if straight; else of an arc, clockwise if positive
function Maze:edge(row, col, side) end

---@param row integer
---@param col integer
---@param other_row integer
---@param other_col integer
---@return string? side nil unless they are neighbors
function Maze:side_toward(row, col, other_row, other_col) end

---A shortest path; among those, one that breaks the fewest walls.
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param options? mazekit.PathOptions
---@return mazekit.Path? path
---@return string? message
function Maze:path(from_row, from_col, to_row, to_col, options) end

---Another path with as many steps and breaks as `path` gives, if there is one.
---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param options mazekit.PathOptions with at least 1 power
---@return mazekit.Path?
function Maze:rival_path(from_row, from_col, to_row, to_col, options) end

---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@param options mazekit.PathOptions
---@return table<integer, integer?> steps for each budget from 0 to `powers`
function Maze:steps_by_powers(from_row, from_col, to_row, to_col, options) end

---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@return integer? powers
---@return string? message
function Maze:fewest_powers(from_row, from_col, to_row, to_col) end

---A shortest path to the nearest of the maze's goals.
---@param row integer
---@param col integer
---@param options? mazekit.PathOptions
---@return mazekit.Path? path
---@return string? message
function Maze:path_to_goal(row, col, options) end

---@param row integer
---@param col integer
---@param options? mazekit.FieldOptions
---@return mazekit.Field
function Maze:distances(row, col, options) end

---@param sources mazekit.Position[]
---@param options? mazekit.FieldOptions
---@return mazekit.Field field of the distances from the nearest source
function Maze:distances_from(sources, options) end

---@class mazekit.Path
---@field steps integer
---@field breaks mazekit.Wall[] the walls passed, in order
---@field contains fun(self: mazekit.Path, row: integer, col: integer): boolean
---@field rooms fun(self: mazekit.Path): fun(): integer, integer

---@class mazekit.Field
---@field at fun(self: mazekit.Field, row: integer, col: integer): integer?
---@field count fun(self: mazekit.Field, steps: integer): integer
---@field next_step fun(self: mazekit.Field, row: integer, col: integer): integer?, integer, string
---@field nearest fun(self: mazekit.Field, row: integer, col: integer): integer, integer
---@field rooms_at fun(self: mazekit.Field, steps: integer): mazekit.Position[]
---@field farthest fun(self: mazekit.Field): row: integer, col: integer, steps: integer

---@class mazekit.Index
local Index = {}

---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@return integer? steps
---@return string? message
function Index:steps(from_row, from_col, to_row, to_col) end

---@param from_row integer
---@param from_col integer
---@param to_row integer
---@param to_col integer
---@return mazekit.Path? path
---@return string? message
function Index:path(from_row, from_col, to_row, to_col) end

---@class mazekit.Rng
---@field integer fun(self: mazekit.Rng, low: integer, high: integer): integer
---@field float fun(self: mazekit.Rng): number
---@field serialize fun(self: mazekit.Rng): string
---@field restore fun(self: mazekit.Rng, state: string): mazekit.Rng
local Rng = {}

---@generic T
---@param list T[]
---@return T[] list the same one, shuffled in place
function Rng:shuffle(list) end

---Rooms are ids here. docs/generators.md describes each primitive.
---@class mazekit.Carver
---@field maze mazekit.Maze
---@field rng mazekit.Rng
---@field carve fun(self: mazekit.Carver, room: integer, other: integer): boolean
---@field join fun(self: mazekit.Carver, room: integer, other: integer): boolean
---@field breach fun(self: mazekit.Carver, room: integer): integer?
---@field walk fun(self: mazekit.Carver, room: integer): integer
---@field backtrack fun(self: mazekit.Carver): integer?
---@field visit fun(self: mazekit.Carver, room: integer)
---@field visited fun(self: mazekit.Carver, room: integer): boolean
---@field count_openings fun(self: mazekit.Carver, room: integer): integer
---@field build fun(self: mazekit.Carver, room: integer, other: integer): boolean
---@field connected fun(self: mazekit.Carver, room: integer, other: integer): boolean
---@field cut fun(self: mazekit.Carver, room: integer)
---@field grow fun(self: mazekit.Carver, room: integer): integer?
---@field attach fun(self: mazekit.Carver, room: integer): integer?
---@field wander fun(self: mazekit.Carver, room: integer): integer
---@field erased_walk fun(self: mazekit.Carver, room: integer): integer?
---@field hunt fun(self: mazekit.Carver): integer?
---@field spread fun(self: mazekit.Carver): integer?
---@field unvisited fun(self: mazekit.Carver): fun(): integer
---@field room fun(self: mazekit.Carver, row: integer, col: integer): integer
---@field position fun(self: mazekit.Carver, room: integer): row: integer, col: integer
---@field neighbors fun(self: mazekit.Carver, room: integer): integer[]
---@field shuffled_openings fun(self: mazekit.Carver): fun(): room: integer, other: integer
---@field set_bias fun(self: mazekit.Carver, bias: number)
---@field journal fun(self: mazekit.Carver): fun(): mazekit.Change?
---@field pieces fun(self: mazekit.Carver): fun(): room: integer, size: integer
---@field shuffled_walls fun(self: mazekit.Carver): fun(): room: integer, other: integer
---@field finish fun(self: mazekit.Carver)

---@class mazekit.Change: mazekit.Position
---@field kind "carve"|"build"|"cut"
---@field side? string none for a room cut away

---@class mazekit.Outcome
---@field won boolean
---@field turns integer
---@field reason? "blocked"|"top"|"bottom"
---@field trace mazekit.Position[] where each turn began

---@class mazekit.Repair
---@field removals mazekit.Position[]
---@field trace mazekit.Position[] where each turn then begins
---@field ties integer turns at which another way removes as few

---@class mazekit.Board
---@field repair fun(self: mazekit.Board, row: integer): mazekit.Repair
---@field rows integer
---@field cols integer
---@field seed? integer
---@field rules mazekit.Rules
---@field at fun(self: mazekit.Board, row: integer, col: integer): string?
---@field set fun(self: mazekit.Board, row: integer, col: integer, symbol: string?)
---@field will_win fun(self: mazekit.Board, row: integer): boolean
---@field winners fun(self: mazekit.Board): integer[]
---@field play fun(self: mazekit.Board, row: integer): mazekit.Outcome

---For the library alone; each function is described where it is defined.
---@class mazekit.core
---@field version string
---@field max_rooms integer
---@field max_integer integer
---@field max_rules integer
---@field methods table<string, any>
---@field metatables table<string, table>
---@field engine_bytes fun(): integer
---@field check_integer fun(value: any, name: string, low: integer, high: integer): integer
---@field check_count fun(value: any, name: string): integer
---@field describe fun(value: any): string
---@field new_maze fun(rows: integer, cols?: integer, tiles?: boolean, shape?: string): mazekit.Maze
---@field shapes table
---@field standing_walls fun(maze: mazekit.Maze): function
---@field copy_maze fun(maze: mazekit.Maze): mazekit.Maze
---@field assign_maze fun(maze: mazekit.Maze, other: mazekit.Maze)
---@field same_grid fun(maze: mazekit.Maze, result: mazekit.Path|mazekit.Field): boolean
---@field grid_size fun(maze: mazekit.Maze): integer
---@field notes fun(maze: mazekit.Maze): table
---@field wall_plane fun(maze: mazekit.Maze, side: integer): string
---@field room_plane fun(maze: mazekit.Maze): string
---@field apply_wall_plane fun(maze: mazekit.Maze, side: integer, plane: string)
---@field apply_room_plane fun(maze: mazekit.Maze, plane: string)
---@field position fun(maze: mazekit.Maze, room: integer): integer, integer
---@field room_id fun(maze: mazekit.Maze, row: integer, col: integer): integer
---@field room_across fun(maze: mazekit.Maze, row: integer, col: integer, side: string): integer?
---@field census fun(maze: mazekit.Maze): mazekit.Census
---@field measure_solution fun(maze: mazekit.Maze, ...: integer): integer?, integer, integer, integer
---@field rooms_with_openings fun(maze: mazekit.Maze, fewest: integer, most: integer): integer[]
---@field new_rng fun(seed: integer, stream?: string): mazekit.Rng
---@field new_carver fun(maze: mazekit.Maze, rng: mazekit.Rng): mazekit.Carver
---@field new_board fun(rows: integer, cols: integer, symbols: string, ...: table): mazekit.Board
---@field board_row fun(board: mazekit.Board, row: integer): string
---@field set_board_row fun(board: mazekit.Board, row: integer, symbols: string)
---@field stride fun(text: string, first: integer, step: integer, count: integer): string
---@field interleave fun(a: string, b: string): string
---@field translate fun(text: string, from: string, to: string): string
---@field patch fun(text: string, changes: table<integer, string>): string
---@field clock fun(): number
---@field entropy fun(): integer
---@field write_file fun(name: string, data: string, ending?: string): true?, string?
---@field file_kind fun(name: string): "file"|"folder"|"stream"|nil
---@field in_c_locale fun(action: function, ...: any): ...: any
local core = {}

return core
