-- Color on a terminal.

-- stylua: ignore
local CODES = {
  path = "1;36", harm = "1;31", marker = "1;33", win = "1;32",
  red = "1;31", green = "1;32", yellow = "1;33", blue = "1;34", purple = "1;35",
}

---@param text string
---@param role any "path", "harm", "win" or a color's name; anything else is a marker
---@param color? boolean
---@return string
return function(text, role, color)
  return color and ("\27[%sm%s\27[0m"):format(CODES[role] or CODES.marker, text) or text
end
