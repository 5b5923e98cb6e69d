-- Finds the levels in a Sokoban collection, among its titles, notes and solutions.
local block = require "mazekit.base.input.block"
local parse_xml = require "mazekit.base.input.xml"
local source = require "mazekit.base.input.source"

local MOST_TILES = 65536
local STRAY = "[^#@+$*.pPbB_ %d|()-]"

---A level's rows, with their run lengths not yet expanded.
---@class mazekit.SokobanLevel
---@field [integer] string
---@field line? integer of its first row

---@param text string
---@return string
local function trim_end(text)
  return text:sub(1, #text + 1 - (text:reverse():find "%S" or #text + 1))
end

---A row begins and ends with a wall, or with a box on its target.
---@param line string
---@return boolean
local function is_row(line)
  local first, last = line:match "[^%s_%d(|-]", line:reverse():match "[^%s_)|-]"
  return first ~= nil
    and last ~= nil
    and (first .. last):find "^[#*B][#*B]$" ~= nil
    and not block.is_prose(line)
end

---Beside a row, such a line is taken as one, so that its fault is reported and the level keeps its number.
---@param line string
---@return boolean
local function may_be_damaged_row(line)
  local beginning = line:match "^[%s_-]*#([#@+$*. _-]*)"
  return beginning and beginning:find "[#@+$*.]" ~= nil
    or not line:find(STRAY) and line:find "[@+$].*#" ~= nil
end

---@param lines string[]
---@return table<integer, boolean> numbers of the lines from "Comment:" to "Comment-End:"
local function find_comments(lines)
  local skipped, first = {}, nil
  for number, line in ipairs(lines) do
    line = line:lower()
    if line:find "^%s*comment[-_ ]end:?$" then
      for inside = first or number, number do
        skipped[inside] = true
      end
      first = nil
    elseif line:find "^%s*comment:$" then
      first = number
    end
  end
  return skipped
end

---@param lines string[]
---@return mazekit.SokobanLevel[]
local function in_text(lines)
  local found, skipped, level = {}, find_comments(lines), nil
  local function without_note(number)
    return trim_end((lines[number] or ""):match "^[^;]*")
  end
  for number = 1, #lines do
    local line = without_note(number)
    local belongs = is_row(line)
      or may_be_damaged_row(line) and (level or is_row(without_note(number + 1)))
      or level and line:find "^%s*[-_][-_ ]*$" and is_row(without_note(number + 1))
    if belongs and not skipped[number] then
      level = level or { line = number }
      level[#level + 1] = line
      if not level.has_things and line:find "[@+$.pPb]" then -- or else it is a rule or an ornament
        found[#found + 1], level.has_things = level, true
      end
    else
      level = nil
    end
  end
  return found
end

---@param element table
---@param tag string
---@return table[]
local function children(element, tag)
  local found = {}
  for _, child in ipairs(element) do
    found[#found + 1] = type(child) == "table" and child.tag == tag and child or nil
  end
  return found
end

---@param text string of an .slc file
---@return mazekit.SokobanLevel[]
local function in_xml(text)
  local found = {}
  for _, collection in ipairs(children(parse_xml(text), "LevelCollection")) do
    for _, level in ipairs(children(collection, "Level")) do
      local rows = {}
      for index, row in ipairs(children(level, "L")) do
        rows[index] = type(row[1]) == "string" and row[1] or ""
      end
      found[#found + 1] = rows
    end
  end
  return found
end

---@class mazekit.sokoban.levels
local levels = {}

---@param input mazekit.Source
---@return boolean
function levels.is_xml(input)
  local text = input:text()
  return text:find "^%s*<" ~= nil and text:sub(1, 1000):find("<SokobanLevels", 1, true) ~= nil
end

---@param input mazekit.Source
---@return mazekit.SokobanLevel[]
function levels.find(input)
  return levels.is_xml(input) and in_xml(input:text()) or in_text(input:lines())
end

---Writes out the run lengths, as in "3#" and "2(-$)".
---@param text string
---@param space integer how long it may get
---@return string? row nil if it is longer, or a bracket has no partner
local function expand(text, space)
  local groups, counts = { "" }, {}
  for digits, character in text:gmatch "(%d*)(%D)" do
    local count, item = tonumber(digits) or 1, character
    if character == "(" then
      groups[#groups + 1], counts[#groups + 1], item = "", count, ""
    elseif character == ")" then
      count, item = counts[#groups], table.remove(groups)
    end
    if not groups[1] or #groups[#groups] + #item * 1.0 * count > space or #groups > 100 then
      return nil
    end
    groups[#groups] = groups[#groups] .. (item ~= "" and item:rep(count) or "")
  end
  return not groups[2] and groups[1] or nil
end

---@param level mazekit.SokobanLevel
---@param number integer
---@return string[] rows in the characters "#@+$*. ", with no margin
function levels.rows(level, number)
  local rows, space, lines = {}, MOST_TILES, block.slice(level, 1, #level)
  for index, line in ipairs(lines) do
    local stray, at = line:find(STRAY), level.line and level.line + index - 1
    if stray then
      lines.offset = (level.line or 1) - 1
      block.refuse_character(lines, index, stray, ("one of #@+$*. in level %d"):format(number))
    end
    local text = expand(line, space)
      or source.refuse(at, "level %d has a stray bracket, or over %d tiles", number, MOST_TILES)
    space = space - #text
    text = text:gsub(".", { p = "@", P = "+", b = "$", B = "*", _ = " ", ["-"] = " " })
    for row in (text:gsub("|$", "") .. "|"):gmatch "(.-)|" do
      rows[#rows + 1] = trim_end(row)
    end
  end
  return block.slice(rows, 1, #rows)
end

return levels
