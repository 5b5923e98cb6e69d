-- Text as editors save it, brought to one form.
local core = require "mazekit.core"

-- The characters of UTF-8 beyond ASCII: no surrogates, and no overlong forms.
local WIDE = {
  "^[\194-\223].$",
  "^\224[\160-\191].$",
  "^[\225-\236\238\239]..$",
  "^\237[\128-\159].$",
  "^\240[\144-\191]..$",
  "^[\241-\243]...$",
  "^\244[\128-\143]..$",
}

---@class mazekit.decode
local decode = { REPLACEMENT = "\239\191\189" }

---The pattern of one UTF-8 character, or of one byte of anything else.
decode.CHARACTER = ".[\128-\191]*"

---@param character string a match of CHARACTER
---@return boolean wide whether it is good UTF-8, and not ASCII
function decode.is_wide(character)
  for _, pattern in ipairs(WIDE) do
    if character:find(pattern) then
      return true
    end
  end
  return false
end

---@param text string
---@return string text with U+FFFD for whatever is not UTF-8, or is a control but a tab or line end
function decode.printable(text)
  return (
    text:gsub("[^\t\n\r -~][\128-\191]*", function(character)
      return not decode.is_wide(character) and decode.REPLACEMENT or nil
    end)
  )
end

---@param text string
---@return string line that is printable, and without the noncharacters that cairo refuses
function decode.one_line(text)
  local line =
    decode.printable(text):gsub("%c", " "):gsub("\239\183[\144-\175]", decode.REPLACEMENT)
  return (
    line
      :gsub("[\240-\244][\143\159\175\191]\191[\190\191]", decode.REPLACEMENT)
      :gsub("\239\191[\190\191]", decode.REPLACEMENT)
  )
end

-- Variation selectors and skin tones, which go with the character before, and the joiner of two.
local MODIFIERS, JOINER = { "^\239\184[\128-\143]$", "^\240\159\143[\187-\191]$" }, "\226\128\141"

---@param text string
---@return string[] characters as one sees them, so that an emoji is one; without variation selectors
function decode.characters(text)
  local list, is_joined = {}, false
  for character in text:gmatch(decode.CHARACTER) do
    if list[1] and (is_joined or character == JOINER or character:find(MODIFIERS[2])) then
      list[#list] = list[#list] .. character
    elseif not character:find(MODIFIERS[1]) then
      list[#list + 1] = character
    end
    is_joined = character == JOINER
  end
  return list
end

---@param bytes string
---@return string? text UTF-8 with no byte order mark, and "\n" line ends; nil if it is damaged UTF-16
function decode.text(bytes)
  local mark = bytes:sub(1, 2)
  local text = mark ~= "\255\254" and mark ~= "\254\255" and bytes or core.from_utf16(bytes)
  if not text then
    return nil
  end
  if text:find "^\239\187\191" then
    text = text:sub(4)
  end
  if text:find("\r", 1, true) then
    text = text:gsub("\r\r?\n", "\n"):gsub("\r", "\n")
  end
  return text
end

-- Space, tab, and the end-of-file mark of DOS editors.
local BLANK = { [32] = true, [9] = true, [26] = true }

---@param text string
---@return string[] lines without trailing spaces, and with no-break spaces made plain
function decode.lines(text)
  if text:find("\194\160", 1, true) then
    text = text:gsub("\194\160", " ")
  end
  local lines, first = {}, 1
  while first <= #text do
    local stop = text:find("\n", first, true) or #text + 1
    local last = stop - 1
    while last >= first and BLANK[text:byte(last)] do
      last = last - 1
    end
    lines[#lines + 1] = text:sub(first, last)
    first = stop + 1
  end
  return lines
end

return decode
