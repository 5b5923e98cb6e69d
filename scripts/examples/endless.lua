-- A maze with no bottom, printed as it is made. The argument says how many rows to stop after.
local mazekit = require "mazekit"

local COLS, rows = 30, tonumber((...)) or 12
local next_row = mazekit.endless { cols = COLS, seed = 1 }

print(("#"):rep(2 * COLS + 1))
for index = 1, rows do
  local row, rooms, below = next_row(index == rows), "#", "#"
  for col = 1, COLS do
    rooms = rooms .. (row.east[col] and "  " or " #")
    below = below .. (row.south[col] and " #" or "##")
  end
  print(rooms .. "\n" .. below)
end
