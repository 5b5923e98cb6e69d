-- What dungeons and caves share: their options, their ends, their locks, and trying again.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local locks = require "mazekit.generation.levels.locks"
local seeds = require "mazekit.base.seeds"
local tables = require "mazekit.base.tables"

local GENERAL = { "rows", "cols", "floors", "seed", "locks", "switches" }
local SMALLEST, TRIES = 7, 40

-- Once so many tiles have been dug in vain, the zones of locks may bulge round rooms.
local TILES_BEFORE_BULGING = 2e6

---@class mazekit.LevelOptions
---@field rows integer in tiles, the solid border included; 7 or more, and 9 for a dungeon to fit a room
---@field cols integer
---@field floors? integer so many of this size, each with stairs to the next, and the goal on the last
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
  checked.floors = check.integer(options.floors == nil and 1 or options.floors, "floors", 1)
  if checked.rows * 1.0 * checked.cols * checked.floors > core.max_rooms then
    check.fail "bad size: past the limit of 2^28 (268435456) rooms or spaces"
  end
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
    if not among then
      local row, col = field:farthest()
      return { row = row, col = col }
    end
    for _, at in ipairs(among) do
      best = field:at(at.row, at.col) > field:at(best.row, best.col) and at or best
    end
    return best
  end
  maze.start = farthest_from(among and among[1] or ends.corners(maze))
  maze.goals = { farthest_from(maze.start) }
end

---Lays floors side by side, with stairs from each one's goal to the next one's start.
---@param floors mazekit.Maze[]
---@return mazekit.Maze
local function stack(floors)
  local rows, cols, planes, lines = floors[1].rows, floors[1].cols, {}, {}
  for row = 1, rows do
    for index, floor in ipairs(floors) do
      planes[index] = planes[index] or core.room_plane(floor)
      lines[#lines + 1] = planes[index]:sub((row - 1) * cols + 1, row * cols)
    end
  end
  local maze = core.new_maze(rows, cols, true, nil, #floors)
  core.apply_room_plane(maze, table.concat(lines))
  local function on_floor(index, at)
    return { row = at.row, col = at.col + (index - 1) * cols }
  end
  for index = 2, #floors do
    local foot = on_floor(index - 1, floors[index - 1].goals[1])
    local head = on_floor(index, floors[index].start)
    maze:link(foot.row, foot.col, head.row, head.col)
  end
  maze.start, maze.goals = floors[1].start, { on_floor(#floors, floors[#floors].goals[1]) }
  return maze
end

---@class mazekit.LevelMaker
---@field dig fun(rng: mazekit.Rng, floor: integer): mazekit.Maze?, string? one floor, with its ends
---@field is_spared? fun(at: mazekit.Position): boolean whether locks must leave a tile alone
---@field finish? fun(maze: mazekit.Maze): string? once the locks are in

---@param options mazekit.LevelOptions
---@param maker mazekit.LevelMaker
---@param rng mazekit.Rng
---@param failures integer so far
---@return mazekit.Maze? maze
---@return string? failure
local function make(options, maker, rng, failures)
  local floors = {}
  for index = 1, options.floors do
    local floor, failure = maker.dig(rng, index)
    if not floor then
      return nil, failure
    end
    floors[index] = floor
  end
  local maze = floors[2] and stack(floors) or floors[1]
  local plan = { rng = rng, is_spared = maker.is_spared }
  plan.may_bulge = failures * core.grid_size(maze) >= TILES_BEFORE_BULGING
  local failure = locks.place(maze, "locks", options.locks, plan)
    or locks.place(maze, "switches", options.switches, plan)
    or maker.finish and maker.finish(maze)
  return not failure and maze or nil, failure
end

---Tries one random stream of the seed after another, until a level can be made.
---@param name string
---@param options mazekit.LevelOptions
---@param new_maker fun(): mazekit.LevelMaker
---@return mazekit.Maze? maze
---@return string? message
function level.find(name, options, new_maker)
  local maze, failure
  for try = 1, TRIES do
    local rng = seeds.rng(options.seed, ("%s %d"):format(name, try))
    maze, failure = make(options, new_maker(), rng, try - 1)
    if maze then
      core.notes(maze).seed = options.seed
      return maze
    end
  end
  return nil, ("no such %s in %d tries: %s"):format(name, TRIES, failure)
end

return level
