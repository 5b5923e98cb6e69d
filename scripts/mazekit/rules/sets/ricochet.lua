-- Alex Randolph's Ricochet Robots. One robot starts in the room marked `red`, and the others in those
-- marked `robot`.

---@type mazekit.PieceRule
local function slide(state, robot, side)
  repeat
    local went = state:step(robot, side)
  until not went
  return true
end

---@type mazekit.RulesDefinition
return {
  about = "Get the red robot to stop on the goal. A robot slides until a wall or another robot stops it.",
  pieces = { red = slide, robot = slide },
  wins = { red = "goal" },
  design = { marks = { red = 1, robot = 2 }, size = 7 },
}
