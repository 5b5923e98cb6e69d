-- escape: the goal is walled off. All the powers reach it in `par` steps, and one fewer cannot.
--
-- Ragged layers are grown round the goal, one for each power, and each is carved apart from the
-- others. A layer takes in every room that touches the one before, so none can be skipped.
local core = require "mazekit.core"
local tables = require "mazekit.base.tables"
local walk_kind = require "mazekit.puzzles.walks"

---@param maze mazekit.Maze
---@param powers integer
---@param rng mazekit.Rng
---@return table<integer, integer> layers counted from the goal; the start's is left out
local function grow_layers(maze, powers, rng)
  local carver, layers = core.new_carver(maze, rng), {}
  local from_start = maze:distances(maze.start.row, maze.start.col, { powers = math.huge })
  local quota = #core.room_plane(maze) / (powers + 1)
  local touching = { carver:room(maze.goals[1].row, maze.goals[1].col) }
  for layer = 0, powers - 1 do
    local edge, deferred, size = {}, {}, 0
    local function take(room)
      if not layers[room] then
        layers[room], size = layer, size + 1
        for _, other in ipairs(carver:neighbors(room)) do
          -- A room too near the start would leave no space for the layers still to come.
          local has_space = from_start:at(carver:position(other)) >= powers - layer
          table.insert(has_space and edge or deferred, other)
        end
      end
    end
    for _, room in ipairs(touching) do
      take(room)
    end
    while size < quota and edge[1] do
      local pick = rng:integer(1, #edge)
      local room = edge[pick]
      edge[pick] = edge[#edge]
      edge[#edge] = nil
      take(room)
    end
    touching = tables.join(edge, deferred)
  end
  carver:finish()
  return layers
end

return walk_kind {
  layers = grow_layers,
  spare_powers = 0,
  needs_every_power = function(_, with_one_fewer)
    return with_one_fewer == nil
  end,
  flaw = "one power fewer reaches the goal",
}
