-- What mzk_generate, mzk_load and their like run, in a state of their own. Each gives a result or
-- nil, and then words for the caller's message.
local check = require "mazekit.base.check"
local mazekit = require "mazekit"

local MAKERS = { maze = mazekit.generate, dungeon = mazekit.dungeon, cave = mazekit.cave }

---@param options table from the members of a struct
---@param more? string the inside of a Lua table
---@param maze? mazekit.Maze
---@return table options with those added
local function with_more(options, more, maze)
  local environment = setmetatable({ mazekit = mazekit, maze = maze }, { __index = _G })
  local chunk, message = load("return { " .. (more or "") .. "\n}", "=more", "t", environment)
  for name, value in pairs((chunk or error(message, 0))()) do
    if options[name] ~= nil then
      check.bad(value, tostring(name), "none in `more`, since a member gives it")
    end
    options[name] = value
  end
  return options
end

---@param maze mazekit.Maze?
---@param message string?
---@return mazekit.Maze? maze
---@return string? words why there is none, or else the reader's guesses
local function with_guesses(maze, message)
  return maze, maze and table.concat(maze.notes, "\n") or message
end

---@class mazekit.host
local host = {}

---@param kind? string
---@param more? string
---@param recipe table
function host.generate(kind, more, recipe)
  local make = MAKERS[check.choice(kind or "maze", "kind", { "maze", "dungeon", "cave" })]
  return make(with_more(recipe, more))
end

---@param more? string
---@param options table
---@param file string
function host.load(more, options, file)
  return with_guesses(mazekit.load(file, with_more(options, more)))
end

---@param more? string
---@param options table
---@param text string
function host.parse(more, options, text)
  return with_guesses(mazekit.parse(text, with_more(options, more)))
end

---@param more? string
---@param options table
---@param file string
---@param maze mazekit.Maze
function host.save(more, options, file, maze)
  return maze:save(file, with_more(options, more, maze))
end

---@param more? string
---@param options table
---@param maze mazekit.Maze
function host.render(more, options, _, maze)
  return maze:render(with_more(options, more, maze))
end

return host
