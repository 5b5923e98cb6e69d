-- How growing_tree picks among its active rooms.
local check = require "mazekit.base.check"
local tables = require "mazekit.base.tables"

---Returns a place in the list, from 1 for the oldest room to `count` for the newest.
---@alias mazekit.Picker fun(count: integer, rng: mazekit.Rng): integer

---A name, weights by name, or a function.
---@alias mazekit.Policy "newest"|"oldest"|"random"|table<string, number>|mazekit.Picker

---@type table<string, mazekit.Picker>
local NAMED = {
  newest = function(count)
    return count
  end,
  oldest = function()
    return 1
  end,
  random = function(count, rng)
    return rng:integer(1, count)
  end,
}
local NAMES = tables.keys(NAMED)

---@param weights table<string, any>
---@return mazekit.Picker
local function mix(weights)
  check.options(weights, NAMES, "policy")
  local bounds, total = {}, 0
  for index, name in ipairs(NAMES) do
    local weight = check.type(weights[name] or 0, "policy." .. name, "number")
    total = weight >= 0 and total + weight or math.huge
    bounds[index] = total
  end
  if total == 0 or total == math.huge then
    check.bad(weights, "policy", "weights from 0 up, one of them above 0")
  end
  return function(count, rng)
    local roll, index = rng:float() * total, 1
    while roll >= bounds[index] and index < #NAMES do
      index = index + 1
    end
    return NAMED[NAMES[index]](count, rng)
  end
end

---@param policy any
---@return mazekit.Picker
return function(policy)
  if type(policy) == "function" then
    return function(count, rng)
      return check.integer(policy(count, rng), "policy's result", 1, count)
    end
  elseif type(policy) == "string" then
    return NAMED[check.choice(policy, "policy", NAMES)]
  end
  return mix(check.optional(policy, "policy", "table") or { newest = 1, random = 1 })
end
