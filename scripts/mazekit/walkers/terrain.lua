-- A walker's terrain, from "name" or "name:value" to the list that the core takes.
local check = require "mazekit.base.check"

local AS_SOLID, AS_OPEN, AS_COST = 0, 1, 2
local BOOLEANS = { ["true"] = true, ["false"] = false }

---Text cannot say whether a colon is part of the name, nor what type a value has, so each reading counts.
---@param list table[]
---@param marks any
---@param label string
---@param effect integer
---@param cost? integer
local function add(list, marks, label, effect, cost)
  if type(marks) ~= "string" or marks == "" then
    check.bad(marks, label, 'marks such as "mud" or "door:shut"')
  end
  list[#list + 1] = { marks, nil, effect, cost or 1 }
  local name, value = marks:match "^([^:]+):(.*)$"
  if name then
    local number = value:find "^[%d.+-]+$" and tonumber(value) or nil
    for _, reading in pairs { value, number, BOOLEANS[value] } do
      list[#list + 1] = { name, reading, effect, cost or 1 }
    end
  end
end

---@param options table
---@param shutting string the option that lists what is solid
---@param opening string
---@param costs? table<string, integer>
---@return table[]
return function(options, shutting, opening, costs)
  local list = {}
  for effect, option in pairs { [AS_SOLID] = shutting, [AS_OPEN] = opening } do
    local given = options[option] or {}
    if type(given) ~= "table" or next(given) and not given[1] then
      check.bad(given, option, 'a list of marks, as in { "chasm" }')
    end
    for _, marks in ipairs(given) do
      add(list, marks, option, effect)
    end
  end
  for marks, cost in pairs(check.optional(costs, "costs", "table") or {}) do
    if type(marks) ~= "string" then
      check.bad(costs, "costs", "a cost for each mark, as in { mud = 3 }")
    end
    add(list, marks, "costs", AS_COST, check.integer(cost, ("costs.%s"):format(marks), 1, 255))
  end
  return list
end
