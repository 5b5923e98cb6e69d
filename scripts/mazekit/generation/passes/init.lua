-- Passes change a maze that has been carved already. Each draws on a stream of its own, so adding
-- one to a recipe leaves the others' choices alone.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local new_registry = require "mazekit.base.registry"
local seeds = require "mazekit.base.seeds"
local symmetry = require "mazekit.generation.symmetry"
local tables = require "mazekit.base.tables"

---Restores a pass's work after a later pass, or says why it cannot.
---@alias mazekit.Restore fun(carver: mazekit.Carver): string?

---Its functions get one table of options: its value, under its own name, and its other options. On
---failure a function returns a message, and also `true` if trying again cannot help.
---@class mazekit.Pass: mazekit.Part
---@field carve? fun(carver: mazekit.Carver, options: table): string? changes walls by a carver
---@field apply? fun(maze: mazekit.Maze, options: table, rng: mazekit.Rng): string? or by the maze's methods
---@field prepare? fun(options: table, maze: mazekit.Maze) checks the options, and may change them
---@field verify? fun(maze: mazekit.Maze, options: table): string? whether later passes have spoilt its work
---@field protect? fun(maze: mazekit.Maze, options: table): mazekit.Restore? runs before any `walls_off` pass
---@field walls_off? boolean it may shut passages, as locks do
---@field before? string the pass that `generate` runs it before; it is last otherwise
---@field never_fails? boolean|fun(options: table): boolean lets a stepper begin at once
---@field breaks_symmetry? boolean it refuses [a symmetric maze](levels.md#symmetry)
---@field retry? false|fun(options: table): boolean false keeps `generate` from trying again if it fails

---@class mazekit.passes
local passes = {
  registry = new_registry("pass", {
    carve = "function?",
    apply = "function?",
    prepare = "function?",
    verify = "function?",
    protect = "function?",
    walls_off = "boolean?",
    before = "string?",
    never_fails = "any?",
    breaks_symmetry = "boolean?",
    retry = "any?",
  }),
}

---A pass, and the options to run it with.
---@class mazekit.Task
---@field name string
---@field pass mazekit.Pass
---@field options table

---@param name string
---@param value any
---@param given table holds its other options
---@param maze mazekit.Maze
---@return mazekit.Task
function passes.prepare(name, value, given, maze)
  local pass = passes.registry.named[name]
  local options = tables.pick(given, pass.options, { [name] = value })
  if pass.prepare then
    pass.prepare(options, maze)
  end
  return { name = name, pass = pass, options = options }
end

---@param task mazekit.Task
---@return boolean
function passes.may_fail(task)
  local never_fails = task.pass.never_fails
  return not never_fails or type(never_fails) == "function" and not never_fails(task.options)
end

---@param task mazekit.Task
---@return boolean
function passes.retries(task)
  local retry = task.pass.retry
  if type(retry) == "function" then
    return retry(task.options)
  end
  return retry ~= false and passes.may_fail(task)
end

---@param task mazekit.Task
---@param maze mazekit.Maze
---@param rng mazekit.Rng
---@param watch? fun(carver: mazekit.Carver)
---@param earlier? mazekit.Task[] whose work it must leave standing
---@return string? failure
---@return boolean? is_hopeless
function passes.run(task, maze, rng, watch, earlier)
  local twin = symmetry.of(maze)
  if twin and task.pass.breaks_symmetry then
    local expected = "none in a maze with symmetry, which it would break"
    check.bad(task.options[task.name], task.name, expected)
  end
  local function with_carver(action, ...)
    local carver = check.forward(core.new_carver, maze, rng)
    if watch then
      watch(carver)
    end
    local result, is_hopeless = action(carver, ...)
    carver:finish()
    return result, is_hopeless
  end
  local repairs = {}
  for _, done in ipairs(task.pass.walls_off and earlier or {}) do
    repairs[#repairs + 1] = done.pass.protect and done.pass.protect(maze, done.options)
  end
  local before = twin and symmetry.planes_of(maze)
  local result, is_hopeless
  if task.pass.apply then
    result, is_hopeless = task.pass.apply(maze, task.options, rng)
  else
    result, is_hopeless = with_carver(task.pass.carve, task.options)
  end
  result = type(result) == "string" and result or nil -- `return maze:mark(...)` is no failure
  for _, repair in ipairs(repairs) do
    result = result or with_carver(repair)
  end
  if twin and core.is_flat(maze) and not select(2, core.has_terrain(maze)) then
    with_carver(symmetry.repeat_changes, twin, before)
  end
  return result, is_hopeless == true
end

---@class mazekit.PassOptions
---@field seed? integer the maze's own, if left out

---Runs a pass as a maze's method.
---@param name string
---@param maze mazekit.Maze
---@param value any
---@param options? mazekit.PassOptions
---@return any maze or nil, if it cannot be done
---@return string? message
function passes.apply(name, maze, value, options)
  check.object(maze, "self", "maze")
  options = check.options(options, tables.join({ "seed" }, passes.registry.named[name].options))
  local rng, seed = seeds.rng(options.seed or maze.seed, name)
  -- On a copy, so that running out of memory or being interrupted leaves the maze as it was.
  local draft = maze:copy()
  local failure = passes.run(passes.prepare(name, value, options, maze), draft, rng)
  if failure then
    return nil, failure
  end
  core.notes(maze).halls = core.notes(draft).halls
  core.assign_maze(maze, draft)
  core.notes(maze).seed = maze.seed or seed
  return maze
end

return passes
