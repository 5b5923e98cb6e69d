-- Adds the methods that are written in Lua to the core's board type.
local check = require "mazekit.check"
local core = require "mazekit.core"
local tracks = require "mazekit.mazer.tracks"

---@class mazekit.BoardRenderOptions
---@field format? "text"|"tracks"
---@field row? integer the one player to draw; all, if left out
---@field color? boolean for a terminal

---@class mazekit.Board
local Board = core.methods.board

---@param options? mazekit.BoardRenderOptions
---@return string
function Board:render(options)
  check.object(self, "self", "board")
  options = check.options(options, { "format", "row", "color" })
  local format = check.choice(
    options.format or (options.row and "tracks" or "text"),
    "format",
    { "text", "tracks" }
  )
  local only = options.row ~= nil and check.integer(options.row, "row", 0, self.rows - 1)
  check.optional(options.color, "color", "boolean")
  local parts = {}
  if format == "text" then
    for row = 0, self.rows - 1 do
      parts[#parts + 1] = core.board_row(self, row)
    end
    return table.concat(parts, "\n")
  end
  for row = only or 0, only or self.rows - 1 do
    parts[#parts + 1] = tracks.draw(self, row, options.color)
  end
  return table.concat(parts, "\n\n")
end

---@param file string
---@param options? mazekit.BoardRenderOptions
---@return true? saved
---@return string? message
function Board:save(file, options)
  check.object(self, "self", "board")
  return core.write_file(check.type(file, "file", "string"), self:render(options) .. "\n")
end

core.metatables.board.__tostring = function(board)
  return board:render()
end
