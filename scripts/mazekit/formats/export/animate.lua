-- mazekit.animate
local OPTIONS = require "mazekit.formats.export.options"
local animation = require "mazekit.render.animation"
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local draw = require "mazekit.render.gif"
local locale = require "mazekit.base.locale"
local new_stepper = require "mazekit.generation.stepper"
local seeds = require "mazekit.base.seeds"
local tables = require "mazekit.base.tables"

---Writes a GIF of a maze being generated. For one of its search, [save](#mazesave) a maze as `.gif`.
---
---Example: `assert(mazekit.animate({ rows = 4, cols = 6, algorithm = "wilson" }, "wilson.gif"))`
---@param recipe mazekit.GenerateOptions
---@param file string
---@param options? mazekit.RenderOptions those of pictures, and `seconds`; a path shows at the end
---@return true? saved
---@return string? message
local function animate(recipe, file, options)
  recipe =
    tables.merge(check.type(recipe, "recipe", "table"), { seed = seeds.resolve(recipe.seed) })
  check.type(file, "file", "string")
  options = check.options(options, tables.join(animation.options_among(OPTIONS), { "path" }))
  local trial, message = new_stepper(recipe)
  if not trial then
    return nil, message
  elseif
    options.path ~= nil
    and not core.same_grid(trial.maze, check.object(options.path, "path", "path"))
  then
    check.fail "bad path: expected one through this maze, got one of another size or shape"
  end
  local film = animation.of_carving(function()
    return (assert(new_stepper(recipe)))
  end, options)
  return core.write_file(file, draw(film), "")
end

return locale.independent(animate)
