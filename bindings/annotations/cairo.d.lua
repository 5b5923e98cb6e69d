---@meta mazekit.cairo

---@class mazekit.Pdf
---@field place fun(self: mazekit.Pdf, x: number, y: number, scale: number)
---@field stroke fun(self: mazekit.Pdf, color: integer, width: number, lines: mazekit.Lines)
---@field fill fun(self: mazekit.Pdf, color: integer, width: number, lines: mazekit.Lines)
---@field write fun(self: mazekit.Pdf, color: integer, text: string, ...: any)
---@field end_page fun(self: mazekit.Pdf)
---@field finish fun(self: mazekit.Pdf): string

---@class mazekit.cairo
---@field measure fun(text: string, font: string, bold: boolean?, size: number): number
---@field letter fun(text: string, ...: any): left: integer, top: integer, width: integer, cover: string
---@field pdf fun(width: number, height: number, title?: string, author?: string): mazekit.Pdf
local cairo = {}

return cairo
