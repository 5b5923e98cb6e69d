-- Nob Yoshigahara's Rush Hour. Rooms marked `car` that share a value are one car, as are those marked `red`.

---@type mazekit.PieceRule
local function drive(state, car, side)
  if (car.cols > 1) ~= (side == "east" or side == "west") then
    return false, "a car goes only forward and back"
  end
  while state:step(car, side) do
    state:offer()
  end
end

---@type mazekit.RulesDefinition
return {
  about = "Get the red car to the goal. Cars go only forward and back, and any distance is one move.",
  pieces = { red = drive, car = drive },
  rigid = { "red", "car" },
  wins = { red = "goal" },

  -- Such as "A south 2".
  notation = function(move)
    return ("%s %s %d"):format(tostring(move.from.value or move.from.kind), move.side, move.stop)
  end,

  design = {
    marks = {
      red = { count = 1, sizes = { "1x2" } },
      car = { count = 11, sizes = { "1x2", "2x1", "1x3", "3x1" } },
    },
    size = 6,
    walls = false,
    unique = false,
    states = 3000000,
  },
}
