-- What changes a maze's answer, and is lost in some formats. Those refuse it, unless told to leave it out.
local check = require "mazekit.base.check"
local locks = require "mazekit.maze.locks"
local terrain = require "mazekit.maze.terrain"

---@class mazekit.Feature
---@field option string the one that leaves it out
---@field at_risk fun(maze: mazekit.Maze, format: mazekit.Format, ...): string?, string?
---@field without fun(maze: mazekit.Maze): mazekit.Maze

---`at_risk` names what the maze has, and says how the format treats that.
---@type mazekit.Feature[]
local FEATURES = {
  {
    option = "terrain",
    without = terrain.without,
    at_risk = function(maze, format)
      return terrain.of(maze), format.terrain
    end,
  },
  {
    option = "locks",
    without = locks.without,
    at_risk = function(maze, format, options, saving)
      local fate = format.locks or format.terrain or (format.read and "lost" or "kept")
      if fate == "kept" or fate == "shown" and (options.symbols or not saving) then -- symbols draw the locks
        return nil, nil
      end
      return locks.of(maze) and "locks"
        or format.read and locks.has_seals(maze, saving) and "seals"
        or nil,
        fate
    end,
  },
}

---@class mazekit.losses
local losses = {}

---@param maze mazekit.Maze
---@param format mazekit.Format
---@param options mazekit.RenderOptions
---@param saving? boolean so it must read back, and not just be looked at
---@return string? lost such as "costs", unless the options leave that out
---@return string? option that would
function losses.find(maze, format, options, saving)
  for _, feature in ipairs(FEATURES) do
    if check.optional(options[feature.option], feature.option, "boolean") ~= false then
      local name, fate = feature.at_risk(maze, format, options, saving)
      if name and fate ~= "kept" and (saving or fate ~= "shown") then
        return name, feature.option
      end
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
    local advice = ("use maze or json, or leave them out with %s = false (--no-%s)"):format(
      option,
      option
    )
    check.fail(("bad format: %s cannot hold %s: %s"):format(format.name, lost, advice))
  end
end

---@param maze mazekit.Maze
---@param options mazekit.RenderOptions
---@return mazekit.Maze maze without what the options leave out
function losses.allow(maze, options)
  for _, feature in ipairs(FEATURES) do
    maze = options[feature.option] == false and feature.without(maze) or maze
  end
  return maze
end

return losses
