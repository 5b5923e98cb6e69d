-- Moving AI's `.scen` files: problems on a map, each with its published length.
local source = require "mazekit.base.input.source"

---@class mazekit.Scenario
---@field line integer
---@field map string
---@field rows integer
---@field cols integer
---@field from mazekit.Position
---@field to mazekit.Position
---@field length number
---@field tolerance number for the digits that the length was rounded to

-- A bucket, the map, its width and height, the start's x and y, the goal's, and the length.
local LINE = "^%s*%d+%s+(.-)" .. ("%s+(%d+)"):rep(6) .. "%s+(%d+%.?(%d*))$"
local LONGEST_LINE = 1000

---@param line string
---@param number integer
---@return mazekit.Scenario
local function read_line(line, number)
  local fields = { line:sub(1, LONGEST_LINE):gsub("%s+", " "):match(LINE) }
  if #line > LONGEST_LINE or not fields[1] then
    source.refuse(
      number,
      "expected a bucket, a map, its width and height, two x y pairs and a length"
    )
  end
  local function whole(index)
    return #fields[index] < 10 and tonumber(fields[index])
      or source.refuse(number, "a number is too large")
  end
  local length, decimals =
    tonumber(fields[8]), --[[@as number]]
    #fields[9]
  return {
    line = number,
    map = fields[1],
    cols = whole(2),
    rows = whole(3),
    from = { col = whole(4), row = whole(5) },
    to = { col = whole(6), row = whole(7) },
    length = length,
    tolerance = math.max(length * 1e-5, decimals > 1 and 10 ^ -decimals or 0),
  }
end

---@param input mazekit.Source
---@return mazekit.Scenario[]
return function(input)
  local scenarios = {}
  for number, line in ipairs(input:lines()) do
    if line:find "%S" and not (#scenarios == 0 and line:find "^%s*version%s") then
      scenarios[#scenarios + 1] = read_line(line, number)
    end
  end
  return scenarios[1] and scenarios or source.refuse(1, "no problem is listed here")
end
