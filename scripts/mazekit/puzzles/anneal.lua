-- Simulated annealing: tries one small edit after another, and keeps those that do not make things much
-- worse. How much is allowed starts near the size of a typical loss, and falls to nothing.
--
-- It uses no exponential, whose last bit could differ between platforms and so change a seed's maze.

---@class mazekit.Annealing
---@field rng mazekit.Rng
---@field progress fun(round: integer): number it ends at 1
---@field edit fun(): function? makes a random change, and returns how to undo it
---@field judge fun(bar: number): integer, number a rank and a score. An edit is kept if it raises the
---rank, or if the rank stays and the score is at least `bar`.
---@field keep fun(rank: integer) called at each new best

local TEMPERATURE = 0.2

---@param search mazekit.Annealing
return function(search)
  local rank, score = search.judge(-math.huge)
  local best, typical_loss, round, progress = score, 0, 0, 0
  search.keep(rank)
  while progress < 1 do
    local undo = search.edit()
    if undo then
      local bar = score - TEMPERATURE * typical_loss * (1 - progress) * search.rng:float()
      local new_rank, new_score = search.judge(bar)
      if new_rank == rank and new_score < score and new_score > -math.huge then
        typical_loss = typical_loss + (score - new_score - typical_loss) / 32
      end
      if new_rank > rank or (new_rank == rank and new_score > best) then
        best, typical_loss = new_score, new_rank > rank and 0 or typical_loss
        search.keep(new_rank)
      end
      if new_rank > rank or (new_rank == rank and new_score >= bar) then
        rank, score = new_rank, new_score
      else
        undo()
      end
    end
    round = round + 1
    progress = search.progress(round)
  end
end
