-- Animations of a maze being carved, and being searched. A room keeps its color once work has moved on.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local drawn_ends = require "mazekit.render.ends"
local ends = require "mazekit.maze.ends"
local scene_of = require "mazekit.render.maze"
local style = require "mazekit.render.style"
local tables = require "mazekit.base.tables"

local SECONDS = 6
local FRAMES_A_SECOND, ROOMS_IN_ALL = 20, 2e6 -- a large maze gets fewer frames
local WIDEST, SHADES = 720, 24
local WORKING = "#e8590c"

---@class mazekit.Film
---@field count integer of frames before the last
---@field seconds number of each of those
---@field frame fun(index: integer): mazekit.Scene to be asked for in order, from 1
---@field last mazekit.Scene
---@field colors string[] that other frames have, and the last may lack

---@class mazekit.animation
local animation = {}

---@param picture_options string[]
---@return string[] options of an animation, which colors the rooms itself
function animation.options_among(picture_options)
  local options = { "seconds" }
  for _, name in ipairs(picture_options) do
    options[#options + 1] = name ~= "fill" and name ~= "heat" and name or nil
  end
  return options
end

---@param maze mazekit.Maze
---@param options table
---@param steps integer that there are to show
---@return table options for each frame's picture
---@return integer frames
---@return number seconds of each
local function plan(maze, options, steps)
  local seconds, look = options.seconds or SECONDS, tables.merge(options)
  if type(seconds) ~= "number" or not (seconds >= 0.1 and seconds <= 600) then
    check.bad(seconds, "seconds", "a number from 0.1 to 600")
  end
  if look.size == nil and look.width == nil then
    look.size = math.max(2, math.min(24, math.floor(WIDEST / math.max(maze:extent()))))
  end
  local most = math.min(seconds * FRAMES_A_SECOND, math.max(8, ROOMS_IN_ALL / core.grid_size(maze)))
  local frames = math.max(1, math.floor(math.min(steps, most)))
  return look, frames, seconds / frames
end

---@param maze mazekit.Maze
---@param path? mazekit.Path
---@return fun(row: integer, col: integer, reached: number): number? steps at which a room was last entered
---@return number last
local function progress_of(maze, path)
  if path and path.moves then -- a search under rules goes through states, which no picture shows
    local visits, steps = {}, 0
    for row, col in path:rooms() do
      local room = core.room_id(maze, row, col)
      visits[room], steps = tables.join(visits[room] or {}, { steps }), steps + 1
    end
    return function(row, col, reached)
      local latest
      for _, step in ipairs(visits[core.room_id(maze, row, col)] or {}) do
        latest = step <= reached and step or latest
      end
      return latest
    end,
      path.steps
  end
  local start = ends.of(maze) or check.fail "bad maze: every room is solid"
  ---@type any, any
  local from_row, from_col = start.row, start.col
  if path then
    from_row, from_col = path:at(0)
  end
  local field = maze:distances(from_row, from_col, { powers = path and #path.breaks or 0 })
  return function(row, col, reached)
    local distance = field:at(row, col)
    return distance and distance <= reached and distance or nil
  end,
    path and path.cost or select(3, field:farthest())
end

---The front of a breadth-first search spreads from the path's start, and then the path appears. Under rules
---the front is the walker on its way.
---@param maze mazekit.Maze
---@param options table without a `path`, it shows the one from `solve`
---@return mazekit.Film
function animation.of_search(maze, options)
  local path = options.path or maze:solve()
  local entered_at, last = progress_of(maze, path)
  last = math.max(1, last)
  local look, count, seconds = plan(maze, options, math.ceil(last))
  local colors, film_colors = {}, { WORKING }
  for shade = 0, SHADES do
    colors[shade] = style.mix(style.heat(shade / SHADES), "#ffffff", 0.35)
    film_colors[#film_colors + 1] = colors[shade]
  end
  local with_ends = maze:copy() -- so that the path's ends show in every frame
  if path then
    with_ends.start, with_ends.goals = drawn_ends.markers_of(maze, path)
  end
  local function frame(reached, working, shown)
    look.path = shown
    function look.fill(row, col)
      local steps = entered_at(row, col, reached)
      return steps and (steps > working and WORKING or colors[math.floor(steps / last * SHADES)])
    end
    return (scene_of(with_ends, look))
  end
  return {
    count = count,
    seconds = seconds,
    last = frame(last, last, path),
    colors = film_colors,
    frame = function(index)
      return frame(last * index / count, last * (index - 1) / count)
    end,
  }
end

---@param stepper mazekit.Stepper
---@return integer changes made on the way
local function run_to_end(stepper)
  local changes = 0
  while not stepper.done do
    changes = changes + #stepper:step(4096)
  end
  return changes
end

---Rooms are gray until they are reached, and glow where walls have just changed.
---@param new_stepper fun(): mazekit.Stepper each gives the same changes
---@param options table
---@return mazekit.Film
function animation.of_carving(new_stepper, options)
  local dry_run, stepper = new_stepper(), new_stepper()
  local changes, maze = run_to_end(dry_run), stepper.maze
  local look, count, seconds = plan(maze, options, changes)
  local done = scene_of(dry_run.maze, look)
  local floor = done.style.colors.floor or done.style.colors.paper
  local glows = {
    WORKING,
    style.mix(WORKING, floor, 0.45),
    style.mix(WORKING, floor, 0.7),
    style.mix(WORKING, floor, 0.87),
  }
  local untouched, touched_at = style.mix(floor, done.style.colors.wall, 0.3), {}
  look.path, look.arrows = nil, nil
  local function frame(index)
    local due = math.floor(changes * index / count) - math.floor(changes * (index - 1) / count)
    for _, change in ipairs(stepper:step(due)) do
      if change.side and maze:has_room(change.row, change.col) then
        touched_at[core.room_id(maze, change.row, change.col)] = index
        touched_at[core.room_across(maze, change.row, change.col, change.side) or -1] = index
      end
    end
    function look.fill(row, col)
      local touched = touched_at[core.room_id(maze, row, col)]
      return not touched and untouched or glows[index - touched + 1]
    end
    return (scene_of(maze, look))
  end
  local colors = tables.join(glows, { untouched })
  return { count = count, seconds = seconds, frame = frame, last = done, colors = colors }
end

return animation
