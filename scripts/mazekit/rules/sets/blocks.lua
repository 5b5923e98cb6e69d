-- Sliding blocks, as in Klotski. Rooms marked `block` that share a value are one block, as are those
-- marked `red`.

---@type mazekit.PieceRule
local function slide(state, block, side)
  return state:step(block, side)
end

---@type mazekit.RulesDefinition
return {
  about = "Slide the blocks, a room at a time, until the red one covers every goal.",
  pieces = { red = slide, block = slide },
  rigid = { "red", "block" },

  wins = function(state)
    for _, goal in ipairs(state.goals) do
      local block = state:at(goal.row, goal.col)
      if not (block and block.kind == "red") then
        return false
      end
    end
    return state.goals[1] ~= nil
  end,

  design = {
    marks = {
      red = { count = 1, sizes = { "2x2" } },
      block = { count = 7, sizes = { "1x1", "1x2", "2x1" } },
    },
    goal = true,
    size = 4,
    walls = false,
    unique = false,
    states = 3000000,
  },
}
