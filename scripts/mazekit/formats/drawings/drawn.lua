-- Reads a room maze from a drawing on an even lattice, once its format has found the pitch and
-- rewritten its walls as "-" and "|".
local block = require "mazekit.base.input.block"
local core = require "mazekit.core"
local legend = require "mazekit.formats.legend"
local markers = require "mazekit.formats.guess.markers"
local rooms = require "mazekit.formats.drawings.rooms"
local source = require "mazekit.base.input.source"

---How many characters, and how many lines, from one corner to the next.
---@class mazekit.Pitch
---@field x integer
---@field y integer

---@param lines mazekit.Block
---@param pitch mazekit.Pitch
---@return integer rows, integer cols
local function measure(lines, pitch)
  block.refuse_collapsed(lines)
  local width = #lines[1]
  for y, line in ipairs(lines) do
    if #line > width or (#line < width and (y - 1) % pitch.y == 0) then
      block.refuse_length(lines, y, 1)
    end
  end
  if width <= pitch.x or (width - 1) % pitch.x ~= 0 then
    source.refuse(lines.offset + 1, "the top border is not a whole number of rooms long")
  elseif #lines <= pitch.y or (#lines - 1) % pitch.y ~= 0 then
    local cause = "the maze ends with no bottom border: is it cut short?"
    source.refuse(block.line_of(lines, #lines), cause)
  end
  return math.floor((#lines - 1) / pitch.y), math.floor((width - 1) / pitch.x)
end

---Every stroke of one wall must say the same, or the drawing is not what it seems.
---@param readings string[]
---@param line integer
---@return string
local function agreed(readings, line)
  for index = 2, #readings do
    if readings[index] ~= readings[1] then
      source.refuse(line, "a wall is drawn only in part")
    end
  end
  return readings[1]
end

---@param lines mazekit.Block
---@param pitch mazekit.Pitch
---@return mazekit.Walls
local function find_walls(lines, pitch)
  local rows, cols = measure(lines, pitch)
  source.check_size(rows, cols)
  local middle, inside, centers = 1 + math.floor(pitch.x / 2), {}, {}
  for row = 1, rows do
    inside[row] = lines[(row - 1) * pitch.y + 1 + math.floor(pitch.y / 2)]
    centers[row] = core.stride(inside[row], middle, pitch.x, cols)
  end
  local all_centers = table.concat(centers)
  -- "*" marks a broken wall, which still stands, unless the whole path is drawn with it.
  local broken = all_centers:find("*", 1, true) and "~" or "*"
  local function read(y, first, count, stroke)
    local picked = core.stride(lines[y], first, pitch.x, count)
    return core.translate(picked, stroke .. broken .. "~", "### ")
  end

  local walls = { across = {}, down = {}, rooms = core.translate(all_centers, "~", "~ ") }
  for row = 0, rows do
    local y, strokes = row * pitch.y + 1, {}
    local halves = { read(y, middle, cols, "-"), read(y, pitch.x + 2 - middle, cols, "-") }
    walls.across[row + 1] = agreed(halves, block.line_of(lines, y))
    for below = 1, row < rows and pitch.y - 1 or 0 do
      strokes[below] = read(y + below, 1, cols + 1, "|")
    end
    walls.down[row + 1] = agreed(strokes, block.line_of(lines, y + 1))
  end
  function walls.line_of(row, side)
    local below = side == "north" and 0 or side == "south" and pitch.y or 1
    return block.line_of(lines, row * pitch.y + 1 + below)
  end
  return walls
end

---@class mazekit.drawn
local drawn = {}

---The greatest common divisor, by which a pitch follows from the places of walls.
---@param a integer
---@param b integer
---@return integer
function drawn.gcd(a, b)
  return b <= 0 and a or drawn.gcd(b, a % b)
end

---@param lines mazekit.Block
---@param pitch mazekit.Pitch
---@param options mazekit.ReadOptions
---@return mazekit.Maze
function drawn.read(lines, pitch, options)
  local walls, counts = find_walls(lines, pitch), {}
  for _, line in ipairs(lines) do
    for character, count in pairs(block.find_stray(line, "-|+ ") and markers.census(line) or {}) do
      counts[character] = (counts[character] or 0) + count
    end
  end
  local roles = markers.with_legend(markers.guess(counts), legend.of { legend = options.legend })
  local found, y, x = markers.in_drawing(lines, pitch, roles)
  if not found then
    block.refuse_character(lines, y, x, "a marker in a room, not between two")
  end
  local maze = rooms.assemble(walls, found or {})
  for character, count in pairs(counts) do
    local is_known = roles[character] or character:find "[PRov]"
    if count == 1 and character:find "[%a@$]" and not is_known then
      core.notes(maze).has_strange_marks = true
    end
  end
  return maze
end

return drawn
