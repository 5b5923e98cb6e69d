-- Every search on each kind of maze, at a size that reaches the tuned kernels, against plain Lua.
local mazekit = require "mazekit"
local reference = require "spec.support.reference"
local rule_search = require "spec.support.rule_search"
local samples = require "spec.support.samples"
local tables = require "mazekit.base.tables"

local key = reference.key

local MANY = 25 -- powers: enough for the Lagrangian bound, and slow for the search in Lua

local KINDS = {
  weave = { weave = 0.6 },
  floors = { cols = 70, floors = 3 },
  ["floors of hexagons"] = { shape = "hex", cols = 70, floors = 3 },
  cylinder = { wrap = "horizontal" },
  torus = { wrap = "both" },
  ["torus of triangles"] = { shape = "triangle", wrap = "both" },
  links = {},
  ["links among rings"] = { shape = "polar", rows = 120, cols = false },
  voronoi = { shape = "voronoi" },
  hexagon = { shape = "hex", outline = "hexagon", rows = 231, cols = false },
  rings = { shape = "polar", rows = 120, cols = false },
  triangles = { shape = "triangle" },
}

-- These take the kernels through the sanitizers and the other platforms too.
local EVERYWHERE = { weave = true, ["links among rings"] = true }

local function make(name)
  local recipe = tables.merge(
    { rows = 200, cols = 200, seed = 1, algorithm = "kruskal", braid = 0.1 },
    KINDS[name]
  )
  recipe.cols = recipe.cols or nil
  local maze = assert(mazekit.generate(recipe))
  return name:find "^links" and samples.rewire(maze, mazekit.rng(1, name), 40) or maze
end

-- The neighbors of each room, read once, since the searches below visit them many times.
local function read_graph(maze)
  local nodes, by_key = samples.rooms(maze), {}
  for _, node in ipairs(nodes) do
    by_key[key(node.row, node.col)] = node
  end
  for _, node in ipairs(nodes) do
    node.open, node.walled, node.cost = {}, {}, maze:cost(node.row, node.col)
    for row, col, open, side in maze:neighbors(node.row, node.col) do
      if not maze:is_sealed(node.row, node.col, side) then
        table.insert(open and node.open or node.walled, by_key[key(row, col)])
      end
    end
  end
  return nodes
end

-- Dijkstra's search over (room, powers spent), with a bucket for each cost. Gives each room's least cost.
local function least_costs(from, powers)
  local costs, least_spent, buckets, last = {}, {}, { [0] = { from, 0 } }, 0
  local cost = 0
  while cost <= last do
    local bucket = buckets[cost] or {}
    for index = 1, #bucket, 2 do
      local node, spent = bucket[index], bucket[index + 1]
      if spent < (least_spent[node] or powers + 1) then
        costs[node], least_spent[node] = costs[node] or cost, spent
        for price = 0, math.min(1, powers - spent) do
          for _, other in ipairs(price == 0 and node.open or node.walled) do
            local later = buckets[cost + other.cost] or {}
            later[#later + 1], later[#later + 2] = other, spent + price
            buckets[cost + other.cost], last = later, math.max(last, cost + other.cost)
          end
        end
      end
    end
    buckets[cost], cost = nil, cost + 1
  end
  return costs
end

local function assert_field(field, nodes, costs, limit)
  for _, node in ipairs(nodes) do
    local expected = costs[node] and costs[node] <= (limit or math.huge) and costs[node] or nil
    if field:at(node.row, node.col) ~= expected then
      error(("(%d, %d) should be at %s"):format(node.row, node.col, tostring(expected)))
    end
  end
end

local function assert_path(maze, path, to, cost, powers)
  local breaks, rooms = reference.walk(maze, path)
  assert.same({ cost, to.row, to.col }, { path.cost, rooms[#rooms].row, rooms[#rooms].col })
  assert.same(breaks, path.breaks)
  assert.is_true(#breaks <= powers)
end

for _, name in ipairs(tables.keys(KINDS)) do
  describe("a large maze of " .. name .. (EVERYWHERE[name] and "" or " #slow"), function()
    local maze, nodes, from, targets

    lazy_setup(function()
      maze = make(name)
      nodes = read_graph(maze)
      local rng = mazekit.rng(2, name)
      from, targets = rng:pick(nodes), { nodes[1], nodes[#nodes], rng:pick(nodes), rng:pick(nodes) }
      assert.is_true(#nodes >= 40000)
    end)

    lazy_teardown(function()
      maze, nodes, from, targets = nil, nil, nil, nil
    end)

    it("has the fields and paths of a plain search, with and without powers", function()
      for _, powers in ipairs { 0, 2, name == "torus" and MANY or nil } do
        local costs, options = least_costs(from, powers), { powers = powers }
        assert_field(maze:distances(from.row, from.col, options), nodes, costs)
        for _, to in ipairs(targets) do
          local path = maze:path(from.row, from.col, to.row, to.col, options)
          assert_path(maze, path, to, costs[to], powers)
        end
        local to = targets[1]
        assert.equal(
          costs[to],
          maze:steps_by_powers(from.row, from.col, to.row, to.col, options)[powers]
        )
      end
    end)

    it("has paths with many powers as short as its field says", function()
      local field = maze:distances(from.row, from.col, { powers = MANY })
      for _, to in ipairs(targets) do
        local path = maze:path(from.row, from.col, to.row, to.col, { powers = MANY })
        assert_path(maze, path, to, field:at(to.row, to.col), MANY)
      end
    end)

    it("has an index, a limited field, rules and measures that agree with it", function()
      local costs, index = least_costs(from, 0), maze:index()
      assert_field(maze:distances(from.row, from.col, { max_steps = 60 }), nodes, costs, 60)
      for place = 1, #nodes, 499 do
        local to = nodes[place]
        assert.equal(costs[to], index:steps(from.row, from.col, to.row, to.col))
      end
      local to, passages, dead_ends = targets[2], 0, 0
      assert_path(maze, index:path(from.row, from.col, to.row, to.col), to, costs[to], 0)
      for _, node in ipairs(nodes) do
        passages, dead_ends = passages + #node.open / 2, dead_ends + (#node.open == 1 and 1 or 0)
      end
      maze.start, maze.goals = from, { to }
      local facts = maze:analyze()
      assert.same(
        { #nodes, dead_ends, passages - #nodes + facts.parts, costs[to] },
        { facts.rooms, facts.dead_ends, facts.loops, facts.solution }
      )
      assert.equal(costs[to], maze:solve({ rules = mazekit.rules.keys }).cost)
      assert.equal(0, maze:fewest_powers(from.row, from.col, to.row, to.col))
    end)

    it("has those of Dijkstra's search, with costs and one-way passages", function()
      local rough, rng = maze:copy(), mazekit.rng(3, name)
      for _, node in ipairs(nodes) do
        rough:set_cost(node.row, node.col, rng:integer(1, 4))
        if rng:float() < 0.01 then
          rough:set_one_way(node.row, node.col, select(4, rough:neighbors(node.row, node.col)()))
        end
      end
      local graph = read_graph(rough)
      local start, to = graph[tables.find(nodes, from)], graph[#graph]
      for _, powers in ipairs { 0, 2 } do
        local costs, options = least_costs(start, powers), { powers = powers }
        assert_field(rough:distances(from.row, from.col, options), graph, costs)
        local path = rough:path(from.row, from.col, to.row, to.col, options)
        assert.equal(costs[to], path and path.cost)
      end
    end)
  end)
end

describe("a maze of any kind", function()
  it("has the paths and fields of a plain search", function()
    local rng, broke = mazekit.rng(1, "any kind"), 0
    for _ = 1, 600 do
      local maze = samples.any_maze(rng, 7)
      local from, to = samples.any_room(maze, rng), samples.any_room(maze, rng)
      local path = reference.compare(maze, from, to, rng:integer(0, 3))
      broke = broke + (path and #path.breaks or 0)
    end
    assert.is_true(broke > 100)
  end)

  it("is explored as by a plain search where the fast path does the work", function()
    for _, kind in ipairs { { weave = 0.6 }, { floors = 2, cols = 12 }, { wrap = "both" } } do
      local recipe = tables.merge({ rows = 24, cols = 24, seed = 1, braid = 0.6, locks = 2 }, kind)
      local maze = assert(mazekit.generate(recipe))
      local facts = maze:explore { rules = mazekit.rules.keys }
      assert.same(
        (rule_search(maze, require "mazekit.rules.sets.keys")),
        tables.pick(facts, { "cost", "solutions", "states", "traps" })
      )
    end
  end)
end)
