-- Makes a route the maze's solution. It opens the route, and closes every other opening that then
-- makes a loop, so it suits any algorithm and keeps its texture.
local core = require "mazekit.core"
local read_route = require "mazekit.generation.passes.read_route"

---@param options { route: any }
---@param maze mazekit.Maze
local function prepare(options, maze)
  options.route = read_route(options.route, maze)
end

---@param carver mazekit.Carver
---@param options { route: mazekit.Position[] }
local function carve(carver, options)
  local maze, route = carver.maze, options.route
  local rooms, place = {}, {}
  for index, at in ipairs(route) do
    rooms[index] = carver:room(at.row, at.col)
    place[rooms[index]] = index
  end
  -- A second maze tracks what is connected. The route goes into it first.
  local tree = core.new_carver(core.new_maze_like(maze), carver.rng)
  for index = 2, #rooms do
    tree:join(rooms[index - 1], rooms[index])
  end
  for room, other in carver:shuffled_openings() do
    local on_route = place[room] and place[other] and math.abs(place[room] - place[other]) == 1
    if not on_route and not tree:join(room, other) then
      carver:build(room, other)
    end
  end
  tree:finish()
  for index = 2, #rooms do
    carver:carve(rooms[index - 1], rooms[index])
  end
  maze.start, maze.goals = route[1], { route[#route] }
end

---@param maze mazekit.Maze
---@param options { route: mazekit.Position[] }
---@return string? failure
local function verify(maze, options)
  local analysis = maze:analyze()
  if analysis.solution ~= #options.route - 1 or analysis.routes ~= 1 then
    return "the loops give a way as short as the route"
  end
end

---@type mazekit.Pass
return { breaks_symmetry = true, prepare = prepare, carve = carve, verify = verify }
