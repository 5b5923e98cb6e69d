-- Terrain and locks change a maze's solution. A format that would lose them refuses the maze, unless
-- the options say to leave them out.
local check = require "mazekit.base.check"
local locks = require "mazekit.maze.locks"
local terrain = require "mazekit.maze.terrain"

---@param support? string a format's `terrain` or `locks`
---@param must_read_back? boolean
---@return boolean
local function is_lost(support, must_read_back)
  return support ~= "kept" and (must_read_back or support ~= "shown")
end

---@class mazekit.losses
local losses = {}

---@param maze mazekit.Maze
---@param format mazekit.Format
---@param options mazekit.RenderOptions
---@param saving? boolean so it must read back, and not just be looked at
---@return string? lost such as "costs", unless the options leave that out
---@return string? option that would
function losses.find(maze, format, options, saving)
  if check.optional(options.terrain, "terrain", "boolean") ~= false then
    local name = terrain.of(maze)
    if name and is_lost(format.terrain, saving) then
      return name, "terrain"
    end
  end
  local wants_locks = check.optional(options.locks, "locks", "boolean") ~= false
  local support = format.locks or format.terrain or (format.read and "lost" or "kept")
  if wants_locks and is_lost(support, saving and not options.symbols) then -- symbols draw the locks
    if locks.of(maze) then
      return "locks", "locks"
    elseif saving and format.name ~= "sokoban" and locks.is_sokoban(maze) then
      return "boxes", "locks"
    elseif format.read and locks.has_seals(maze, saving) then
      return "seals", "locks"
    end
  end
end

---Raises if the format would lose something.
---@param maze mazekit.Maze
---@param format mazekit.Format
---@param options mazekit.RenderOptions
---@param saving? boolean
function losses.refuse(maze, format, options, saving)
  local lost, option = losses.find(maze, format, options, saving)
  if lost then
    local message = "bad format: %s cannot hold %s: "
      .. "use %smaze or json, or leave them out with %s = false (--no-%s)"
    check.fail(
      message:format(
        format.name,
        lost,
        lost == "boxes" and "sokoban (.xsb), " or "",
        option,
        option
      )
    )
  end
end

---@param maze mazekit.Maze
---@param options mazekit.RenderOptions
---@return mazekit.Maze maze without what the options leave out
function losses.allow(maze, options)
  maze = options.terrain == false and terrain.without(maze) or maze
  return options.locks == false and locks.without(maze) or maze
end

return losses
