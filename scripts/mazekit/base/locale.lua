-- A host may set any locale, and with it Lua's decimal point, its idea of a letter, and the order of
-- strings. Whatever reads or writes text runs in the C locale instead.
local core = require "mazekit.core"

---@class mazekit.locale
local locale = {}

---@generic F: function
---@param action F it must not yield
---@return F action the same, in the C locale
function locale.independent(action)
  return function(...)
    return core.in_c_locale(action, ...)
  end
end

return locale
