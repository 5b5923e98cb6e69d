-- Text as editors save it, brought to one form.

---@param code integer a Unicode code point
---@return string
local function utf8_character(code)
  local tail, room = "", 0x80
  while code >= room do
    tail = string.char(0x80 + code % 64) .. tail
    code = math.floor(code / 64)
    room = room == 0x80 and 0x20 or room / 2
  end
  return string.char(tail == "" and code or 256 - 2 * room + code) .. tail
end

---Surrogates become "?": nothing that can be drawn with lies outside the basic plane.
---@param bytes string
---@param big_endian boolean
---@return string
local function from_utf16(bytes, big_endian)
  local characters = setmetatable({}, {
    __index = function(known, unit)
      local first, second = unit:byte(1, 2)
      local code = big_endian and first * 256 + second or second * 256 + first
      known[unit] = code >= 0xD800 and code <= 0xDFFF and "?" or utf8_character(code)
      return known[unit]
    end,
  })
  return (bytes:gsub("..", characters))
end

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

---@param bytes string
---@return string text UTF-8 with no byte order mark, and "\n" line ends
function decode.text(bytes)
  local text = bytes
  if bytes:find "^\255\254" or bytes:find "^[\t-~]%z[\t-~]%z" then
    text = from_utf16(bytes, false)
  elseif bytes:find "^\254\255" or bytes:find "^%z[\t-~]%z[\t-~]" then
    text = from_utf16(bytes, true)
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
