-- Mazer with rules of one's own: fewer blocks, and a spring that jumps two rows up.
local mazekit = require "mazekit"

local rules = mazekit.mazer.rules()
rules.obstacles[1].odds = 0.02
table.insert(rules.obstacles, { symbol = "^", odds = 0.1, shift = -2 })

local board = mazekit.mazer.generate { rows = 6, cols = 12, seed = 4, rules = rules }
print(board:render { format = "tracks" })
print("winning rows: " .. table.concat(board:winners(), ", "))
