-- A recipe is generate's options, checked, and ready to be carried out any number of times.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local filter = require "mazekit.generation.filter"
local generators = require "mazekit.generation.generators"
local new = require "mazekit.maze.new"
local passes = require "mazekit.generation.passes"
local seeds = require "mazekit.base.seeds"
local tables = require "mazekit.base.tables"

---@class mazekit.GenerateOptions
---@field rows? integer may be left out with a mask that has a size
---@field cols? integer
---@field shape? string
---@field mask? mazekit.Mask
---@field algorithm? string|mazekit.Generator
---@field seed? integer
---@field bias? number|"horizontal"|"vertical"
---@field policy? mazekit.Policy for growing_tree
---@field route? mazekit.Route the solution to carve the maze around
---@field halls? mazekit.Hall[]
---@field braid? number the share of dead ends to open into loops
---@field loops? integer how many loops to add
---@field place? mazekit.Placement where the start and the goal go
---@field trim? integer how many rooms to cut from the end of each dead end
---@field where? mazekit.Filter what the maze must be like
---@field tries? integer how many mazes to try for that

local OPTIONS = tables.join(
  { "rows", "cols", "shape", "mask", "algorithm", "seed", "bias", "policy" },
  passes.names,
  { "where", "tries" }
)

---@class mazekit.Recipe
---@field options mazekit.GenerateOptions
---@field seed integer
---@field blank mazekit.Maze before any carving
---@field generator mazekit.Generator
---@field settings mazekit.GeneratorOptions
---@field passes table<string, any> each pass's value, prepared
---@field fits? fun(maze: mazekit.Maze): boolean
local Recipe = {}
Recipe.__index = Recipe

---Each try has streams of its own. Going on to seed + 1 would give neighboring seeds one maze.
---@param stream string
---@param try integer
---@return mazekit.Rng
function Recipe:rng(stream, try)
  return (seeds.rng(self.seed, try == 1 and stream or ("%s %d"):format(stream, try)))
end

---@param maze mazekit.Maze a blank one
---@param try integer
---@param watch? fun(carver: mazekit.Carver) sees each carver before it is used
---@return string? failure what a pass could not do
function Recipe:carve(maze, try, watch)
  local carver = core.new_carver(maze, self:rng("carve", try))
  carver:set_bias(self.settings.bias)
  if watch then
    watch(carver)
  end
  local settings = self.settings -- each try gets its own, which a generator may change
  self.generator(
    carver,
    { rows = settings.rows, cols = settings.cols, bias = settings.bias, policy = settings.policy }
  )
  carver:finish()
  for _, name in ipairs(passes.names) do
    local value = self.passes[name]
    local failure = value ~= nil and passes.run(name, maze, value, self:rng(name, try), watch)
    if failure then
      return failure
    end
  end
end

---@param maze mazekit.Maze
---@return string? failure
function Recipe:judge(maze)
  local route = self.passes.route
  local analysis = route and maze:analyze()
  if analysis and (analysis.solution ~= #route - 1 or analysis.routes ~= 1) then
    return "the loops give a way as short as the route"
  elseif self.fits and not self.fits(maze) then
    return "none fits `where`"
  end
end

---Small mazes are cheap to try, and large ones are not.
---@return integer
function Recipe:tries()
  if not (self.fits or self.passes.route or type(self.passes.place) == "number") then
    return 1
  end
  return self.options.tries
    or math.max(10, math.min(1000, math.floor(2e7 / core.grid_size(self.blank))))
end

---The first maze of the seed's stream that fits.
---@return mazekit.Maze? maze
---@return integer|string try which one it was, or else a message
function Recipe:find()
  local tries = self:tries()
  local failure
  for try = 1, tries do
    local maze = self.blank:copy()
    failure = self:carve(maze, try) or self:judge(maze)
    if not failure then
      return maze, try
    end
  end
  return nil,
    tries == 1 and tostring(failure) or ("no such maze in %d tries: %s"):format(tries, failure)
end

---@param options mazekit.GenerateOptions
---@return mazekit.Recipe
return function(options)
  check.options(check.type(options, "options", "table"), OPTIONS)
  local recipe =
    setmetatable({ options = options, seed = seeds.resolve(options.seed), passes = {} }, Recipe)
  local algorithm = options.algorithm or "backtracker"
  local shape = check.choice(options.shape or "square", "shape", core.shapes)
  local obstacle = shape ~= "square" and ("the shape " .. shape) or options.mask and "a mask"
  recipe.generator = generators.find(algorithm, obstacle)
  if options.policy ~= nil and type(algorithm) == "string" and algorithm ~= "growing_tree" then
    check.bad(algorithm, "algorithm", "growing_tree, the one that takes a policy")
  end
  check.integer(options.tries or 1, "tries", 1, core.max_rooms)
  recipe.fits = options.where ~= nil and filter(options.where) or nil

  local blank = new(options.rows, options.cols, { shape = options.shape, mask = options.mask })
  recipe.blank = blank
  recipe.settings = {
    rows = blank.rows,
    cols = blank.cols,
    bias = generators.bias(options.bias),
    policy = options.policy,
  }
  for _, name in ipairs(passes.names) do
    if options[name] ~= nil then
      recipe.passes[name] = passes.prepare(name, options[name], blank)
    end
  end
  if options.route and options.place then
    check.bad(options.place, "place", "none beside a route, whose ends are the start and the goal")
  end
  local notes = core.notes(blank)
  notes.seed, notes.recipe = recipe.seed, tables.plain(options)
  notes.recipe.seed, notes.recipe.algorithm = nil, tables.plain(algorithm)
  return recipe
end
