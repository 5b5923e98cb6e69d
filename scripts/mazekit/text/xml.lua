-- Text made safe for XML.
local decode = require "mazekit.text.decode"

local ENTITIES =
  { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;", ["'"] = "&apos;" }

---XML allows no controls, and not U+FFFE or U+FFFF.
---@param character string
---@return string
local function escape(character)
  if
    character:find "^[ -~]$"
    or decode.is_wide(character) and not character:find "^\239\191[\190\191]"
  then
    return ENTITIES[character] or character
  end
  return character:find "^[\t\n\r]$" and ("&#%d;"):format(character:byte()) or "\239\191\189"
end

---@param text string
---@return string
return function(text)
  return (text:gsub(decode.CHARACTER, escape))
end
