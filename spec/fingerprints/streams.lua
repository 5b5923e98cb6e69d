-- All else that a seed gives: numbers, boards, endless rows, and the stepper's changes.
local mazekit = require "mazekit"
local text = require "spec.fingerprints.text"

local function numbers(seed)
  local rng = mazekit.rng(seed, "loot")
  local drawn = text.values(rng:integer(1, 6), rng:integer(-2 ^ 52, 2 ^ 52), rng:float())
  return { drawn, table.concat(rng:shuffle { "a", "b", "c", "d", "e" }), rng:serialize() }
end

local function board(seed)
  return { tostring(mazekit.mazer.generate { rows = 9, cols = 30, seed = seed }) }
end

local function endless(seed)
  local next_row, rows = mazekit.endless { cols = 12, seed = seed, bias = "vertical" }, {}
  for number = 1, 8 do
    local row = next_row(number == 8)
    for col = 1, 12 do
      rows[#rows + 1] = text.values(row.east[col], row.south[col])
    end
  end
  return rows
end

local function changes(seed)
  local stepper = mazekit.stepper { rows = 5, cols = 5, seed = seed, braid = 0.5, trim = 1 }
  local list = stepper:step(1000)
  for index, change in ipairs(list) do
    list[index] = text.place(change)
  end
  return list
end

return function(case)
  for _, seed in ipairs { 0, 42, 2 ^ 31, 2 ^ 32 + 1, 2 ^ 53 - 1 } do
    case("numbers " .. text.values(seed), numbers, seed)
    case("board " .. text.values(seed), board, seed)
    case("endless " .. text.values(seed), endless, seed)
    case("changes " .. text.values(seed), changes, seed)
  end
end
