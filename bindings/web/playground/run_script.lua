-- Runs the script in the editor.
local mazekit = require "mazekit"
local sandbox = require "mazekit.sandbox"
local tables = require "mazekit.base.tables"

---A maze remembers only the plain part of its recipe, and carving it again takes the functions too.
---@param library table the script's own copy of mazekit
---@return table<mazekit.Maze, table> recipes of the mazes that it goes on to generate
local function watch_recipes(library)
  local recipes = setmetatable({}, { __mode = "k" })
  function library.generate(options)
    local maze, message = mazekit.generate(options)
    if not maze then
      return nil, message
    end
    recipes[maze] = tables.merge(options, { seed = maze.seed })
    return maze
  end
  return recipes
end

---@param environment table
---@param script string
---@param seed integer
---@return any made its first result
---@return any options its second
---@return table? recipe if it made a maze by `generate`
return function(environment, script, seed)
  local recipes = watch_recipes(environment.require "mazekit")
  environment.seed = seed
  local made, options = sandbox.run(environment, script, "script")
  if made == nil and options ~= nil then
    error(tostring(options), 0)
  end
  return made, options, recipes[made]
end
