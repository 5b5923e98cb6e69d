-- Lengths on paper, such as "8mm", and the sizes of paper.
local check = require "mazekit.base.check"
local tables = require "mazekit.base.tables"

local POINTS = { mm = 72 / 25.4, cm = 72 / 2.54, ["in"] = 72, pt = 1 }
local LONGEST = 14400 -- 200 inches, which is all that PDF allows

local PAPERS = {
  a3 = "297x420mm",
  a4 = "210x297mm",
  a5 = "148x210mm",
  letter = "8.5x11in",
  legal = "8.5x14in",
}

---A number and its unit: mm, cm, in or pt.
---@alias mazekit.Length string

---@class mazekit.lengths
local lengths = { POINTS = POINTS, LONGEST = LONGEST }

---@param number? string
---@param unit? string
---@return number? points
local function points_of(number, unit)
  local whole, decimals = (number or ""):match "^(%d*)%.?(%d*)$"
  local digits = whole and tonumber(whole .. decimals) -- with no point, for any locale
  local points = digits and POINTS[unit] and digits / 10 ^ #decimals * POINTS[unit]
  return points and points <= LONGEST and points or nil
end

---@param value any
---@param name string
---@param may_be_zero? boolean
---@return number points 72 to an inch
function lengths.check(value, name, may_be_zero)
  local points = type(value) == "string" and points_of(value:match "^([%d.]+) ?(%a+)$")
  if not points then
    check.bad(value, name, 'a length with its unit, mm, cm, in or pt, such as "8mm"')
  elseif points == 0 and not may_be_zero then
    check.bad(value, name, "more than none")
  end
  return points --[[@as number]]
end

---@param paper any
---@return number width in points
---@return number height
function lengths.paper(paper)
  local text = type(paper) == "string" and (PAPERS[paper:lower()] or paper) or ""
  local across, down, unit = text:match "^([%d.]+) ?x ?([%d.]+) ?(%a+)$"
  local width, height = points_of(across, unit), points_of(down, unit)
  if not (width and height and width >= 72 and height >= 72) then
    local names = table.concat(tables.keys(PAPERS), ", ")
    check.bad(paper, "paper", names .. ', or a size such as "6x9in", of an inch or more')
  end
  return assert(width), (assert(height))
end

return lengths
