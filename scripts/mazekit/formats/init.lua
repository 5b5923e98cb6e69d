-- Reading and writing mazes: picks a format and hands over to its module.
local check = require "mazekit.check"
local core = require "mazekit.core"
local source = require "mazekit.text.source"
local tables = require "mazekit.tables"

---@class mazekit.Format
---@field name string
---@field extensions? string[]
---@field any_shape? boolean otherwise it holds square mazes alone
---@field options? string[] those that writing takes
---@field read? fun(input: mazekit.Source, options: mazekit.ReadOptions): mazekit.Maze
---@field write? fun(maze: mazekit.Maze, options: mazekit.RenderOptions): string

---@class mazekit.ReadOptions
---@field format? string

---@class mazekit.RenderOptions
---@field format? string
---@field path? mazekit.Path
---@field color? boolean for a terminal
---@field size? integer pixels to a room
---@field colors? mazekit.Colors
---@field title? string
---@field heat? boolean|mazekit.Field shade the rooms by distance: from the start, or in this field
---@field openings? boolean whether the border is open beside the start and the goals

---@type mazekit.Format[]
local FORMATS = {
  (require "mazekit.formats.hash"),
  (require "mazekit.formats.box"),
  (require "mazekit.formats.svg"),
}

---@class mazekit.formats
local formats = {}

---@param ability "read"|"write"
---@return string[]
function formats.names(ability)
  local names = {}
  for _, format in ipairs(FORMATS) do
    names[#names + 1] = format[ability] and format.name or nil
  end
  return names
end

---@param name any
---@param ability "read"|"write"
---@return mazekit.Format
local function named(name, ability)
  check.choice(name, "format", formats.names(ability))
  local index = 1
  while FORMATS[index].name ~= name do
    index = index + 1
  end
  return FORMATS[index]
end

---@param options? mazekit.ReadOptions
---@return fun(input: mazekit.Source): mazekit.Maze
local function reader(options)
  options = check.options(options, { "format" })
  local format = named(options.format or "hash", "read")
  return function(input)
    local maze = format.read(input, options)
    core.notes(maze).format = format.name
    return maze
  end
end

---@param text string
---@param options? mazekit.ReadOptions
---@return mazekit.Maze? maze
---@return string? message
function formats.parse(text, options)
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
---@param path any
local function check_path(maze, path)
  for row, col in check.object(path, "path", "path"):rooms() do
    if not maze:has_room(row, col) then
      check.fail(
        ("bad path: expected one through this maze, got one through (%d, %d)"):format(row, col)
      )
    end
  end
end

---@param maze mazekit.Maze
---@param format mazekit.Format
local function check_shape(maze, format)
  if maze.shape == "square" or format.any_shape then
    return
  end
  local able = {}
  for _, other in ipairs(FORMATS) do
    able[#able + 1] = other.write and other.any_shape and other.name or nil
  end
  local message = "bad format: %s cannot show a %s maze; these can: %s"
  check.fail(message:format(format.name, maze.shape, table.concat(able, ", ")))
end

---@param maze mazekit.Maze
---@param name? string
---@param options mazekit.RenderOptions
---@return mazekit.Format
local function writer(maze, name, options)
  local format = named(name or (maze.shape == "square" and "hash" or "svg"), "write")
  check_shape(maze, format)
  -- Any format may be given a path and color, and shows them if it can.
  check.options(options, tables.join({ "format", "path", "color" }, format.options or {}))
  check.optional(options.color, "color", "boolean")
  if options.path ~= nil then
    check_path(maze, options.path)
  end
  return format
end

---@param file string
---@return string? name of the format that the file's extension stands for
function formats.for_file(file)
  local extension = (file:match "%.(%w+)$" or ""):lower()
  for _, format in ipairs(FORMATS) do
    for _, known in ipairs(format.extensions or {}) do
      if known == extension then
        return format.name
      end
    end
  end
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
---@param options? mazekit.RenderOptions
---@return true? saved
---@return string? message
function formats.save(maze, file, options)
  check.type(file, "file", "string")
  options = check.optional(options, "options", "table") or {}
  local format = writer(maze, options.format or formats.for_file(file), options)
  return core.write_file(file, format.write(maze, options) .. "\n")
end

return formats
