-- Reading and writing mazes: checks the options, picks a format and hands over to it.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local locale = require "mazekit.base.locale"
local lua = require "mazekit.formats.tilemaps.lua"
local record = require "mazekit.base.input.record"
local registry = require "mazekit.formats.registry"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"

---@class mazekit.ReadOptions
---@field format? string found from the content, if left out
---@field solid? string the characters of a tile map that are solid

---@class mazekit.RenderOptions
---@field format? string
---@field path? mazekit.Path
---@field color? boolean for a terminal
---@field size? integer pixels to a room
---@field colors? mazekit.Colors
---@field title? string
---@field heat? boolean|mazekit.Field shade the rooms by distance: from the start, or in this field
---@field entrances? boolean whether the border is open beside the start and the goals
---@field corridor? integer the width of a corridor in tiles
---@field tileset? string the image that a Tiled map refers to

---@param options? mazekit.ReadOptions
---@return fun(input: mazekit.Source): mazekit.Maze
local function reader(options)
  options = check.options(options, { "format", "solid" })
  if check.optional(options.solid, "solid", "string") == "" then
    check.bad(options.solid, "solid", "one character or more")
  end
  local named = options.format ~= nil and registry.named(options.format, "read")
  return function(input)
    local format = named or registry.detect(input, options)
    if not format.binary then
      record.refuse_any(input)
    end
    local maze = format.read(input, options)
    core.notes(maze).format = format.name
    return maze
  end
end

---@param maze mazekit.Maze
---@param path any
local function check_path(maze, path)
  if not check.forward(core.same_grid, maze, check.object(path, "path", "path")) then
    check.fail "bad path: expected one through this maze, got one of another size or shape"
  end
  for row, col in path:rooms() do
    if not maze:has_room(row, col) then
      check.fail(
        ("bad path: expected one through this maze, got one through (%d, %d)"):format(row, col)
      )
    end
  end
end

---@param maze mazekit.Maze
---@param name? string
---@param options mazekit.RenderOptions
---@return mazekit.Format
local function writer(maze, name, options)
  local format = registry.named(name or (maze.shape == "square" and "hash" or "maze"), "write")
  if maze.shape ~= "square" and not format.any_shape then
    local able = table.concat(registry.names "any_shape", ", ")
    check.fail(
      ("bad format: %s cannot show a %s maze; these can: %s"):format(format.name, maze.shape, able)
    )
  end
  -- Any format may be given a path and color, and shows them if it can.
  check.options(
    options,
    tables.join({ "format", "path", "color" }, format.options or {}),
    format.name .. " option"
  )
  check.optional(options.color, "color", "boolean")
  if options.path ~= nil then
    check_path(maze, options.path)
  end
  return format
end

---@class mazekit.formats
local formats = {}

---@param text string|table a file's contents, or a table of rows of tiles
---@param options? mazekit.ReadOptions
---@return mazekit.Maze? maze
---@return string? message
function formats.parse(text, options)
  if type(text) == "table" then
    local solid = check.options(options, { "solid" }).solid
    return source.parse(lua.spell(text), reader { format = "lua", solid = solid })
  end
  return source.parse(check.type(text, "text", "string"), reader(options))
end

---@param file string "-" is standard input
---@param options? mazekit.ReadOptions
---@return mazekit.Maze? maze
---@return string? message
function formats.load(file, options)
  return source.load(file, reader(options))
end

---@param maze mazekit.Maze
---@param options? mazekit.RenderOptions
---@return string
function formats.render(maze, options)
  options = check.optional(options, "options", "table") or {}
  return writer(maze, options.format, options).write(maze, options)
end

---@param maze mazekit.Maze
---@param file string
---@param given? mazekit.RenderOptions
---@return true? saved
---@return string? message
function formats.save(maze, file, given)
  check.type(file, "file", "string")
  local options = {}
  for name, value in pairs(check.optional(given, "options", "table") or {}) do
    options[name] = value
  end
  local format = writer(maze, options.format or registry.for_file(file), options)
  local companion, companion_bytes
  if format.companion and core.file_kind(file) ~= "stream" then
    companion, companion_bytes = format.companion(file, options)
  end
  local bytes = format.write(maze, options)
  if companion and companion_bytes then
    local saved, message = core.write_file(companion, companion_bytes)
    if not saved then
      return nil, message
    end
  end
  local saved, message = core.write_file(file, bytes, format.binary and "" or "\n")
  if not saved and companion then
    os.remove(companion)
  end
  return saved, message
end

formats.parse = locale.independent(formats.parse)
formats.render = locale.independent(formats.render)
formats.save = locale.independent(formats.save)

return formats
