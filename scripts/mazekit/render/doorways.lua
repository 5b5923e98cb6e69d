-- How thick a maze's walls can be drawn before their round ends shut a doorway.
local WIDEST_SHARE = 0.6 -- of a doorway
local SHORTEST_SIDE = 0.4 -- that the engine ever opens

---@param maze mazekit.Maze
---@param width number wanted, in rooms
---@param gaps mazekit.Wall[]
---@return number width no more than leaves every doorway open
return function(maze, width, gaps)
  if maze.shape == "square" or maze.tiles or width <= WIDEST_SHARE * SHORTEST_SIDE then
    return width
  end
  local function fit(row, col, side)
    local x1, y1, x2, y2 = maze:edge(row, col, side)
    local length = math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
    width = math.min(width, WIDEST_SHARE * math.max(length, SHORTEST_SIDE))
  end
  for row, col in maze:rooms() do
    for _, edge in ipairs(maze:edges(row, col)) do
      if edge.side and not maze:has_wall(row, col, edge.side) then
        fit(row, col, edge.side)
      end
    end
  end
  for _, gap in ipairs(gaps) do
    fit(gap.row, gap.col, gap.side)
  end
  return width
end
