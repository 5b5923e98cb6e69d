-- How the command draws a maze: the options for it, and where the drawing goes.
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local extensions = require "mazekit.cli.extensions"
local links = require "mazekit.maze.links"
local paths = require "mazekit.cli.paths"
local registry = require "mazekit.formats.registry"
local terrain = require "mazekit.maze.terrain"

-- The formats that a line of text may follow without spoiling them.
local PLAIN = { hash = true, box = true, plus = true, tiles = true }

---@class mazekit.drawing
local drawing = {}

---@param command table
function drawing.declare(command)
  local names = table.concat(registry.names "write", ", ")
  command
    :option("-o --output", "Write to this file, in the format of its extension.")
    :argname "FILE"
  command:option("--format", names .. ". By default box on a terminal, else hash or maze.")
  arguments.number(command, "--corridor", "As tiles, the width of a corridor.")
  arguments.number(command, "--size", "In a picture, pixels to a room.")
  command
    :option("--tileset", "For a Tiled map, your own image of a floor and a wall.")
    :argname "FILE"
  command:option("--title", "A picture's title.")
  command:flag("--heat", "In a picture, shade the rooms by their distance from the start.")
  command:flag("--corridors", "In a picture, rounded corridors in place of thin walls.")
  command:flag("--entrances", "In a picture, open the border where a solution would begin and end.")
  command:flag("--symbols", "In a picture or boxes, a letter for each kind of mark, and a legend.")
  command:flag("--coordinates", "In a picture or boxes, number the rows and columns.")
  command:flag("--no-terrain", "Leave costs and one-way passages out of the drawing or the file.")
  command:option("--caption", "Text below a picture.")
  command:option("--colors", "In a picture, as wall=#333,path=#f00."):argname "NAME=RGB,..."
end

---The options of users' writers. It comes after all the command's own flags.
---@param command table
function drawing.declare_extensions(command)
  local built_in = {
    "corridor",
    "size",
    "tileset",
    "title",
    "heat",
    "corridors",
    "entrances",
    "colors",
    "symbols",
    "coordinates",
    "caption",
    "view",
  }
  extensions.declare(command, "writers", registry.formats.list, built_in)
end

---@param args table
---@return mazekit.Colors?
local function colors_of(args)
  local colors = {}
  for text in (args.colors or ""):gmatch "[^,]+" do
    local name, color = text:match "^(.-)=(.*)$"
    colors[console.need(name, ('bad --colors: expected NAME=RGB, got "%s"'):format(text))] = color
  end
  return next(colors) and colors or nil
end

---@param args table
---@param path? mazekit.Path
---@return mazekit.RenderOptions
local function options_of(args, path)
  local options = extensions.values(args, "writers", {
    path = path,
    format = args.format,
    corridor = args.corridor,
    size = args.size,
    tileset = args.tileset,
    title = args.title,
    heat = args.heat,
    corridors = args.corridors,
    entrances = args.entrances,
    symbols = args.symbols,
    coordinates = args.coordinates,
    caption = args.caption,
    colors = colors_of(args),
    view = args.view,
  })
  if args.no_terrain then
    options.terrain = false
  end
  return options
end

---Saves the drawing, if a file was named.
---@param args table
---@param maze mazekit.Maze
---@param path? mazekit.Path
---@return boolean saved
function drawing.save(args, maze, path)
  local options = options_of(args, path)
  console.stage "drawing"
  return args.output ~= nil and args.output ~= "-" and console.need(maze:save(args.output, options))
end

---@param args table
---@param maze mazekit.Maze
---@param path? mazekit.Path
function drawing.show(args, maze, path)
  local report = console.print
  if not drawing.save(args, maze, path) then
    local options = options_of(args, path)
    if not options.format and console.is_terminal() then
      console.need(
        maze.shape == "square",
        ("a %s maze has no drawing in text: add -o maze.svg"):format(maze.shape)
      )
      options.format = maze.tiles and "tiles" or "box"
      options.symbols = options.symbols or args.rules and not maze.tiles or nil
    end
    -- What goes down a pipe may be read again, and a drawing would lose them.
    local would_lose = not args.no_terrain and terrain.of(maze) or links.feature_of(maze)
    if not (options.format or path or options.view) and would_lose then
      options.format = "maze"
    end
    options.color = console.wants_color()
    local binary = options.format and registry.named(options.format, "write").binary
    console.need(
      not (binary and console.is_terminal()),
      "a picture is not for the terminal: add -o FILE"
    )
    console.print(maze:render(options), binary and "" or nil)
    report = PLAIN[options.format or maze.shape == "square" and "hash"] and report or console.note
  end
  if path then
    report(paths.sentence(path))
  end
end

return drawing
