---@meta mazekit.terminal

---For the command alone; each function is described where it is defined.
---@class mazekit.terminal
---@field is_output fun(): boolean
---@field take fun(): boolean
---@field give_back fun()
---@field read_keys fun(milliseconds: integer): string?
---@field size fun(): lines: integer, columns: integer
---@field show_progress fun(label?: string)
local terminal = {}

return terminal
