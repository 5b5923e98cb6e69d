-- A room maze drawn as +--+ or o---o, with rooms of any width and height.
local block = require "mazekit.base.input.block"
local core = require "mazekit.core"
local drawn = require "mazekit.formats.drawings.drawn"
local overlay = require "mazekit.formats.drawings.overlay"
local places = require "mazekit.base.text.places"
local mouse = require "mazekit.formats.micromouse.mouse"
local source = require "mazekit.base.input.source"
local surroundings = require "mazekit.formats.guess.surroundings"

local HINT = "; if each character is a tile, add --solid '+-|'"

---@param line string
---@return boolean
local function belongs(line)
  return (line:find "[+o][%s%-]+[+o]" or line:find "[+o]%-" or line:find("|", 1, true)) ~= nil
    and not block.is_prose(line)
end

---@param line string
---@return boolean
local function is_cut_away(line)
  return line:find "^%s*~+$" ~= nil
end

---Drops the labels of rows, which stand left of the top border's first corner.
---@param lines mazekit.Block
local function drop_labels(lines)
  local left = lines[1]:find "[+o~]" or 1
  for y, line in ipairs(left > 1 and lines or {}) do
    local stray = line:sub(1, left - 1):find "[^%w%s]"
    if stray then
      block.refuse_character(lines, y, stray, "nothing left of the top border but a label")
    end
    lines[y] = line:sub(left)
  end
  lines.indent = lines.indent + left - 1
end

---The first two corners set the pitch, and every other corner and wall must keep to it.
---@param lines mazekit.Block
---@param post string
---@return mazekit.Pitch
local function find_pitch(lines, post)
  local pitch, last_y = {}, nil
  for y, line in ipairs(lines) do
    local first = line:find(post, 1, true)
    local second = first and line:find(post, first + 1, true)
    pitch.x = pitch.x or second and second - first
    pitch.y = pitch.y or second and last_y and y - last_y
    last_y = second and y or last_y
  end
  if not pitch.y or pitch.x < 2 or pitch.y < 2 then
    source.refuse(lines.offset + 2, "expected a line of rooms between two lines of walls")
  end
  for y, line in ipairs(lines) do
    local is_wall_line = (y - 1) % pitch.y == 0
    for x in places(line, post .. "|") do
      if (x - 1) % pitch.x ~= 0 or is_wall_line ~= (line:sub(x, x) == post) then
        local expected = ("corners every %d columns and %d lines"):format(pitch.x, pitch.y)
        block.refuse_character(lines, y, x, expected .. HINT)
      end
    end
  end
  return pitch
end

---@param line string
---@return boolean
local function has_other_corners(line)
  return line:find "^[-%s*.#:x]+$" ~= nil and line:find "%-[ *.#:x]+%-" ~= nil
end

---Puts "+" at the corners of a drawing that has another character there, or none. They lie at the vertical
---walls, and at both ends of the horizontal ones.
---@param all string[]
---@return mazekit.Block?
local function with_usual_corners(all)
  local rooms = block.find(all, function(line)
    return line:find("|", 1, true)
  end)
  if not (rooms and all[rooms.offset] and all[rooms.offset + #rooms + 1]) then
    return nil
  end
  local lines, pitch, width = block.slice(all, rooms.offset, rooms.offset + #rooms + 1), 0, 0
  for _, line in ipairs(lines) do
    for x in places(line, "|") do
      pitch, width = drawn.gcd(pitch, x - 1), math.max(width, x)
    end
    for x in (line:find("|", 1, true) and "" or line):gmatch "[^-]()%-" do
      pitch = drawn.gcd(pitch, x - 2)
    end
  end
  for y, line in ipairs(pitch > 1 and lines or {}) do
    local corners = {}
    for x = 1, line:find("|", 1, true) and 0 or width, pitch do
      corners[x] = "+"
    end
    lines[y] = next(corners) and core.patch(line .. (" "):rep(width - #line), corners) or line
  end
  return lines
end

---@type mazekit.Format
local plus = { options = { "view" }, read_options = { "legend" }, terrain = "shown" }

function plus.claims(line)
  return line:find "[+o]%-" and line:find "%-[+o]" and not block.is_prose(line)
    or line:find "^%s*[+o] +[+o][ +o]*$"
    or has_other_corners(line)
    or (line:match "^%s*|([^_#]*)|$" or ""):find("   ", 1, true)
end

plus.read = surroundings.around(function(input, options)
  local found = block.find(input:lines(), belongs)
    or source.refuse(1, "no maze here: expected +--+")
  local lines = block.extend(found, input:lines(), is_cut_away)
  if not table.concat(lines):find "[+o]%-" then
    lines = with_usual_corners(input:lines()) or lines
  end
  drop_labels(lines)
  local post = table.concat(lines):find("+", 1, true) and "+" or "o"
  local maze = drawn.read(lines, find_pitch(lines, post), options)
  if post == "o" and not (maze.start or maze.goals[1] or maze.entrances) then
    mouse.place_ends(maze)
  end
  return maze
end)

function plus.write(maze, options)
  local lines = overlay(maze, options)
  for y, line in ipairs(lines) do
    local cols = math.floor(#line / 2)
    local narrow, wide = core.stride(line, 1, 2, cols + 1), core.stride(line, 2, 2, cols)
    local sides = core.translate(wide, "#~*", y % 2 == 1 and "-~- " or "#~  ")
    narrow = core.translate(narrow, "#", y % 2 == 1 and "+" or "|")
    wide = core.translate(wide, "#", y % 2 == 1 and "-" or "#")
    lines[y] = core.interleave(core.interleave(narrow, wide), core.interleave(sides, sides))
  end
  return table.concat(lines, "\n")
end

return plus
