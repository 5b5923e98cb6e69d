-- Reads a board written as a table of cells, as Java prints it or people paste it:
--
--   [null, null, \, null]      {null, "/", "\\", "|"},      0  null  "/"  null
local source = require "mazekit.base.input.source"

local EMPTY = { NULL = "null", Null = "null", None = "null", ["nil"] = "null" }

---@class mazekit.CellRow
---@field [integer] string a symbol for each cell
---@field line integer
---@field numbers integer[]

---@param line string
---@return string line with plain quotes, and without a declaration or a comment
local function tidy(line)
  line = line
    :gsub("%f[%w]%a%a%a+%f[%W]", EMPTY)
    :gsub("\226\128[\152\153\156\157]", '"')
    :gsub("%s//%s+%a%a.*", "")
  return (
    line
      :gsub("^[%w%s%[%]_]*%[%][%w%s%[%]_]*=", "")
      :gsub("new%s+String[%s%[%]]*", "")
      :gsub("[Rr]ow%s*(%d)", "%1")
  )
end

---@param line string
---@param at integer
---@param symbols string
---@param bars_divide boolean
---@return string kind "cell", "number", "close", "skip" or "stray"
---@return string text what it takes up
---@return string? symbol
local function next_token(line, at, symbols, bars_divide)
  local quoted, _, inside = line:match("^(([\"'])(.-)%2)", at)
  local word = quoted or line:match("^%w+", at) or line:match("^.[\128-\191]*", at)
  local bare = quoted and inside:gsub("^\\\\$", "\\") or word
  if bare == "null" or (quoted and bare:find "^ ?$") then
    return "cell", word, "."
  elseif word:find "^%d+$" then
    return "number", word
  elseif word:find "^[%]}]$" then
    return "close", word
  elseif word:find "^[%s,;:%[{]$" or (word == "|" and bars_divide) then
    return "skip", word
  end
  return #bare == 1 and symbols:find(bare, 1, true) and "cell" or "stray", word, bare
end

---@param lines mazekit.Block
---@param symbols string
---@return mazekit.CellRow[]
local function split_rows(lines, symbols)
  -- Where cells are quoted, a bare "|" divides the cells, and is not an obstacle.
  local bars_divide = table.concat(lines):find "[\"']" ~= nil
  local rows = {}
  for index, line in ipairs(lines) do
    local number, at = lines.offset + index, 1
    local row = { line = number, numbers = {} }
    while at <= #line and not line:find "^[%s|:+=-]*%-%-[%s|:+=-]*$" do
      local kind, text, symbol = next_token(line, at, symbols, bars_divide)
      at = at + #text
      if kind == "stray" or (kind == "number" and row[1]) then
        local cause = "unexpected cell %s: expected null or one of %s"
        source.refuse(number, cause, text, symbols:sub(2))
      elseif kind == "cell" then
        row[#row + 1] = symbol
      elseif kind == "number" then
        row.numbers[#row.numbers + 1] = tonumber(text)
      elseif kind == "close" and row[1] then
        rows[#rows + 1], row = row, { line = number, numbers = {} }
      end
    end
    rows[#rows + 1] = (row[1] or row.numbers[1]) and row or nil
  end
  return rows
end

---Drops a header of column numbers, and checks that row numbers leave none out.
---@param rows mazekit.CellRow[]
local function check_numbers(rows)
  if not rows[1][1] and rows[2] then
    local header = table.remove(rows, 1)
    if #header.numbers ~= #rows[1] then
      source.refuse(rows[1].line, "%d cells, under %d column numbers", #rows[1], #header.numbers)
    end
  end
  local first = rows[1].numbers[1]
  for index, row in ipairs(rows) do
    local expected = first and first + index - 1
    if #row.numbers > 1 or row.numbers[1] ~= expected then
      local wanted = expected and ("row number %.0f"):format(expected) or "no row number"
      source.refuse(row.line, "expected %s", wanted)
    end
  end
end

---Removes the bars from a table that has a "|" on both sides of every cell.
---@param lines mazekit.Block
local function remove_bars(lines)
  local bare = {}
  for index, line in ipairs(lines) do
    local ruled = line:gsub("^|%s+|", "|")
    if ruled:gsub("%s+%S+%s+|", "") ~= "|" and not line:find "%-%-" then
      return
    end
    bare[index] = ruled:sub(2):gsub("%s+(%S+)%s+|", " %1")
  end
  for index, line in ipairs(bare) do
    lines[index] = line
  end
end

---@class mazekit.cells
local cells = {}

---@param line string
---@return boolean
function cells.is_row(line)
  line = tidy(line)
  return (
    line:find "%f[%w]null%f[%W].*%f[%w]null%f[%W]"
    or line:find "[\"'][%p%a]\\?[\"'][%s,;|]+[\"'n]"
    or line:find "[,%[]%s*null%s*[,%]]"
  ) ~= nil
end

---@param lines mazekit.Block
---@param symbols string
---@return string[] rows with a symbol for each space
---@return integer[] line_numbers
function cells.read(lines, symbols)
  for index, line in ipairs(lines) do
    lines[index] = tidy(line)
  end
  remove_bars(lines)
  local rows = split_rows(lines, symbols)
  if not rows[1] then
    source.refuse(lines.offset + 1, "no board here: a table with no cells")
  end
  check_numbers(rows)
  local texts, numbers = {}, {}
  for index, row in ipairs(rows) do
    texts[index], numbers[index] = table.concat(row), row.line
  end
  return texts, numbers
end

return cells
