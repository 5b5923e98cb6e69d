---@meta mazekit.png

---@class mazekit.Canvas
---@field line fun(self: mazekit.Canvas, color: integer, width: number, ...: number)
---@field fill fun(self: mazekit.Canvas, color: integer, corners: number[])
---@field encode fun(self: mazekit.Canvas, title?: string): string

---@class mazekit.png
---@field decode fun(bytes: string): rows: integer?, cols_or_message: any, plane: string
---@field canvas fun(width: integer, height: integer): mazekit.Canvas
local png = {}

return png
