-- Makes a route the maze's solution. It opens the route, and closes every other opening that then
-- makes a loop, so it suits any algorithm and keeps its texture.
local core = require "mazekit.core"
local routes = require "mazekit.generation.passes.routes"

---@param options { route: any }
---@param maze mazekit.Maze
local function prepare(options, maze)
  options.route = routes.resolve(options.route, maze)
end

---@param carver mazekit.Carver
---@param options { route: mazekit.Position[] }
local function carve(carver, options)
  local maze, route = carver.maze, options.route
  -- A second maze tracks what is connected, with the route taking first place.
  local tree = core.new_carver(core.new_maze_like(maze), carver.rng)
  local place = {}
  for index, at in ipairs(route) do
    place[carver:room(at.row, at.col)] = index
  end
  local function each_step(action)
    for index = 2, #route do
      local from, to = route[index - 1], route[index]
      action(nil, carver:room(from.row, from.col), carver:room(to.row, to.col))
    end
  end

  each_step(tree.join)
  for room, other in carver:shuffled_openings() do
    local on_route = place[room] and place[other] and math.abs(place[room] - place[other]) == 1
    if not on_route and not tree:join(room, other) then
      carver:build(room, other)
    end
  end
  tree:finish()
  each_step(carver.carve)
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
