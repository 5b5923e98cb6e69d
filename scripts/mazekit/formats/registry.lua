-- The formats, and how to pick one: by its name, a file's extension, or what a file holds.
local check = require "mazekit.base.check"
local source = require "mazekit.base.input.source"

---@class mazekit.Format
---@field name string
---@field extensions? string[] those that pick it for saving
---@field any_shape? boolean otherwise it holds square mazes alone
---@field binary? boolean
---@field options? string[] those that writing takes
---@field recognizes? fun(input: mazekit.Source): boolean whether a whole file is in this format
---@field claims? fun(line: string): any whether a line looks like part of its drawing
---@field read? fun(input: mazekit.Source, options: mazekit.ReadOptions): mazekit.Maze
---@field write? fun(maze: mazekit.Maze, options: mazekit.RenderOptions): string
---@field companion? fun(file: string, options: table): string?, string? a new file to save beside it

local hash, tiles =
  require "mazekit.formats.drawings.hash", require "mazekit.formats.tilemaps.tiles"

---In the order that they are asked. Of two that claim equally many lines, the first wins.
---@type mazekit.Format[]
local FORMATS = {
  (require "mazekit.formats.pictures.png"),
  (require "mazekit.formats.micromouse.binary"),
  (require "mazekit.formats.native.maze"),
  (require "mazekit.formats.native.json"),
  (require "mazekit.formats.tilemaps.lua"),
  (require "mazekit.formats.micromouse.num"),
  (require "mazekit.formats.drawings.box"),
  (require "mazekit.formats.drawings.plus"),
  (require "mazekit.formats.drawings.underscore"),
  (require "mazekit.formats.tilemaps.csv"),
  tiles,
  hash,
  (require "mazekit.formats.pictures.svg"),
  (require "mazekit.formats.tilemaps.tmx"),
  (require "mazekit.formats.tilemaps.sti"),
}

local SAMPLE_LINES, SAMPLE_WIDTH = 200, 600

---@class mazekit.registry
local registry = {}

---@param ability string a field that a format may have
---@return string[] names of the formats that have it
function registry.names(ability)
  local names = {}
  for _, format in ipairs(FORMATS) do
    names[#names + 1] = format[ability] and format.name or nil
  end
  table.sort(names)
  return names
end

---@param name any
---@param ability "read"|"write"
---@return mazekit.Format
function registry.named(name, ability)
  check.choice(name, "format", registry.names(ability))
  local index = 1
  while FORMATS[index].name ~= name do
    index = index + 1
  end
  return FORMATS[index]
end

---@param file string
---@return string? name of the format that its extension stands for
function registry.for_file(file)
  local extension = file:match "[^/]%.(%w+)$"
  local known = {}
  for _, format in ipairs(FORMATS) do
    for _, own in ipairs(format.extensions or {}) do
      known[#known + 1] = own
      if own == (extension or ""):lower() then
        return format.name
      end
    end
  end
  if extension then
    check.bad(
      extension,
      "extension",
      "one of " .. table.concat(known, ", ") .. ", or else a format"
    )
  end
end

---The format that claims the most lines, so that a title cannot mislead.
---@param lines string[]
---@return mazekit.Format?
local function by_vote(lines)
  local best, most = nil, 0
  for _, format in ipairs(FORMATS) do
    local votes = 0
    for number = 1, format.claims and math.min(#lines, SAMPLE_LINES) or 0 do
      votes = votes + (format.claims(lines[number]:sub(1, SAMPLE_WIDTH)) and 1 or 0)
    end
    if votes > most then
      best, most = format, votes
    end
  end
  return best
end

---@param input mazekit.Source
---@param options mazekit.ReadOptions
---@return mazekit.Format
function registry.detect(input, options)
  if input.bytes:find "^%s*<[?%a]" or input.bytes:sub(1, 200):find("luaversion", 1, true) then
    source.refuse(1, "SVG and Tiled maps are written, but not read: save the maze as .maze too")
  end
  for _, format in ipairs(FORMATS) do
    if format ~= hash and format.recognizes and format.recognizes(input) then
      return format
    end
  end
  -- Rooms and tiles in `#` look alike line by line, and only the whole tells them apart.
  local format = by_vote(input:lines()) or tiles
  if format == tiles and not options.solid and hash.recognizes(input) then
    return hash
  elseif format == tiles and not tiles.find(input, options.solid) then
    source.refuse(
      1,
      "no maze here, in any of the formats %s",
      table.concat(registry.names "read", ", ")
    )
  end
  return format
end

return registry
