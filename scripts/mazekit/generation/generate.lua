-- mazekit.generate
local recipe = require "mazekit.generation.recipe"

---A new maze, carved by an algorithm and then by the passes asked for.
---@param options mazekit.GenerateOptions
---@return mazekit.Maze? maze
---@return string? message if no maze of the seed is as asked
return function(options)
  local maze, message = recipe(options):find()
  if maze then
    return maze
  end
  return nil, tostring(message)
end
