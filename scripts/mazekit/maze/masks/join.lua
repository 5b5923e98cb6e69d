-- Joins the pieces of a mask by the shortest causeways that make them one.
local core = require "mazekit.core"

---A breadth-first search from all the pieces at once.
---@param maze mazekit.Maze
---@param rooms integer[] of the pieces; the others are added in the order reached
---@return table<integer, integer> parents each room's next step toward the nearest piece
---@return { [1]: integer, [2]: integer, order: number }[] meetings of neighbors, the shortest ways first
local function spread(maze, rooms)
  local parents, steps, meetings = {}, {}, {}
  for _, room in ipairs(rooms) do
    steps[room] = 0
  end
  for _, room in ipairs(rooms) do
    for row, col in maze:neighbors(core.position(maze, room)) do
      local other = core.room_id(maze, row, col)
      if not steps[other] then
        steps[other], parents[other], rooms[#rooms + 1] = steps[room] + 1, room, other
      elseif other < room then
        -- Ties are broken unevenly, or a word's causeways would all lie along its top.
        local scatter = (#meetings * 0.6180339887498949) % 1
        meetings[#meetings + 1] = { room, other, order = steps[room] + steps[other] + scatter }
      end
    end
  end
  table.sort(meetings, function(a, b)
    return a.order < b.order
  end)
  return parents, meetings
end

---@param maze mazekit.Maze with no room cut away for the mask yet
---@param kept table<integer, true> the mask's rooms, which the causeways' are added to
return function(maze, kept)
  local rooms, leaders = {}, {}
  for room = 0, core.grid_size(maze) - 1 do
    rooms[#rooms + 1] = kept[room] and room or nil
  end
  local parents, meetings = spread(maze, rooms)
  local function leader_of(room)
    while leaders[room] or parents[room] do
      local above = leaders[room] or parents[room]
      leaders[room], room = leaders[above] or parents[above] or above, above
    end
    return room
  end
  for _, meeting in ipairs(meetings) do
    local one, other = leader_of(meeting[1]), leader_of(meeting[2])
    if one ~= other then
      leaders[one] = other
      for _, room in ipairs(meeting) do
        while not kept[room] do
          kept[room], room = true, parents[room]
        end
      end
    end
  end
end
