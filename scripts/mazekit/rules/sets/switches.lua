-- Switches and gates. Entering a room marked `switch` toggles the barriers of the same value: those
-- marked `gate` start shut, and those marked `hatch` start open. A barrier is a wall or a room.

---@param value string|number|boolean
---@return string field of the state
local function switch(value)
  return (type(value) == "string" and 'switch "%s"' or "switch %s"):format(tostring(value))
end

---@param state mazekit.State
---@param marks table<string, any>
---@return boolean? is_open nil if there is no barrier
---@return string? reason
local function barrier(state, marks)
  if marks.gate ~= nil then
    return state[switch(marks.gate)] == true, "that gate is shut"
  elseif marks.hatch ~= nil then
    return state[switch(marks.hatch)] == nil, "that hatch is shut"
  end
end

---@type mazekit.RulesDefinition
return {
  about = "Reach the goal. Stepping on a switch opens its shut gates, and shuts the open ones.",

  opens = function(state, step)
    local may_enter, reason = barrier(state, step.to.marks)
    if may_enter == false and step.side then
      return false, reason
    elseif may_enter and not step.open and not step.sealed and step.maze.tiles then
      return true -- a gate may be a solid tile
    end
    return barrier(state, step.marks)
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
