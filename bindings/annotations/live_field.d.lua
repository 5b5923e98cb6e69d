---@meta
-- What only a field found with `live = true` can do.

---@class mazekit.BlockageOptions
---@field solid mazekit.Position[] rooms that would become solid, or in a room maze be walled in
---@field from mazekit.Position[] positions that must still reach a source

---@class mazekit.Field
local Field = {}

---Moves a [live](maps.md#live-fields) field's sources. It allocates nothing for up to 64 of them, unless
---there are more than it has had.
---
---Example: `field:set_sources { { row = 1, col = 1 } }`
---@param sources mazekit.Position[]
---@param start_costs? integer[] as the option has them
---@return mazekit.Field self
function Field:set_sources(sources, start_costs) end

---The rooms of a live field whose distance or next step has changed since the last call. The first call
---lists every room reached.
---
---Example: `for _, at in ipairs(field:changes()) do print(at.row, at.col) end`
---@return mazekit.Position[] rooms in no particular order
function Field:changes() end

---Whether making rooms solid would cut off a position that now reaches a source of a live field. It
---edits nothing.
---
---Example: `print(field:would_block { solid = { { row = 0, col = 1 } }, from = maze.goals })`
---@param options mazekit.BlockageOptions
---@return boolean
function Field:would_block(options) end
