-- Powers as a rule, for walkers who have other rules too.
local core = require "mazekit.core"

---@param count integer
---@return mazekit.RulesDefinition
return function(count)
  local spends = count < core.max_rooms -- a count that never runs out would only multiply the states
  return {
    state = { powers = count },
    opens = function(state, step)
      if not (step.open or step.sealed or state.going) and state.powers > 0 then
        state.powers = state.powers - (spends and 1 or 0)
        return true
      end
    end,
  }
end
