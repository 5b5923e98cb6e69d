-- Eller's algorithm, a row at a time, remembering only which rooms of the row are connected.
--
-- Each set of connected rooms is a ring, linked in column order. Sets never cross, so two neighbors
-- are in one set exactly when one follows the other in its ring, and every test takes one look.

---For each column, counted from 1, whether the way east and the way south are open.
---@class mazekit.Row
---@field east boolean[]
---@field south boolean[]

---@param cols integer
---@param bias number
---@param rng mazekit.Rng
---@return fun(last?: boolean): mazekit.Row next_row the last one closes the maze
return function(cols, bias, rng)
  local after, before = {}, {}
  for col = 1, cols do
    after[col], before[col] = col, col
  end

  local function merge(col)
    local tail, head = before[col + 1], after[col]
    after[tail], before[head] = head, tail
    after[col], before[col + 1] = col + 1, col
  end

  local function isolate(col)
    after[before[col]], before[after[col]] = after[col], before[col]
    after[col], before[col] = col, col
  end

  return function(last)
    local east, south = {}, {}
    for col = 1, cols do
      local apart = col < cols and after[col] ~= col + 1
      east[col] = apart and (rng:float() < bias or (last == true and after[col] == col))
      if east[col] then
        merge(col)
      end
      -- The last room left in a set must lead down, or the set would be shut off.
      south[col] = not last and (after[col] == col or rng:float() >= bias)
      if not south[col] then
        isolate(col)
      end
    end
    return { east = east, south = south }
  end
end
