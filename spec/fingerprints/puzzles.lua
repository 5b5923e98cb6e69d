-- The puzzles that seeds give, and their answers.
local mazekit = require "mazekit"
local text = require "spec.fingerprints.text"

local function each_grade(kind, options)
  local made = {}
  for seed, difficulty in ipairs { false, false, "easy", "medium", "hard" } do
    options.seed, options.difficulty, options.unique = seed, difficulty or nil, seed ~= 2
    local puzzle = assert(mazekit.puzzles[kind](options))
    made[#made + 1] = puzzle:serialize()
    made[#made + 1] = puzzle.maze and text.path(puzzle.solution) or puzzle:render { answer = true }
  end
  return made
end

return function(case)
  for _, kind in ipairs { "escape", "shortcut" } do
    for _, shape in ipairs { "square", "hex", "triangle", "polar" } do
      local polar = shape == "polar"
      local options = { shape = shape, rows = polar and 6 or 7, cols = not polar and 8 or nil }
      options.powers = 2
      case(kind .. " " .. shape, each_grade, kind, options)
    end
  end
  case("pick 3 winners", each_grade, "pick", { rows = 8, cols = 12, winner_count = 3 })
  case("repair row 1", each_grade, "repair", { rows = 5, cols = 16, row = 1, powers = 3 })
  for _, kind in ipairs { "escape", "shortcut", "pick", "repair" } do
    case(kind .. " by default", each_grade, kind, {})
  end
end
