-- Switches and gates. Entering a room marked `switch` toggles the walls of the same value that are
-- marked `gate`, which start shut, or `hatch`, which start open.

---@param value string|number|boolean
---@return string field of the state
local function switch(value)
  return (type(value) == "string" and 'switch "%s"' or "switch %s"):format(tostring(value))
end

---@type mazekit.RulesDefinition
return {
  about = "Reach the goal. Stepping on a switch opens its shut gates, and shuts the open ones.",

  opens = function(state, step)
    local marks = step.marks
    if marks.gate ~= nil then
      return state[switch(marks.gate)] == true, "that gate is shut"
    elseif marks.hatch ~= nil then
      return state[switch(marks.hatch)] == nil, "that hatch is shut"
    end
  end,

  move = function(state, step)
    local found = step.open and step.side and step.to.marks or {}
    if found.switch ~= nil then
      -- Off is nil, as at the start. With false it would be a third state.
      state[switch(found.switch)] = not state[switch(found.switch)] or nil
    end
    return step.open
  end,

  show = function(state, mark)
    return mark.name ~= (state[switch(mark.value)] and "gate" or "hatch")
  end,

  design = {
    marks = {
      switch = { "red", "blue" },
      gate = { "red", "red", "blue", "blue", wall = true },
      hatch = { "red", "blue", wall = true },
    },
  },
}
