-- Builds a tile maze from rows of characters.
local block = require "mazekit.base.input.block"
local core = require "mazekit.core"
local decode = require "mazekit.base.text.decode"
local doubts = require "mazekit.formats.guess.doubts"
local legend = require "mazekit.formats.legend"
local markers = require "mazekit.formats.guess.markers"
local places = require "mazekit.base.text.places"
local roles = require "mazekit.formats.guess.roles"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

local NARROW = {
  ["█"] = "#",
  ["▓"] = "#",
  ["▒"] = "#",
  ["■"] = "#",
  ["╳"] = "#",
  ["·"] = ".",
  ["░"] = ".",
}
local PLANE = { solid = "#", cut = "~" }
local MOST_MARKS = 100000 -- of a strange character; more are plain floor

---Makes every tile one byte.
---@param rows mazekit.Block
---@param given table<string, mazekit.Role>
---@return table<string, string> names of the bytes that stand for longer characters
---@return table<string, mazekit.Role> given by byte
local function narrow(rows, given)
  local names, bytes, by_byte, count, plain = {}, {}, {}, 0, {}
  for character, ascii in pairs(NARROW) do
    plain[character] = not given[character] and ascii or nil
  end
  local function byte_for(character, y)
    if #character == 1 and character:byte() < 128 then
      return character
    elseif not bytes[character] then
      count = count < 127 and count + 1
        or source.refuse(block.line_of(rows, y), "too many different characters for a map")
      bytes[character], names[string.char(127 + count)] = string.char(127 + count), character
    end
    return bytes[character]
  end
  for y, row in ipairs(rows) do
    row = row:find "[\128-\255]" and row:gsub("[\194-\244][\128-\191]*", plain) or row
    local characters = row:find "[\128-\255]" and decode.characters(row)
    for x, character in ipairs(characters or {}) do
      characters[x] = byte_for(character, y)
    end
    rows[y] = characters and table.concat(characters) or row
  end
  for character, role in pairs(given) do
    by_byte[bytes[character] or #character == 1 and character or ""] = role
  end
  by_byte[""] = nil
  return names, by_byte
end

---Shrinks each tile of `width` characters to its first that is not a space.
---@param rows mazekit.Block
---@param width integer
local function shrink_tiles(rows, width)
  for y, row in ipairs(width > 1 and rows or {}) do
    rows[y] = (row .. (" "):rep(-#row % width)):gsub(("."):rep(width), function(tile)
      return tile:match "[^ ]" or " "
    end)
  end
end

---Where the floor is spaces, an editor may have stripped them, so short rows are filled out.
---@param rows mazekit.Block
---@param may_pad boolean
---@return integer cols
local function pad_rows(rows, may_pad)
  local counts, usual, longest = {}, 1, 1
  for y, row in ipairs(rows) do
    counts[#row] = (counts[#row] or 0) + 1
    usual = counts[#row] > counts[#rows[usual]] and y or usual
    longest = #row > #rows[longest] and y or longest
  end
  local cols = #rows[(not may_pad or 4 * counts[#rows[usual]] >= 3 * #rows) and usual or longest]
  source.check_size(#rows, cols)
  if cols == 0 then
    source.refuse(block.line_of(rows, usual), "a row with no tiles")
  end
  for y, row in ipairs(rows) do
    local cut_short = y == #rows and counts[cols] == #rows - 1 and 2 * #row < cols
    if
      #row > cols
      or (#row < cols and (not may_pad or cut_short or row == "" and not rows.has_blank_row))
    then
      block.refuse_length(rows, y, #rows[usual] == cols and usual or longest)
    end
  end
  for y, row in ipairs(rows) do
    rows[y] = #row < cols and row .. (" "):rep(cols - #row) or row
  end
  return cols
end

---@param maze mazekit.Maze
---@return mazekit.Wall[] gaps in its border
local function find_gaps(maze)
  local bottom, right = maze.rows - 1, maze.cols - 1
  local gaps, was_open = {}, false
  local function pass(row, col, side)
    local open = maze:has_room(row, col) and not maze:is_solid(row, col)
    gaps[#gaps + 1] = open and not was_open and { row = row, col = col, side = side } or nil
    was_open = open
  end
  was_open = bottom > 0 and maze:has_room(1, 0) and not maze:is_solid(1, 0)
  for step = 0, (bottom > 0 and right > 0) and 2 * (bottom + right) - 1 or -1 do
    if step < right then
      pass(0, step, "north")
    elseif step < right + bottom then
      pass(step - right, right, "east")
    elseif step < 2 * right + bottom then
      pass(bottom, 2 * right + bottom - step, "south")
    else
      pass(2 * (right + bottom) - step, 0, "west")
    end
  end
  if #gaps == 2 and gaps[2].row < gaps[1].row then
    return { gaps[2], gaps[1] }
  end
  return gaps
end

---@class mazekit.tile_rows
local tile_rows = { NARROW = NARROW }

---@param rows integer
---@param cols integer
---@param plane string "#" for solid, "~" for cut away
---@return mazekit.Maze maze whose entrances are the gaps in its border, if there are two
---@return mazekit.Wall[] gaps
function tile_rows.from_plane(rows, cols, plane)
  local maze = core.new_maze(rows, cols, true)
  core.apply_room_plane(maze, plane)
  local gaps = find_gaps(maze)
  maze.entrances = #gaps == 2 and gaps or nil
  return maze, gaps
end

---@param rows mazekit.Block of one length
---@param text string all of them
---@return mazekit.TileCensus
local function census_of(rows, text)
  local cols = #rows[1]
  local rim = rows[1]
    .. rows[#rows]
    .. core.stride(text, 1, cols, #rows)
    .. core.stride(text, cols, cols, #rows)
  local border = markers.census(rim)
  for character, count in pairs(border) do
    border[character] = count / #rim
  end
  return {
    counts = markers.census(text),
    border = border,
    has_solid_corners = text:byte() == text:byte(-1) and text:find "^1" ~= nil,
  }
end

---A character with no role becomes floor with a mark. It is refused if it is unprintable, or far outnumbers
---the walls.
---@param rows mazekit.Block
---@param guess mazekit.Guess
---@param counts table<string, integer>
---@param names table<string, string>
local function mark_strange(rows, guess, counts, names)
  local walls = 0
  for character, role in pairs(guess.roles) do
    walls = walls + (role.kind == "solid" and counts[character] or 0)
  end
  for _, character in ipairs(guess.strange) do
    local name = names[character] or character
    local is_printable = not name:find "%c" and decode.printable(name) == name
    if 4 * walls < counts[character] or not is_printable then
      local at, cols = table.concat(rows):find(character, 1, true) - 1, #rows[1]
      local y, x = math.floor(at / cols) + 1, at % cols + 1
      rows[y] = ("."):rep(x - 1) .. name
      local expected = "floor, a marker such as S or G, or a wall (--legend gives it a role)"
      block.refuse_character(rows, y, x, expected)
    end
    guess.roles[character] =
      { kind = counts[character] > MOST_MARKS and "floor" or "mark", name = name }
  end
end

---@param rows mazekit.Block
---@param text string
---@param by_character table<string, mazekit.Role>
---@return mazekit.Maze
---@return mazekit.Wall[] gaps
local function build(rows, text, by_character)
  local characters, states, costs, placed = "", "", "", ""
  for character, role in pairs(by_character) do
    characters, states = characters .. character, states .. (PLANE[role.kind] or " ")
    costs = costs .. string.char(role.kind == "cost" and role.value or 1)
    placed = placed
      .. ((PLANE[role.kind] or role.kind == "floor" or role.kind == "cost") and "" or character)
  end
  local maze, gaps =
    tile_rows.from_plane(#rows, #rows[1], core.translate(text, characters, states .. " "))
  if costs:find "[^\1]" then
    core.apply_cost_plane(maze, core.translate(text, characters, costs .. "\1"))
  end
  local found = {}
  for y, row in ipairs(placed == "" and {} or rows) do
    for x in places(row, placed) do
      local role, line = by_character[row:sub(x, x)], block.line_of(rows, y)
      found[#found + 1] = { role = role, row = y - 1, col = x - 1, line = line }
    end
  end
  legend.place(maze, found)
  return maze, gaps
end

---With one end marked, a lone gap elsewhere is the other.
---@param input mazekit.Source
---@param maze mazekit.Maze
---@param gaps mazekit.Wall[]
local function use_lone_gap(input, maze, gaps)
  local gap, marked = gaps[1], maze.start or maze.goals[1]
  local lacks_one_end = marked and not (maze.start and maze.goals[1])
  if #gaps == 1 and lacks_one_end and (gap.row ~= marked.row or gap.col ~= marked.col) then
    maze.entrances = gaps
    input:note(
      "the one gap in the border, %s, is taken for the other end; --from and --to give other ends",
      words.position(gap)
    )
  end
end

---@param input mazekit.Source
---@param rows mazekit.Block a character for each tile
---@param options mazekit.ReadOptions
---@param known? table<string, mazekit.Role> those of the file's format
---@return mazekit.Maze
function tile_rows.read(input, rows, options, known)
  local names, given =
    narrow(rows, tables.merge(not options.solid and known or nil, legend.of(options)))
  block.refuse_collapsed(rows)
  shrink_tiles(rows, options.tile_width or 1)
  local may_pad = not rows.line_numbers
    and (rows.has_blank_row or table.concat(rows):find(" ", 1, true) ~= nil)
  local cols = pad_rows(rows, may_pad)
  local text = table.concat(rows)
  local census = census_of(rows, text)
  local guess, corner = roles.guess(census, given, options.solid ~= nil), text:sub(1, 1)
  local kind = (guess.roles[corner] or {}).kind
  local is_marker = kind == "start" or kind == "goal"
  if is_marker and cols > 3 and rows[1] == corner:rep(cols) and rows[#rows] == rows[1] then
    local cause = 'a border of markers: if "%s" is a wall, name it with the option solid'
    source.refuse(block.line_of(rows, 1), cause, corner)
  end
  guess.strange = options.solid and {} or guess.strange
  mark_strange(rows, guess, census.counts, names)
  local maze, gaps = build(rows, text, guess.roles)
  doubts.about_characters(input, guess, census, names, given)
  if not (options.tile_width or rows.line_numbers or known) then
    doubts.about_width(input, core.room_plane(maze), cols)
  end
  use_lone_gap(input, maze, (census.border[guess.wall] or 1) >= 0.8 and gaps or {})
  local notes = core.notes(maze)
  notes.lines, notes.has_strange_marks =
    { block.line_of(rows, 1), block.line_of(rows, #rows) }, guess.strange[1]
  return maze
end

return tile_rows
