-- What dungeons and caves share: their options, their ends, their locks, and trying again.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local locks = require "mazekit.generation.levels.locks"
local seeds = require "mazekit.base.seeds"
local tables = require "mazekit.base.tables"

local GENERAL = { "rows", "cols", "seed", "locks", "switches" }
local SMALLEST, TRIES = 7, 40

---@class mazekit.LevelOptions
---@field rows integer in tiles, the solid border included; 7 or more
---@field cols integer
---@field seed? integer drawn if left out, and then in `maze.seed`
---@field locks? integer how many [keys and doors](levels.md#locks) to place
---@field switches? integer how many switches and gates

---@class mazekit.level
local level = {}

---@generic T
---@param options T
---@param own string[] the names of a maker's own options
---@return T
function level.check(options, own)
  ---@cast options table
  check.options(check.type(options, "options", "table"), tables.join(GENERAL, own))
  local checked = tables.merge(options, { seed = seeds.resolve(options.seed) })
  checked.rows = check.integer(options.rows, "rows", SMALLEST, core.max_rooms)
  checked.cols = check.integer(options.cols, "cols", SMALLEST, core.max_rooms)
  check.forward(core.new_maze, checked.rows, checked.cols, true) -- it may be too large
  for _, option in ipairs { "locks", "switches" } do
    checked[option] = locks.check_count(options[option] == nil and 0 or options[option], option)
  end
  return checked
end

---@param rows integer
---@param cols integer
---@param plane string "#" for each solid tile
---@return mazekit.Maze
function level.from_plane(rows, cols, plane)
  local maze = core.new_maze(rows, cols, true)
  core.apply_room_plane(maze, plane)
  return maze
end

---Sets the start and the goal far apart: each is the farthest from the one before.
---@param maze mazekit.Maze in one part
---@param among? mazekit.Position[] by default any floor
function level.place_ends(maze, among)
  local function farthest_from(from)
    local field, best = maze:distances(from.row, from.col), from
    for _, at in ipairs(among or {}) do
      best = field:at(at.row, at.col) > field:at(best.row, best.col) and at or best
    end
    local row, col = field:farthest()
    return among and best or { row = row, col = col }
  end
  maze.start = farthest_from(among and among[1] or ends.corners(maze))
  maze.goals = { farthest_from(maze.start) }
end

---@param maze mazekit.Maze
---@param options mazekit.LevelOptions
---@param plan mazekit.ZonePlan
---@return string? failure
function level.lock(maze, options, plan)
  return locks.place(maze, "locks", options.locks, plan)
    or locks.place(maze, "switches", options.switches, plan)
end

---The first level of the seed's streams that can be made.
---@param name string
---@param options mazekit.LevelOptions
---@param make fun(rng: mazekit.Rng): mazekit.Maze?, any
---@return mazekit.Maze? maze
---@return any more whatever `make` gave with it; or else a message
function level.find(name, options, make)
  local maze, more
  for try = 1, TRIES do
    maze, more = make((seeds.rng(options.seed, ("%s %d"):format(name, try))))
    if maze then
      core.notes(maze).seed = options.seed
      return maze, more
    end
  end
  return nil, ("no such %s in %d tries: %s"):format(name, TRIES, more)
end

return level
