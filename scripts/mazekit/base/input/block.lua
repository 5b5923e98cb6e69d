-- Finding the drawing in a text: the lines left once titles, blank lines and an indent are gone.
local core = require "mazekit.core"
local decode = require "mazekit.base.text.decode"
local source = require "mazekit.base.input.source"

---@class mazekit.Block
---@field [integer] string
---@field offset integer added to an index, gives the line's number in the file
---@field indent integer
---@field line_numbers? integer[] if its lines are not the file's own, one for one
---@field has_blank_row? boolean a line of spaces in it is a row

---@class mazekit.block
local block = {}

---Whether a line has a word in it. Runs such as "SPPG", "vvv" and "TTT" are drawing, not words.
---@param line string
---@return boolean
function block.is_prose(line)
  for word in line:gmatch "%a%a%a+" do
    local seen, different = {}, 0
    for letter in word:lower():gmatch "." do
      different = different + (seen[letter] and 0 or 1)
      seen[letter] = true
    end
    if
      different >= 3
      and (word:find "%l" or word:find "[AEIOU].*[^PSG]" or word:find "[^PSG].*[AEIOU]")
    then
      return true
    end
  end
  return false
end

---@param lines string[]
---@param first integer
---@param last integer
---@return mazekit.Block
function block.slice(lines, first, last)
  local indent = math.huge
  for number = first, last do
    indent = math.min(indent, (lines[number]:find "[^ \t]" or math.huge) - 1)
  end
  local found = { offset = first - 1, indent = indent < math.huge and indent or 0 }
  for number = first, last do
    found[#found + 1] = lines[number]:sub(found.indent + 1)
  end
  return found
end

---@param text string
---@param alphabet string
---@return integer? place of the first character that is not in the alphabet
function block.find_stray(text, alphabet)
  return (core.translate(text, alphabet, ("."):rep(#alphabet) .. "?"):find("?", 1, true))
end

---@param lines string[]
---@param first integer
---@param ending string the last line
---@return mazekit.Block
function block.up_to(lines, first, ending)
  for last = first, #lines do
    if lines[last]:find("^%s*" .. ending .. "$") then
      return block.slice(lines, first, last)
    end
  end
  return source.refuse(#lines, 'no line "%s": is the file cut short?', ending)
end

---Everything from the first line that belongs to the last. The test should be lenient: a damaged
---line must be reported by the reader, not dropped as a title.
---@param lines string[]
---@param belongs fun(line: string): any
---@return mazekit.Block?
function block.find(lines, belongs)
  local first, last = 1, #lines
  while first <= last and not belongs(lines[first]) do
    first = first + 1
  end
  while last > first and not belongs(lines[last]) do
    last = last - 1
  end
  return first <= last and block.slice(lines, first, last) or nil
end

---Adds the lines above and below that may belong, and are as wide as the drawing.
---@param found mazekit.Block
---@param lines string[]
---@param may_belong fun(line: string): any
---@return mazekit.Block
function block.extend(found, lines, may_belong)
  local first, last = found.offset + 1, found.offset + #found
  local function width_of(line)
    return select(2, line:gsub(decode.CHARACTER, ""))
  end
  local function fits(line, beside)
    -- A row of spaces and a marker loses its spaces, and may be any length.
    return line
      and may_belong(line)
      and (width_of(line) == width_of(beside) or line:find "^[ SAGEFB]+$" and #line <= #beside)
  end
  while fits(lines[first - 1], lines[found.offset + 1]) do
    first = first - 1
  end
  while fits(lines[last + 1], lines[found.offset + #found]) do
    last = last + 1
  end
  return last - first + 1 > #found and block.slice(lines, first, last) or found
end

---@param found mazekit.Block
---@param index integer
---@return integer number of that line in the file
function block.line_of(found, index)
  return found.line_numbers and found.line_numbers[index] or found.offset + index
end

---Refuses a line for not being as long as another.
---@param found mazekit.Block
---@param index integer
---@param other integer
function block.refuse_length(found, index, other)
  local cause = found.line_numbers and "%d long, but line %d has %d"
    or "%d characters long, but line %d has %d"
  local line, other_line = block.line_of(found, index), block.line_of(found, other)
  source.refuse(line, cause, #found[index], other_line, #found[other])
end

---Copying from a PDF or a web page makes one space of each run. A drawing with a frame then has short lines,
---which a reader would fill out into another maze.
---@param found mazekit.Block
function block.refuse_collapsed(found)
  local width, short = #found[1], nil
  for index, line in ipairs(#found > 3 and #found[#found] == width and found or {}) do
    if #line > width or line:find("  ", 1, true) then
      return
    end
    short = short or #line < width - 1 and line:find "%S %S" and index
  end
  if short then
    local cause =
      "%d characters long, not %d, and no two spaces are together: were they collapsed in copying?"
    source.refuse(block.line_of(found, short), cause, #found[short], width)
  end
end

---Refuses the character that starts at a byte of a block's line.
---@param found mazekit.Block
---@param index integer
---@param at integer
---@param expected string
function block.refuse_character(found, index, at, expected)
  local line = found[index]
  local character = line:match(decode.CHARACTER, at)
  local _, before = line:sub(1, at - 1):gsub(decode.CHARACTER, "")
  local printable = character:find "^[ -~]$" or character:find "^[\194-\244][\128-\191]+$"
  local shown = printable and '"' .. character .. '"'
    or character == "\f" and "page break"
    or ("byte %d"):format(character:byte())
  local number, column = block.line_of(found, index), found.indent + before + 1
  source.refuse(number, "unexpected %s in column %d: expected %s", shown, column, expected)
end

return block
