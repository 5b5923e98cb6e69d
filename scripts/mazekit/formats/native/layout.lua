-- Who neighbors whom, as plain data: floors, the wrap, polygons, tunnels and links.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local shapes = require "mazekit.maze.shapes"

local CORNER_UNIT, SOUTH = 1024, 2

---@class mazekit.formats.layout
local layout = {}

---@param maze mazekit.Maze
---@return integer[][]
local function polygons_of(maze)
  local polygons = {}
  for row = 0, maze.rows - 1 do
    for col = 0, maze.cols / maze.floors - 1 do
      local corners = {}
      for _, edge in ipairs(maze:edges(row, col)) do
        corners[#corners + 1] = math.floor(edge.x1 * CORNER_UNIT + 0.5)
        corners[#corners + 1] = math.floor(edge.y1 * CORNER_UNIT + 0.5)
      end
      polygons[#polygons + 1] = corners
    end
  end
  return polygons
end

---@param maze mazekit.Maze
---@param data mazekit.Document gets the fields that the maze needs
function layout.write(maze, data)
  local tunnels, links = {}, {}
  for row, col, side, _, _, _, kind in core.far_passages(maze) do
    if kind == "tunnel" then
      local down = side == SOUTH and 1 or 0
      tunnels[#tunnels + 1] = { row + down, col + 1 - down, side }
    end
  end
  while core.nth_link(maze, #links + 1) do -- oldest first, since names and sides depend on the order
    links[#links + 1] = { core.nth_link(maze, #links + 1) }
  end
  data.floors, data.wrap = maze.floors > 1 and maze.floors or nil, maze.wrap
  data.polygons = shapes.is_polygons(maze.shape) and polygons_of(maze) or nil
  data.tunnels, data.links = tunnels[1] and tunnels, links[1] and links
end

---@param data table
---@return mazekit.Maze blank with no tunnels or links yet
function layout.new_blank(data)
  local floors = data.floors == nil and 1 or check.integer(data.floors, "floors", 1, core.max_rooms)
  if data.cols and data.cols % floors ~= 0 then
    check.bad(data.cols, "cols", "a multiple of the floors")
  end
  local shape = check.optional(data.polygons, "polygons", "table")
    or check.choice(data.shape or "square", "shape", core.shapes)
  local cols, tiles =
    data.cols and data.cols / floors, check.optional(data.tiles, "tiles", "boolean")
  local maze = check.forward(core.new_maze, data.rows, cols, tiles, shape, floors, data.wrap)
  if data.polygons and not shapes.is_polygons(check.word(data.shape, "shape")) then
    check.bad(data.shape, "shape", "another name, since there are polygons")
  end
  core.notes(maze).shape = data.polygons and data.shape or nil
  return maze
end

---@param maze mazekit.Maze
---@param row integer
---@param col integer
---@param to_row integer
---@param to_col integer
local function shut(maze, row, col, to_row, to_col)
  if not maze.tiles then
    local side = assert(maze:side_toward(row, col, to_row, to_col))
    maze:set_wall(row, col, side, true)
  end
end

---Adds a tunnel to a blank maze, and leaves it shut for the grid to open.
---@param maze mazekit.Maze
---@param numbers any[] its room and its side
function layout.add_tunnel(maze, numbers)
  local row, col, side = numbers[1], numbers[2], numbers[3]
  if #numbers ~= 3 or not check.forward(core.tunnel, maze, row, col, side) then
    check.fail "no such tunnel fits there"
  end
  local down = 1 - side % 2
  shut(maze, row - down, col - 1 + down, row + down, col + 1 - down)
end

---Likewise for a link.
---@param maze mazekit.Maze
---@param n any[] the room and the side at each end
function layout.add_link(maze, n)
  if #n ~= 6 or not check.forward(core.link_sides, maze, n[1], n[2], n[3], n[4], n[5], n[6]) then
    check.fail "no such link fits there"
  end
  shut(maze, n[1], n[2], n[4], n[5])
end

return layout
