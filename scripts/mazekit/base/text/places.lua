-- Finding characters in a line, at the speed of C.
local core = require "mazekit.core"

---Iterates over the places of any of some characters in a line.
---@param line string
---@param characters string
---@return fun(): integer?
return function(line, characters)
  local flagged = core.translate(line, characters, ("!"):rep(#characters) .. " ")
  local at = 0 ---@type integer?
  return function()
    at = flagged:find("!", at + 1, true)
    return at
  end
end
