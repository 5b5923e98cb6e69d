-- A booklet of puzzles to print, two to a page, with the answers at the back.
--
--   mazekit run scripts/examples/booklet.lua [SEED] > booklet.html
local mazekit = require "mazekit"

local seed = tonumber((...)) or 1
local KINDS = {
  { "shortcut", { rows = 12, cols = 20, powers = 2 } },
  { "escape", { rows = 12, cols = 20, powers = 3 } },
  { "pick", { rows = 9, cols = 24 } },
  { "repair", { rows = 7, cols = 20, powers = 2 } },
}

local puzzles = {}
for _, difficulty in ipairs { "easy", "medium", "hard" } do
  for _, kind in ipairs(KINDS) do
    kind[2].seed, kind[2].difficulty = seed + #puzzles, difficulty
    puzzles[#puzzles + 1] = assert(mazekit.puzzles[kind[1]](kind[2]))
  end
end

---@param heading string
---@param answer boolean
---@param per_page integer
local function print_pages(heading, answer, per_page)
  for first = 1, #puzzles, per_page do
    print(('<section class="%s"><h2>%s</h2>'):format(answer and "answers" or "puzzles", heading))
    for number = first, math.min(first + per_page - 1, #puzzles) do
      local picture, caption = puzzles[number]:render { format = "svg", answer = answer }
      local figure = "<figure><p><b>%d.</b> %s <i>(%s)</i></p>%s</figure>"
      print(figure:format(number, caption, puzzles[number].difficulty, picture))
    end
    print "</section>"
  end
end

print [[
<!doctype html><meta charset="utf-8"><title>Puzzles</title>
<style>
  body { font: 11pt sans-serif; max-width: 17cm; margin: auto }
  section { break-before: page }
  figure { margin: 0; break-inside: avoid }
  svg { width: 100%; height: auto; max-height: 9.5cm }
  .answers figure { display: inline-block; width: 47%; margin-right: 2%; font-size: 9pt }
</style>
<h1>Puzzles</h1>
<p>In a maze, go from the disc to the ring; passing a wall takes a step. On a board, a player runs
right from the left edge: / sends them a row up, \ a row down, and | or the edge stops them. The
space that they are sent into has no effect. Rows and columns count from 0.</p>]]
print_pages("Questions", false, 2)
print_pages("Answers", true, 6)
