-- The `#` text: a room maze with one character for each room, wall and corner.
local block = require "mazekit.text.block"
local core = require "mazekit.core"
local lattice = require "mazekit.formats.lattice"
local markers = require "mazekit.formats.markers"
local rooms = require "mazekit.formats.rooms"
local source = require "mazekit.text.source"

local MARKERS = markers.STARTS .. markers.GOALS
local ALPHABET = "# *R~" .. MARKERS

---Lines of rooms may be short: an editor strips the spaces of a gap in the east border.
---@param lines mazekit.Block
local function check_outline(lines)
  local width = #lines[1]
  for y, line in ipairs(lines) do
    local stray = core.translate(line, ALPHABET, ("."):rep(#ALPHABET) .. "?"):find("?", 1, true)
    if stray then
      block.refuse_character(lines, y, stray, '"#", a space or a marker')
    elseif #line > width or (#line < width and (y % 2 == 1 or line == "" and width > 3)) then
      local cause = "%d characters long, but line %d has %d"
      source.refuse(lines.offset + y, cause, #line, lines.offset + 1, width)
    end
  end
  if width % 2 == 0 or width < 3 then
    source.refuse(lines.offset + 1, "%d characters long, but a room maze is 3, 5, 7... wide", width)
  elseif #lines % 2 == 0 or #lines < 3 then
    source.refuse(
      lines.offset + #lines,
      "the maze ends at a height of %d, but a room maze is 3, 5, 7... high",
      #lines
    )
  end
end

---@param lines mazekit.Block
---@return mazekit.Markers
local function find_markers(lines)
  local found, width = markers.new(), #lines[1]
  local text = table.concat(lines)
  local first_p = text:find("P", 1, true)
  local p_is_path = text:find("*", 1, true) or first_p and text:find("P", first_p + 1, true)
  local wanted = p_is_path and MARKERS:gsub("P", "") or MARKERS
  for y, line in ipairs(lines) do
    local flagged = core.translate(line, wanted, ("!"):rep(#wanted) .. " ")
    local x = flagged:find("!", 1, true)
    while x do
      -- A marker in a gap of the border stands for the room inside.
      local row = (math.max(2, math.min(y, #lines - 1)) - 2) / 2
      local col = (math.max(2, math.min(x, width - 1)) - 2) / 2
      if row % 1 ~= 0 or col % 1 ~= 0 then
        block.refuse_character(lines, y, x, "a marker in a room, not between two")
      end
      found:add(line:sub(x, x), math.floor(row), math.floor(col), lines.offset + y)
      x = flagged:find("!", x + 1, true)
    end
  end
  return found
end

---A room filled with "#" is still a room, but no way leads into it.
---@param lines mazekit.Block
---@param centers string[]
---@return string[] lines
local function wall_off_filled_rooms(lines, centers)
  local walled = {}
  for y, line in ipairs(lines) do
    local changes = {}
    local function wall_beside(row, ...)
      for col in (centers[row] or ""):gmatch "()#" do
        for _, dx in ipairs { ... } do
          changes[2 * col + dx] = "#"
        end
      end
    end
    if y % 2 == 0 then
      wall_beside(y / 2, -1, 1)
    else
      wall_beside((y - 1) / 2, 0)
      wall_beside((y + 1) / 2, 0)
    end
    walled[y] = core.patch(line .. (" "):rep(#lines[1] - #line), changes)
  end
  return walled
end

---@param lines mazekit.Block
---@return mazekit.Walls
local function find_walls(lines)
  local rows, cols = math.floor(#lines / 2), math.floor(#lines[1] / 2)
  rooms.check_size(rows, cols)
  local centers = {}
  for row = 1, rows do
    centers[row] = core.stride(lines[2 * row], 2, 2, cols)
  end
  local all_centers = table.concat(centers)
  local drawn = all_centers:find("#", 1, true) and wall_off_filled_rooms(lines, centers) or lines
  -- "*" marks a broken wall, which still stands, unless the whole path is drawn with it.
  local solid = all_centers:find("*", 1, true) and "#~#" or "#~*"
  local walls = { across = {}, down = {}, rooms = core.translate(all_centers, "~", "~ ") }
  for y, line in ipairs(drawn) do
    if y % 2 == 1 then
      walls.across[#walls.across + 1] = core.translate(core.stride(line, 2, 2, cols), solid, "### ")
    else
      walls.down[#walls.down + 1] = core.translate(core.stride(line, 1, 2, cols + 1), solid, "### ")
    end
  end
  function walls.line_of(row, side)
    return lines.offset + 2 * row + (side == "north" and 1 or side == "south" and 3 or 2)
  end
  return walls
end

---A lone gap that leads from nowhere to nowhere is more likely the end of a line gone missing.
---@param maze mazekit.Maze
---@param lines mazekit.Block
local function check_lone_gap(maze, lines)
  local gap = maze.entrances and #maze.entrances == 1 and maze.entrances[1]
  if gap and gap.side == "east" and not maze.start and not maze.goals[1] then
    local y = 2 * gap.row + 2
    local cause =
      "%d characters long, but line %d has %d (if that is the only way in, mark a start or a goal)"
    source.refuse(lines.offset + y, cause, #lines[y], lines.offset + 1, #lines[1])
  end
end

---@type mazekit.Format
local hash = { name = "hash" }

function hash.read(input)
  local lines = block.find(input:lines(), function(line)
    return (line:find("#", 1, true) or line:find "^%s*~~~+$") and not block.is_prose(line)
  end)
  if not lines then
    source.refuse(1, 'no maze here: expected walls drawn with "#"')
  end
  ---@cast lines -nil
  check_outline(lines)
  local maze = find_markers(lines):place(rooms.assemble(find_walls(lines)))
  check_lone_gap(maze, lines)
  return maze
end

function hash.write(maze, options)
  return table.concat(lattice.draw(maze, options.path), "\n")
end

return hash
