-- Text made safe for XML.
local decode = require "mazekit.base.text.decode"

-- stylua: ignore
local ENTITIES = {
  ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;", ["'"] = "&apos;",
  ["\t"] = "&#9;", ["\n"] = "&#10;", ["\r"] = "&#13;",
}

---XML allows no controls, and not U+FFFE or U+FFFF.
---@param text string
---@return string
return function(text)
  return (decode.printable(text):gsub("\239\191[\190\191]", decode.REPLACEMENT):gsub(".", ENTITIES))
end
