---@meta mazekit.gif

---@class mazekit.GifWriter
---@field add fun(self: mazekit.GifWriter, pixels: string, hundredths: integer)
---@field finish fun(self: mazekit.GifWriter): string

---@class mazekit.gif
---@field decode fun(bytes: string): rows: integer?, cols_or_message: any, tones: string
---@field new fun(width: integer, height: integer, palette: string): mazekit.GifWriter
local gif = {}

return gif
