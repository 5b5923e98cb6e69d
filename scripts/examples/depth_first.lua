-- Why a depth-first search that marks rooms visited does not find shortest paths.
--
-- It marks a room the first time it gets there, by however long a way, and so turns back from every
-- shorter way that it meets later. In a perfect maze there is only one way to each room, so the
-- first is the shortest. It takes a loop to fool it, and the smallest loop has four rooms.
local mazekit = require "mazekit"

---The fewest steps that the search finds, trying every opening of every room that it enters.
---@param maze mazekit.Maze
---@param goal mazekit.Position
---@return number
local function depth_first(maze, goal)
  local visited = {}
  local function search(row, col)
    visited[row * maze.cols + col] = true
    if row == goal.row and col == goal.col then
      return 0
    end
    local best = math.huge
    for next_row, next_col, open in maze:neighbors(row, col) do
      if open and not visited[next_row * maze.cols + next_col] then
        best = math.min(best, 1 + search(next_row, next_col))
      end
    end
    return best
  end
  return search(0, 0)
end

---@param maze mazekit.Maze
---@return integer wrong the rooms for which the search gives too many steps
local function count_mistakes(maze)
  local field, wrong = maze:distances(0, 0), 0
  for row, col in maze:rooms() do
    if depth_first(maze, { row = row, col = col }) ~= field:at(row, col) then
      wrong = wrong + 1
    end
  end
  return wrong
end

local loop = assert(mazekit.parse [[
  #####
  #S  #
  # # #
  #G  #
  #####
]])
print(loop)
print(("Depth first goes east and takes %d steps."):format(depth_first(loop, loop.goals[1])))
print(("The shortest path takes %d."):format(assert(loop:solve()).steps))

local maze = assert(mazekit.generate { rows = 10, cols = 10, seed = 1 })
print(("In a perfect maze it is wrong about %d of 100 rooms."):format(count_mistakes(maze)))
print(("With loops it is wrong about %d."):format(count_mistakes(maze:braid(1))))
