-- A path, as the command reports it.
local words = require "mazekit.base.words"

---@class mazekit.paths
local paths = {}

paths.KEY_ORDER =
  { "steps", "from", "to", "powers", "breaks", "counts", "path", "row", "col", "side" }

---@param path mazekit.Path
---@return table fields for JSON
function paths.fields(path)
  local rooms = {}
  for row, col in path:rooms() do
    rooms[#rooms + 1] = { row = row, col = col }
  end
  return {
    steps = path.steps,
    from = rooms[1],
    to = rooms[#rooms],
    breaks = path.breaks,
    path = rooms,
  }
end

---@param path mazekit.Path
---@return string
function paths.sentence(path)
  local fields = paths.fields(path)
  local breaking = #path.breaks > 0 and ", breaking " .. words.count(#path.breaks, "wall") or ""
  local route = (" from %s to %s"):format(words.position(fields.from), words.position(fields.to))
  return words.count(path.steps, "step") .. route .. breaking
end

return paths
