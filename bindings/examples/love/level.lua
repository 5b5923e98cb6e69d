-- The crawler's level: a dungeon with shut doorways, a chasm in each large room, and monsters.
local mazekit = require "mazekit"

---It keeps a tile away from the room's walls, so there is always a way round.
---@param maze mazekit.Maze
---@param room mazekit.DungeonRoom
local function add_chasm(maze, room)
  local row, goal = room.row + math.floor(room.rows / 2), maze.goals[1]
  for col = room.col + 2, room.col + room.cols - 2 do
    local is_end = row == goal.row and col == goal.col
      or row == maze.start.row and col == maze.start.col
    if not (is_end or maze:marks_at(row, col)[1] or maze:sides(row, col)[5]) then -- the fifth is stairs
      maze:mark("chasm", row, col)
    end
  end
end

---@param seed integer
---@return mazekit.Maze
---@return crawl.Monster[]
return function(seed)
  local plan = { rows = 23, cols = 33, floors = 3, rooms = 6, largest = 7, locks = 3, seed = seed }
  local maze, rooms = assert(mazekit.dungeon(plan))
  ---@cast rooms mazekit.DungeonRoom[]
  local monsters, view = {}, maze:visible(maze.start.row, maze.start.col)
  for index, room in ipairs(rooms) do
    for _, door in ipairs(room.doors) do
      maze:mark("doorway", door.row, door.col, { value = "shut" })
    end
    local is_large = room.rows >= 5 and room.cols >= 5
    if is_large then
      add_chasm(maze, room)
    end
    if not view:contains(room.row, room.col) then
      local kind = not is_large and "rat" or index % 2 == 0 and "ogre" or "bat"
      table.insert(monsters, { kind = kind, row = room.row, col = room.col })
    end
  end
  return maze, monsters
end
