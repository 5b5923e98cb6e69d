-- Color on a terminal.

local CODES = { path = "1;36", harm = "1;31", marker = "1;33", win = "1;32" }

---@param text string
---@param role "path"|"harm"|"marker"|"win"
---@param color? boolean
---@return string
return function(text, role, color)
  return color and ("\27[%sm%s\27[0m"):format(CODES[role], text) or text
end
