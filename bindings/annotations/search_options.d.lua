---@meta
-- Made by .ci/lint --fix, from the core's option_list.h.

---@class mazekit.BestBreakOptions
---@field diagonal? boolean On squares, the walker may step diagonally where both ways round the corner are open. Such a step breaks no wall.
---@field cut_corners? boolean A diagonal step needs only one way round the corner to be open. It needs `diagonal`.
---@field diagonal_cost? number A diagonal step costs this many times the room that it enters, from 1 to 2. The default is the square root of 2. It needs `diagonal`.
---@field avoid? mazekit.Position[] Rooms that the walker may start in, but never enters.
---@field within? mazekit.View Avoid every room that this view does not hold now, such as those that a player has not seen.

---@class mazekit.BudgetOptions
---@field powers? integer How many walls the walker may break.

---@class mazekit.ExploreOptions
---@field powers? integer How many walls the walker may break.
---@field diagonal? boolean On squares, the walker may step diagonally where both ways round the corner are open. Such a step breaks no wall.
---@field cut_corners? boolean A diagonal step needs only one way round the corner to be open.
---@field diagonal_cost? number A diagonal step costs this many times the room that it enters, from 1 to 2. The default is the square root of 2.
---@field avoid? mazekit.Position[] Rooms that the walker may start in, but never enters.
---@field within? mazekit.View Avoid every room that this view does not hold now, such as those that a player has not seen.
---@field rules? mazekit.Rules|false [Rules](rules-of-your-own.md) for how the walker may move, or false for none.
---@field state? mazekit.State The state that the walker starts with, in place of the one that the rules give.
---@field max_megabytes? integer The memory that a search under rules may use, on top of 64 bytes a room. The default is 512.

---@class mazekit.FieldOptions
---@field powers? integer How many walls the walker may break.
---@field diagonal? boolean On squares, the walker may step diagonally where both ways round the corner are open. Such a step breaks no wall.
---@field cut_corners? boolean A diagonal step needs only one way round the corner to be open. It needs `diagonal`.
---@field diagonal_cost? number A diagonal step costs this many times the room that it enters, from 1 to 2. The default is the square root of 2. It needs `diagonal`.
---@field avoid? mazekit.Position[] Rooms that the walker may start in, but never enters.
---@field within? mazekit.View Avoid every room that this view does not hold now, such as those that a player has not seen.
---@field max_steps? integer The distance to stop at. If `into` is a field that was limited too, the time depends only on the rooms reached.
---@field into? mazekit.Field An old field to overwrite, which [avoids allocation](embedding-c.md#in-a-game-loop).
---@field live? boolean The field [follows the maze's edits](maps.md#live-fields), instead of being a snapshot. It cannot go with `into`.
---@field start_costs? integer[] The distance that each source starts with, so a lower one is a head start.
---@field toward? boolean Measure the way from each room to a source, instead of from a source. This holds for avoided rooms too. It cannot go with `powers`.

---@class mazekit.FleeOptions
---@field diagonal? boolean On squares, the walker may step diagonally where both ways round the corner are open. Such a step breaks no wall.
---@field cut_corners? boolean A diagonal step needs only one way round the corner to be open. It needs `diagonal`.
---@field diagonal_cost? number A diagonal step costs this many times the room that it enters, from 1 to 2. The default is the square root of 2. It needs `diagonal`.
---@field avoid? mazekit.Position[] Rooms that the walker may start in, but never enters.
---@field within? mazekit.View Avoid every room that this view does not hold now, such as those that a player has not seen.
---@field max_steps? integer The distance to stop at. If `into` is a field that was limited too, the time depends only on the rooms reached.
---@field into? mazekit.Field An old field to overwrite, which [avoids allocation](embedding-c.md#in-a-game-loop).
---@field live? boolean The field [follows the maze's edits](maps.md#live-fields), instead of being a snapshot. It cannot go with `into`.
---@field start_costs? integer[] The distance that each source starts with, so a lower one is a head start.
---@field daring? number How long a detour is worth one more unit of distance from the pursuers, from 1 to 4. The default is 1.5.

---@class mazekit.IndexOptions
---@field diagonal? boolean On squares, the walker may step diagonally where both ways round the corner are open. Such a step breaks no wall.
---@field cut_corners? boolean A diagonal step needs only one way round the corner to be open. It needs `diagonal`.
---@field diagonal_cost? number A diagonal step costs this many times the room that it enters, from 1 to 2. The default is the square root of 2. It needs `diagonal`.
---@field thorough? boolean Take [longer to build](performance.md#many-queries), for faster queries on a large map with much open floor.

---@class mazekit.PathOptions
---@field powers? integer How many walls the walker may break.
---@field diagonal? boolean On squares, the walker may step diagonally where both ways round the corner are open. Such a step breaks no wall.
---@field cut_corners? boolean A diagonal step needs only one way round the corner to be open. It needs `diagonal`.
---@field diagonal_cost? number A diagonal step costs this many times the room that it enters, from 1 to 2. The default is the square root of 2. It needs `diagonal`.
---@field avoid? mazekit.Position[] Rooms that the walker may start in, but never enters.
---@field within? mazekit.View Avoid every room that this view does not hold now, such as those that a player has not seen.
---@field rules? mazekit.Rules|false [Rules](rules-of-your-own.md) for how the walker may move, or false for none.
---@field state? mazekit.State The state that the walker starts with, in place of the one that the rules give. It needs `rules`.
---@field max_megabytes? integer The memory that a search under rules may use, on top of 64 bytes a room. The default is 512. It needs `rules`.
