-- Keeps paths from going round the outside of a drawn maze of any shape.
--
-- The outside is all that a square much wider than a corridor can cover, coming from the picture's edge.
-- Where the maze's floor touches it, there is a gap. The outside is then shared out among the gaps, and
-- the shares are sealed off from each other.
local core = require "mazekit.core"
local raster = require "mazekit.formats.pictures.raster"

local CORRIDORS_A_PROBE, MOST_GAPS = 3, 8
local LEAST_INSIDE, MOST_OPEN = 0.1, 0.1 -- shares of the picture, and of the way round it

local CONTACTS = {
  { axis = "row", text = "o ", floor = 1, side = "west" },
  { axis = "row", text = " o", floor = 0, side = "east" },
  { axis = "col", text = "o ", floor = 1, side = "north" },
  { axis = "col", text = " o", floor = 0, side = "south" },
}

---@param picture mazekit.Raster
---@param solid string the characters that become solid tiles
---@return mazekit.Maze
local function as_tiles(picture, solid)
  local maze = core.new_maze(picture.rows, picture.cols, true)
  core.apply_room_plane(maze, core.translate(picture.pixels, solid, ("#"):rep(#solid) .. " "))
  return maze
end

---@param ink mazekit.Raster
---@return integer? width the median of the stretches between two walls
local function corridor_width(ink)
  local widths = {}
  for _, axis in ipairs { "row", "col" } do
    for _, line in ipairs(raster.samples(ink, axis)) do
      for run in line:gmatch "#( +)%f[#]" do
        widths[#widths + 1] = #run
      end
    end
  end
  table.sort(widths)
  return widths[math.ceil(#widths / 2)]
end

---Marks as outside, with "o", each run of floor whose first pixel passes the test.
---@param picture mazekit.Raster
---@param test fun(row: integer, col: integer): any
---@return mazekit.Raster
local function mark_runs(picture, test)
  return raster.by_lines(picture, "row", function(line, row)
    return (
      line:gsub("()( +)", function(first, run)
        return test(row, first - 1) and ("o"):rep(#run) or nil
      end)
    )
  end)
end

---@param picture mazekit.Raster
---@param change fun(line: string): string
---@return mazekit.Raster picture changed along its columns, and then along its rows
local function both_ways(picture, change)
  return raster.by_lines(raster.by_lines(picture, "col", change), "col", change)
end

---@param ink mazekit.Raster
---@param probe integer the square's side
---@return mazekit.Raster ink with "o" for the outside
local function mark_outside(ink, probe)
  local margin = (" "):rep(probe)
  local corners = both_ways(ink, function(line) -- where the square's first corner can be
    return (
      (margin .. line .. margin):gsub(" +", function(run)
        return run:sub(probe) .. ("#"):rep(math.min(#run, probe - 1))
      end)
    )
  end)
  local reach = as_tiles(corners, "#"):distances(0, 0)
  corners = mark_runs(corners, function(row, col)
    return reach:at(row, col)
  end)
  local covered = both_ways(corners, function(line)
    return line
      :gsub("o([^o]+)", function(run)
        return ("o"):rep(math.min(#run + 1, probe)) .. run:sub(probe)
      end)
      :sub(probe + 1, -probe - 1)
  end)
  return raster.by_lines(ink, "row", function(line, row)
    return (
      raster.line(covered, "row", row):gsub("()([^o]+)", function(first, run)
        return line:sub(first, first + #run - 1)
      end)
    )
  end)
end

---@param marked mazekit.Raster
---@return mazekit.Raster? marked with " " for the maze's own floor alone; nil if there is little
local function keep_largest_part(marked)
  local parts, largest = as_tiles(marked, "#o"):parts(), 1
  for part = 1, parts.count do
    largest = parts:size(part) > parts:size(largest) and part or largest
  end
  if parts.count > 0 and parts:size(largest) >= LEAST_INSIDE * #marked.pixels then
    return mark_runs(marked, function(row, col)
      return parts:at(row, col) ~= largest
    end)
  end
end

---@param marked mazekit.Raster
---@return mazekit.Wall[] contacts between the floor and the outside
local function find_contacts(marked)
  local contacts = {}
  for _, kind in ipairs(CONTACTS) do
    for index = 0, marked[kind.axis .. "s"] - 1 do
      for place in raster.line(marked, kind.axis, index):gmatch("()" .. kind.text) do
        local along = place - 1 + kind.floor
        contacts[#contacts + 1] = {
          row = kind.axis == "row" and index or along,
          col = kind.axis == "row" and along or index,
          side = kind.side,
        }
      end
    end
  end
  return contacts
end

---@param marked mazekit.Raster
---@param contacts mazekit.Wall[]
---@param reach integer steps over the maze's floor, within which two belong together
---@return mazekit.Wall[][] gaps from the top down; one too many at most
local function group(marked, contacts, reach)
  local floor, gaps, is_taken = as_tiles(marked, "#o"), {}, {}
  for _, first in ipairs(contacts) do
    if not is_taken[first] and #gaps <= MOST_GAPS then
      local near, gap = floor:distances(first.row, first.col, { max_steps = reach }), {}
      for _, other in ipairs(contacts) do
        if not is_taken[other] and near:at(other.row, other.col) then
          gap[#gap + 1], is_taken[other] = other, true
        end
      end
      gaps[#gaps + 1] = gap
    end
  end
  table.sort(gaps, function(a, b)
    return a[1].row < b[1].row or a[1].row == b[1].row and a[1].col < b[1].col
  end)
  return gaps
end

---@param marked mazekit.Raster
---@param gaps mazekit.Wall[][]
---@return fun(row: integer, col: integer): integer share of the outside that a pixel of it is in
local function shares_of(marked, gaps)
  local ground, fields = as_tiles(marked, "# "), {}
  if not gaps[2] then -- two shares still keep one corner from the other; the line misses the gap
    local line = marked.cols * (gaps[1] and 2 * gaps[1][1].col < marked.cols and 2 or 1) / 3
    local reach = ground:distances(0, 0)
    return function(row, col)
      return not reach:at(row, col) and 0 or col < line and 1 or 2
    end
  end
  for index, gap in ipairs(gaps) do
    fields[index] = ground:distances_from(gap)
  end
  return function(row, col)
    local nearest, least = 0, math.huge
    for index, field in ipairs(fields) do
      local steps = field:at(row, col) or math.huge
      nearest, least = steps < least and index or nearest, math.min(steps, least)
    end
    return nearest
  end
end

---@param maze mazekit.Maze
---@param marked mazekit.Raster
---@param share_of fun(row: integer, col: integer): integer
local function seal_between_shares(maze, marked, share_of)
  local above = {}
  for row = 0, marked.rows - 1 do
    local shares = {}
    for first, stop in raster.line(marked, "row", row):gmatch "()o+()" do
      for col = first - 1, stop - 2 do
        shares[col] = share_of(row, col)
        if (shares[col - 1] or shares[col]) ~= shares[col] then
          maze:set_sealed(row, col, "west", true)
        end
        if (above[col] or shares[col]) ~= shares[col] then
          maze:set_sealed(row, col, "north", true)
        end
      end
    end
    above = shares
  end
end

---@param maze mazekit.Maze a tile for each pixel
---@param ink mazekit.Raster
---@return integer? gaps how many its rim has; nil if it is no maze with a rim, and is left as it was
return function(maze, ink)
  local width = corridor_width(ink)
  local probe = CORRIDORS_A_PROBE * (width or math.max(ink.rows, ink.cols))
  local marked = probe < math.max(ink.rows, ink.cols)
    and keep_largest_part(mark_outside(ink, probe))
  if not (marked and marked.pixels:find "^o") then
    return nil
  end
  local contacts = find_contacts(marked)
  local is_enclosed = #contacts <= MOST_OPEN * 2 * (ink.rows + ink.cols) + 2 * probe
  local gaps = is_enclosed and group(marked, contacts, 2 * probe)
  if not gaps or #gaps > MOST_GAPS then
    return nil
  end
  seal_between_shares(maze, marked, shares_of(marked, gaps))
  if #gaps == 2 then
    core.set_entrances(maze, { gaps[1][math.ceil(#gaps[1] / 2)], gaps[2][math.ceil(#gaps[2] / 2)] })
  end
  return #gaps
end
