-- A tile maze as a table of rows, the way a game holds it. The text is read, and never run, so the
-- nested lists of JSON, Python and C read just as well.
local cells = require "mazekit.formats.tilemaps.cells"
local check = require "mazekit.base.check"
local source = require "mazekit.base.input.source"
local tile_rows = require "mazekit.formats.tilemaps.tile_rows"
local tiling = require "mazekit.maze.tiling"

local OPENING = "[{%[]%s*[{%[\"']"

---@param text string
---@return string text with its lines where they were
local function without_comments(text)
  return (
    text
      :gsub("\n%s-%-%-[^\n]*", "\n")
      :gsub("^%-%-[^\n]*", "")
      :gsub("([,{}%]]) *[-/][-/] [^\n]*", "%1")
      :gsub("([%]\"'],?) +# [^\n\"']*\n", "%1\n")
  )
end

---@param text string
---@return mazekit.Block
local function split_rows(text)
  local rows = { offset = 0, indent = 0, line_numbers = {} }
  local at = text:find(OPENING)
    or source.refuse(1, "no maze here: expected rows such as { 1, 0, 1 }")
  local line, counted = 1, 1
  local function line_at(place)
    line, counted = line + select(2, text:sub(counted, place - 1):gsub("\n", "")), place
    return line
  end
  at = at + 1
  while not text:find("^[%s,;]*[}%]]", at) do
    local first, inside, after = text:match("^[%s,;]*()[{%[]([^{}%[%]]*)[}%]]()", at)
    local row = inside
      and cells.row(inside:gsub("\n", " "):match "^%s*(.*%S)" or "", line_at(first))
    if not row then
      first, row, after = text:match("^[%s,;]*()[\"']([^\"'\n]*)[\"']()", at)
    end
    if not row or row == "" then
      local number = line_at(text:find("[^%s,;]", at) or #text)
      source.refuse(number, "expected a row of tiles, or the end of the table")
    end
    rows[#rows + 1], rows.line_numbers[#rows + 1], at = row, line_at(first), after
  end
  return rows
end

---@type mazekit.Format
local lua = { extensions = { "lua" }, options = { "corridor" }, read_options = { "legend" } }

function lua.recognizes(input)
  local head = without_comments(input:text():sub(1, 4096))
  return head:find "[{%[]%s*[{%[]%s*[%w\"']" ~= nil
    or head:find "[{%[]%s*[\"'][^%l\n]+[\"']%s*[,}%]]" ~= nil
end

function lua.read(input, options)
  return tile_rows.read(input, split_rows(without_comments(input:text())), options)
end

---A table itself, as the text that this format reads: a line for each row.
---@param rows any[]
---@return string
local function to_text(rows)
  local lines = {}
  for y, row in ipairs(rows) do
    local texts = {}
    for x, cell in ipairs(type(row) == "table" and row or {}) do
      texts[x] = type(cell) == "string" and '"' .. cell .. '"' or tostring(cell)
    end
    if type(row) ~= "table" and type(row) ~= "string" or row[0] ~= nil then
      check.bad(row, "row", "a string, or a list of tiles from index 1")
    end
    lines[y] = type(row) == "string" and '"' .. row .. '"' or "{" .. table.concat(texts, ",") .. "}"
  end
  if not rows[1] or rows[0] ~= nil then
    check.bad(rows, "text", "a string, or a list of rows from index 1")
  end
  return "{" .. table.concat(lines, ",\n") .. "}"
end

function lua.write(maze, options)
  local rows = tiling.digits(maze, options)
  for index, digits in ipairs(rows) do
    rows[index] = "  {" .. cells.join(digits) .. "},\n"
  end
  return "return {\n" .. table.concat(rows) .. "}"
end

return { format = lua, to_text = to_text }
