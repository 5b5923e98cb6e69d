-- Builds a maze from a file that lists each room's four walls.
local rooms = require "mazekit.formats.drawings.rooms"
local source = require "mazekit.base.input.source"

---@param rows integer
---@param cols integer
---@param has_wall fun(row: integer, col: integer, side: string): boolean
---@param line_of? fun(row: integer, col: integer): integer?
---@return mazekit.Maze
return function(rows, cols, has_wall, line_of)
  line_of = line_of or function() end
  local function agreed(row, col, side, other_row, other_col, other_side)
    if row == rows or col == cols then
      return has_wall(other_row, other_col, other_side) and "#" or " "
    end
    local stands = has_wall(row, col, side)
    local has_neighbor = other_row >= 0 and other_col >= 0
    if has_neighbor and stands ~= has_wall(other_row, other_col, other_side) then
      local cause =
        "the room (%d, %d) and its neighbor to the %s disagree about the wall between them"
      source.refuse(line_of(row, col), cause, row, col, side)
    end
    return stands and "#" or " "
  end
  local walls = { across = {}, down = {} }
  for row = 0, rows do
    local across, down = {}, {}
    for col = 0, cols do
      across[col + 1] = col < cols and agreed(row, col, "north", row - 1, col, "south") or nil
      down[col + 1] = row < rows and agreed(row, col, "west", row, col - 1, "east") or nil
    end
    walls.across[row + 1], walls.down[row + 1] =
      table.concat(across), row < rows and table.concat(down) or nil
  end
  function walls.line_of(row)
    return line_of(row, 0)
  end
  return rooms.assemble(walls, {}, true)
end
