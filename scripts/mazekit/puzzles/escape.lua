-- escape: the goal is walled off. All the powers reach it in `par` steps, and one fewer cannot.
--
-- Ragged layers are grown round the goal, one for each power, and each is carved apart from the
-- others. A layer takes in every room that touches the one before, so none can be skipped.
local core = require "mazekit.core"
local make_walk = require "mazekit.puzzles.make_walk"
local walks = require "mazekit.puzzles.walks"

---@param maze mazekit.Maze
---@param powers integer
---@param rng mazekit.Rng
---@return table<integer, integer> layers counted from the goal; the start's is left out
local function lay_out(maze, powers, rng)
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
    touching = edge
    for _, room in ipairs(deferred) do
      touching[#touching + 1] = room
    end
  end
  carver:finish()
  return layers
end

---@type mazekit.PuzzleKind
return {
  options = walks.OPTIONS,
  claims = walks.CLAIMS,
  make = function(request, rng)
    return make_walk(request, rng, lay_out, 0)
  end,
  check = function(puzzle)
    return walks.check(puzzle, function(steps)
      return steps == nil
    end, "one power fewer reaches the goal")
  end,
  effort = walks.effort,
  question = walks.question,
  answer = walks.answer,
}
