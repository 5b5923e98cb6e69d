-- A row of cells such as 1,0,"S", as a character for each.
local core = require "mazekit.core"
local source = require "mazekit.base.input.source"

local WORDS = { ["true"] = "1", ["false"] = "0" }
local BAD_CELL = "cell %d is %s: expected 0, 1 or a marker"

---@class mazekit.cells_of_tiles
local cells = {}

---Empty cells at the end are dropped.
---@param line string
---@return string[]
function cells.split(line)
  local divider, list = line:match "[,;\t]", {}
  local pattern = divider and "([^" .. divider .. "]*)" .. divider or "%S+"
  for cell in (line .. (divider or "")):gmatch(pattern) do
    list[#list + 1] = cell:match "^%s*[\"'](.*)[\"']%s*$" or cell:match "^%s*(.*%S)" or ""
  end
  while list[#list] == "" do
    list[#list] = nil
  end
  return list
end

---@param cell string
---@return string? character
function cells.character(cell)
  local number = tonumber(cell)
  local digit = number and number % 1 == 0 and number >= 0 and number <= 9 and ("%d"):format(number)
  return digit or WORDS[cell:lower()] or cell:match "^.[\128-\191]*$"
end

---@param line string
---@param number integer the line's, for messages
---@param skip? integer cells at the front that are not tiles
---@return string
function cells.row(line, number, skip)
  -- Nearly always, single characters alternate with one divider.
  local divider, count = line:sub(2, 2), math.ceil(#line / 2)
  if
    not skip
    and divider:find "[,;\t ]"
    and core.stride(line, 2, 2, count - 1) == divider:rep(count - 1)
  then
    local row = core.stride(line, 1, 2, count)
    if not row:find "[%s,;\"']" and (#line % 2 == 1 or line:sub(-1) == divider) then
      return row
    end
  end
  local row = {}
  for index, cell in ipairs(cells.split(line)) do
    if index > (skip or 0) then
      row[#row + 1] = cells.character(cell)
        or source.refuse(number, BAD_CELL, index, core.describe(cell))
    end
  end
  return table.concat(row)
end

---@param digits string
---@return string line with commas between them
function cells.join(digits)
  return core.interleave(digits, (","):rep(#digits - 1))
end

return cells
