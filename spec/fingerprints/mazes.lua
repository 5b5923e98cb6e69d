-- The mazes that seeds give: every algorithm, shape, mask and bias, under each pass and `where`.
local mazekit = require "mazekit"
local text = require "spec.fingerprints.text"

local SHAPES = { "square", "hex", "triangle", "polar" }
local SQUARES_ONLY = { binary_tree = true, division = true, eller = true, sidewinder = true }
local MASKS = { { "whole" }, { "notched", "####\n####\n#.##\n#.##" }, { "split", "##.#\n##.#" } }
local BIASES = { "even", "horizontal", "vertical", 0.37 }

-- stylua: ignore
local PASSES = {
  {},
  { route = { { row = 1, col = 0 }, { row = 1, col = 2 } } },
  { halls = { { row = 1, col = 1, rows = 2, cols = 2 } } },
  { braid = 0.6 },
  { loops = 2 },
  { place = "corners" },
  { place = "random" },
  { place = "farthest" },
  { place = 5 },
  { trim = 1 },
  { braid = 0.3, loops = 1, place = "random", trim = 2 },
}

local function recipe(base, more)
  local options =
    { rows = base.shape == "polar" and 4 or 5, cols = base.shape ~= "polar" and 6 or nil }
  for _, source in ipairs { base, more } do
    for key, value in pairs(source) do
      options[key] = value
    end
  end
  return options
end

-- A route may not cross a mask, and corners in separate pieces are refused.
local function suits(pass, mask)
  return not (mask == "split" and (pass.route or pass.place == "corners"))
end

-- Passes take turns at having a `where`, so that each meets one under every algorithm and shape.
local function under_each_pass(base, mask, turn)
  local made = {}
  for index, pass in ipairs(PASSES) do
    if suits(pass, mask) then
      local options = recipe(base, pass)
      if (index + turn) % 2 == 0 then
        options.where, options.tries = { dead_ends = { min = 6, max = 8 } }, 4
      end
      options.seed = 100 * turn + index
      made[#made + 1] = text.maze(mazekit.generate(options))
    end
  end
  return made
end

local function add_recipes(case, algorithm, shape, mask)
  for turn, bias in ipairs(BIASES) do
    local base = { algorithm = algorithm, shape = shape, mask = mask[2] }
    base.bias = bias ~= "even" and bias or nil
    case(
      ("%s %s %s %s"):format(algorithm, shape, mask[1], bias),
      under_each_pass,
      base,
      mask[1],
      turn
    )
  end
end

local function as_methods(shape)
  local made = {}
  for _, pass in ipairs(PASSES) do
    local name, value = next(pass)
    if name and not next(pass, name) then
      local maze = mazekit.generate(recipe({ shape = shape }, { seed = 3 }))
      made[#made + 1] = text.maze(maze[name](maze:copy(), value))
      made[#made + 1] = text.maze(maze[name](maze, value, { seed = 4 }))
    end
  end
  return made
end

-- The centers of the first ring's rooms lie exactly on the edges of many masks' cells.
local function masked_rings(rings)
  local made = {}
  for _, side in ipairs { 2, 4 * rings, 8 * rings } do
    local rows = ("#."):rep(side / 2) .. "\n" .. (".#"):rep(side / 2) .. "\n"
    local maze = mazekit.new(rings, nil, { shape = "polar", mask = rows:rep(side / 2) })
    made[#made + 1] = text.maze(maze)
  end
  return made
end

local function one(options)
  return { text.maze(mazekit.generate(options)) }
end

return function(case)
  for _, algorithm in ipairs(mazekit.algorithms) do
    for _, shape in ipairs(SQUARES_ONLY[algorithm] and { "square" } or SHAPES) do
      for _, mask in ipairs(SQUARES_ONLY[algorithm] and { MASKS[1] } or MASKS) do
        add_recipes(case, algorithm, shape, mask)
      end
    end
    for _, bias in ipairs(BIASES) do -- enough draws to show a small change in a weight
      local options = { rows = 40, cols = 50, algorithm = algorithm, seed = 2 ^ 53 - 1 }
      options.bias = bias ~= "even" and bias or nil
      case(("%s large %s"):format(algorithm, bias), one, options)
    end
  end
  for index, policy in ipairs { "newest", "oldest", "random", { newest = 3, oldest = 0.5 } } do
    local options = { rows = 20, cols = 20, algorithm = "growing_tree", policy = policy, seed = 1 }
    case("policy " .. index, one, options)
  end
  for _, shape in ipairs(SHAPES) do
    case("methods " .. shape, as_methods, shape)
  end
  for rings = 2, 9 do
    case("masked rings " .. rings, masked_rings, rings)
  end
end
