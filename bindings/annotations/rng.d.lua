---@meta

---@class mazekit.Rng
local Rng = {}

---A whole number, each equally likely.
---
---Example: `local die = rng:integer(1, 6)`
---@param low integer
---@param high integer the largest that may come
---@return integer
function Rng:integer(low, high) end

---A number from 0 up to, but not including, 1.
---
---Example: `local is_lucky = rng:float() < 0.1`
---@return number
function Rng:float() end

---One item of a list, each equally likely.
---
---Example: `local spot = rng:pick(maze:dead_ends())`
---@generic T
---@param list T[]
---@return T item nil if the list is empty
function Rng:pick(list) end

---Shuffles a list in place.
---
---Example: `local order = rng:shuffle { "red", "green", "blue" }`
---@generic T
---@param list T[]
---@return T[] list the same one
function Rng:shuffle(list) end

---The generator's state, for a saved game.
---
---Example: `local state = rng:serialize()`
---@return string state
function Rng:serialize() end

---Goes on from a state.
---
---Example: `rng:restore(rng:serialize())`
---@param state string from `serialize`
---@return mazekit.Rng self
function Rng:restore(state) end
