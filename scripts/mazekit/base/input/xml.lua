-- A reader's XML, as a tree of LuaExpat's.
local decode = require "mazekit.base.text.decode"
local optional = require "mazekit.base.optional"
local source = require "mazekit.base.input.source"

---@param text string
---@return table root
return function(text)
  local lom, missing = optional.xml()
  if text:find("<!ENTITY", 1, true) then
    source.refuse(nil, "bad XML: a map defines no entities")
  end
  -- UTF-16 is UTF-8 by now, whatever its declaration says. Any other encoding is the parser's to decode.
  local is_utf8 = not text:find "[\128-\255]" or decode.printable(text) == text
  local root, message, line = (lom or source.refuse(nil, "%s", missing)).parse(
    is_utf8 and text:gsub("^%s*<%?xml.-%?>", "") or text
  )
  return root or source.refuse(line, "bad XML: %s", message)
end
