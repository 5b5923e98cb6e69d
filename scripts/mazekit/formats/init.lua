-- Reading and writing mazes: picks a format and hands over to its module.
local check = require "mazekit.check"
local core = require "mazekit.core"
local source = require "mazekit.text.source"

---@class mazekit.Format
---@field name string
---@field extensions? string[]
---@field read? fun(input: mazekit.Source, options: mazekit.ReadOptions): mazekit.Maze
---@field write? fun(maze: mazekit.Maze, options: mazekit.RenderOptions): string

---@class mazekit.ReadOptions
---@field format? string

---@class mazekit.RenderOptions
---@field format? string
---@field path? mazekit.Path
---@field color? boolean for a terminal

---@type mazekit.Format[]
local FORMATS = {
  (require "mazekit.formats.hash"),
  (require "mazekit.formats.box"),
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
---@param options? mazekit.RenderOptions
---@return string
function formats.render(maze, options)
  options = check.options(options, { "format", "path", "color" })
  check.optional(options.color, "color", "boolean")
  if options.path ~= nil then
    check_path(maze, options.path)
  end
  return named(options.format or "hash", "write").write(maze, options)
end

---@param maze mazekit.Maze
---@param file string
---@param options? mazekit.RenderOptions
---@return true? saved
---@return string? message
function formats.save(maze, file, options)
  check.type(file, "file", "string")
  return core.write_file(file, formats.render(maze, options) .. "\n")
end

return formats
