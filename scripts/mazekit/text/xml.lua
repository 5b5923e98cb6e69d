-- Text made safe for XML.
local decode = require "mazekit.text.decode"

local ENTITIES =
  { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;", ["'"] = "&apos;" }

-- What XML allows of UTF-8: no controls, no surrogates, no overlong forms, and not U+FFFE or U+FFFF.
local VALID = {
  "^[ -~]$",
  "^[\194-\223].$",
  "^\224[\160-\191].$",
  "^[\225-\236\238]..$",
  "^\237[\128-\159].$",
  "^\239[\128-\190].$",
  "^\239\191[\128-\189]$",
  "^\240[\144-\191]..$",
  "^[\241-\243]...$",
  "^\244[\128-\143]..$",
}

---@param character string
---@return string
local function escape(character)
  for _, pattern in ipairs(VALID) do
    if character:find(pattern) then
      return ENTITIES[character] or character
    end
  end
  return character:find "^[\t\n\r]$" and ("&#%d;"):format(character:byte()) or "\239\191\189"
end

---@param text string
---@return string
return function(text)
  return (text:gsub(decode.CHARACTER, escape))
end
