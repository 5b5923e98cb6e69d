---@meta
-- The makers that `puzzles.define` adds for the built-in kinds, spelt out for editors.

---@class mazekit.puzzles
local Makers = {}

---A maze whose goal is walled off. All the powers reach it, in `par` steps at best, and one fewer
---cannot.
---
---Example: `print(mazekit.puzzles.escape { rows = 8, cols = 12, powers = 2, seed = 1 })`
---@param options? mazekit.WalkPuzzleOptions
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.escape(options) end

---A maze whose goal is `par` steps away with all the powers. With one fewer it is in reach, but
---farther.
---
---Example: `print(mazekit.puzzles.shortcut { powers = 1, seed = 1 })`
---@param options? mazekit.WalkPuzzleOptions
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.shortcut(options) end

---A Mazer board on which exactly `winner_count` rows win, and half the losers get a quarter of the
---way across.
---
---Example: `print(mazekit.puzzles.pick { winner_count = 2, seed = 1 })`
---@param options? mazekit.PickOptions
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.pick(options) end

---A Mazer board on which `row` wins after removing `powers` obstacles, and no fewer.
---
---Example: `print(mazekit.puzzles.repair { powers = 3, seed = 1 })`
---@param options? mazekit.RepairOptions
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.repair(options) end

---A puzzle for [any rules](puzzles.md#puzzles-for-any-rules), 9 x 9 unless you say otherwise.
---
---Example: `print(mazekit.puzzles.design { rules = mazekit.rules.collect, rounds = 200, seed = 1 })`
---@param options mazekit.DesignOptions
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.design(options) end

---`design`, for keys and doors.
---
---Example: `print(mazekit.puzzles.keys { rounds = 50, seed = 1 })`
---@param options? mazekit.DesignOptions all but `rules`
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.keys(options) end

---`design`, for ice.
---
---Example: `print(mazekit.puzzles.ice { rounds = 50, seed = 1 })`
---@param options? mazekit.DesignOptions all but `rules`
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.ice(options) end

---`design`, for a walker who never turns left.
---
---Example: `print(mazekit.puzzles.no_left_turn { rounds = 50, seed = 1 })`
---@param options? mazekit.DesignOptions all but `rules`
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.no_left_turn(options) end

---`design`, for jumping numbers.
---
---Example: `print(mazekit.puzzles.jumps { rounds = 50, seed = 1 })`
---@param options? mazekit.DesignOptions all but `rules`
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.jumps(options) end

---`design`, for the minotaur.
---
---Example: `print(mazekit.puzzles.minotaur { rounds = 50, seed = 1 })`
---@param options? mazekit.DesignOptions all but `rules`
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.minotaur(options) end

---`design`, for Sokoban. By default it has three boxes, on 7 x 7 tiles inside a frame.
---
---Example: `print(mazekit.puzzles.sokoban { rounds = 50, seed = 1 })`
---@param options? mazekit.DesignOptions all but `rules`
---@return mazekit.Puzzle? puzzle
---@return string? message if none was found
function Makers.sokoban(options) end
