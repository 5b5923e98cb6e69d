-- Finding the drawing in a text: the lines left once titles, blank lines and an indent are gone.
local decode = require "mazekit.text.decode"
local source = require "mazekit.text.source"

---@class mazekit.Block
---@field [integer] string
---@field offset integer added to an index, gives the line's number in the file
---@field indent integer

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
  local shown = printable and '"' .. character .. '"' or ("byte %d"):format(character:byte())
  local column = found.indent + before + 1
  source.refuse(
    found.offset + index,
    "unexpected %s in column %d: expected %s",
    shown,
    column,
    expected
  )
end

return block
