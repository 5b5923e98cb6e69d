-- Reads a board from its text, or from a table of cells.
local block = require "mazekit.base.input.block"
local cells = require "mazekit.mazer.cells"
local core = require "mazekit.core"
local record = require "mazekit.base.input.record"
local rulebook = require "mazekit.mazer.rulebook"
local source = require "mazekit.base.input.source"

---Whether half of a line is symbols: enough to tell a row, even a damaged one, from a title.
---@param line string
---@param symbols string
---@return boolean
local function mostly_symbols(line, symbols)
  local text = line:gsub('[%s,%[%]{}"]', ""):gsub("null", ".")
  local _, known = core.translate(text, symbols, ("."):rep(#symbols) .. "?"):gsub("%.", "")
  return known > 0 and 2 * known >= #text
end

---@param lines mazekit.Block
---@param symbols string
---@return string[] rows
---@return integer[] line_numbers
local function read_text(lines, symbols)
  local numbers = {}
  for index, line in ipairs(lines) do
    local stray = block.find_stray(line, symbols)
    if stray then
      block.refuse_character(lines, index, stray, "one of " .. symbols:gsub(".", "%0 "):sub(1, -2))
    end
    numbers[index] = lines.offset + index
  end
  return lines, numbers
end

---@param all string[]
---@param symbols string
---@return string[] rows
---@return integer[] line_numbers
local function read_rows(all, symbols)
  local lines = block.find(all, function(line)
    return cells.is_row(line) or mostly_symbols(line, symbols)
  end)
  if not lines then
    source.refuse(1, "no board here: expected rows such as ..\\../ or cells such as null")
  end
  ---@cast lines -nil
  lines = block.extend(lines, all, function(line) -- a row of strange symbols is no title
    return not line:find "%S%s" and not line:find "^[%s=~_`-]*$" and not block.is_prose(line)
  end)
  local spaced = lines[1]:find "%S[%s,;]+%S+[%s,;]+%S"
  if not spaced and not cells.is_row(lines[1]) then
    return read_text(lines, symbols)
  end
  -- Column numbers stand above the first row, perhaps with a rule between.
  local first, last = lines.offset + 1, lines.offset + #lines
  for above = first - 1, math.max(1, first - 2), -1 do
    if all[above]:find "^[%s,;|]*[01][%s,;|]+[12][%s,;|]+[23][%d%s,;|]*$" then
      first = above
    end
  end
  return cells.read(block.slice(all, first, last), symbols)
end

---@param input mazekit.Source
---@param rules mazekit.BoardRules complete ones
---@return mazekit.Board
return function(input, rules)
  record.refuse_any(input)
  local rows, line_numbers = read_rows(input:lines(), rulebook.symbols(rules))
  local cols = #rows[1]
  for index, row in ipairs(rows) do
    if #row ~= cols then
      local cause = "%d spaces, but line %d has %d"
      source.refuse(line_numbers[index], cause, #row, line_numbers[1], cols)
    end
  end
  if #rows < rules.min_rows or cols < rules.min_cols then
    local cause = "the board is %d x %d, but needs at least %d rows and %d columns"
    source.refuse(line_numbers[#rows], cause, #rows, cols, rules.min_rows, rules.min_cols)
  end
  source.check_size(#rows, cols)
  local board = rulebook.new_board(rules, #rows, cols)
  for index, row in ipairs(rows) do
    core.set_board_row(board, index - 1, row)
  end
  return board
end
