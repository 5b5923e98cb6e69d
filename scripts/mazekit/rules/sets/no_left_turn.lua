-- No left turn, and no turning round.

-- Each side's bearing, in degrees clockwise. Among rings, outward stands for north.
-- stylua: ignore
local BEARINGS = {
  north = 0, northeast = 30, east = 90, southeast = 150,
  south = 180, southwest = 210, west = 270, northwest = 330,
  clockwise = 90, inward = 180, counterclockwise = 270,
}

---@type mazekit.RulesDefinition
return {
  about = "Reach the goal, going straight on or turning right: never left, and never back.",

  move = function(state, step)
    if not (step.open and step.side) then
      return step.open
    end
    local bearing = BEARINGS[step.side] or step.side:find "^outward" and 0
    if not bearing then -- stairs and links lead off the page, and one may go on any way
      state.bearing = nil
      return true
    end
    local turn = (bearing - (state.bearing or bearing)) % 360
    state.bearing = bearing
    return turn < 180, turn == 180 and "no turning back" or "no left turn"
  end,
}
