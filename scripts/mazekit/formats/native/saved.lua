-- The text of a puzzle or a game: a record, a blank line, and a maze or a board with its obstacles.
local block = require "mazekit.base.input.block"
local core = require "mazekit.core"
local literal = require "mazekit.base.text.literal"
local locale = require "mazekit.base.locale"
local maze_format = require "mazekit.formats.native.maze"
local record = require "mazekit.base.input.record"
local rulebook = require "mazekit.mazer.rulebook"
local source = require "mazekit.base.input.source"

---@param board mazekit.Board
---@return string
local function write_board(board)
  local lines = { "board" }
  for _, obstacle in ipairs(board.rules.obstacles) do
    local effect = obstacle.blocks and "blocks" or ("shift %d"):format(obstacle.shift or 0)
    local odds = literal.write(obstacle.odds or 0)
    lines[#lines + 1] = ("obstacle %s odds %s %s"):format(obstacle.symbol, odds, effect)
  end
  return table.concat(lines, "\n") .. "\ngrid\n" .. tostring(board) .. "\nend board"
end

---@param lines mazekit.Block
---@return mazekit.BoardRules rules
---@return integer next the line after "grid"
local function read_obstacles(lines)
  local obstacles, index = {}, 2
  while lines[index] ~= "grid" do
    local symbol, odds, effect = lines[index]:match "^obstacle (%S) odds (%S+) (.+)$"
    local shift = symbol and tonumber(effect:match "^shift (%-?%d+)$" or "")
    if not (shift or effect == "blocks") then
      source.refuse(lines.offset + index, 'expected an obstacle, or "grid"')
    end
    obstacles[index - 1] = {
      symbol = symbol,
      odds = literal.read(odds) or odds,
      shift = shift,
      blocks = not shift or nil,
    }
    index = index + 1
  end
  local rules = { obstacles = obstacles, min_rows = 1, min_cols = 1 }
  return (source.attempt(lines.offset + 2, nil, rulebook.complete, rules)), index + 1
end

---@param all string[]
---@param first integer
---@return mazekit.Board
local function read_board(all, first)
  local lines = block.up_to(all, first, "end board")
  local rules, top = read_obstacles(lines)
  local symbols = rulebook.symbols(rules)
  for index = top, #lines - 1 do
    local stray = block.find_stray(lines[index], symbols)
    if stray then
      block.refuse_character(lines, index, stray, "one of " .. symbols)
    elseif #lines[index] ~= #lines[top] then
      block.refuse_length(lines, index, top)
    end
  end
  local board =
    source.attempt(lines.offset + top, nil, rulebook.new_board, rules, #lines - top, #lines[top])
  for row = 0, board.rows - 1 do
    core.set_board_row(board, row, lines[top + row])
  end
  return board
end

---@class mazekit.saved
local saved = {}

---@param what "puzzle"|"game"
---@param fields table<string, string|number|boolean>
---@param subject any a maze or a board
---@return string
function saved.write(what, fields, subject)
  local is_board = getmetatable(subject) == core.metatables.board
  return record.write(what, fields)
    .. "\n\n"
    .. (is_board and write_board(subject) or maze_format.format.write(subject, {}))
end
saved.write = locale.independent(saved.write)

---@param input mazekit.Source
---@param what "puzzle"|"game"
---@return table<string, any> fields
---@return any maze
---@return any board one of the two
function saved.read(input, what)
  local lines = input:lines()
  local fields, first = record.read(input, what)
  while lines[first] == "" do
    first = first + 1
  end
  if (lines[first] or ""):find "^%s*board$" then
    return fields, nil, read_board(lines, first)
  end
  local maze = maze_format.read_at(lines, first)
  core.notes(maze).format = "maze"
  return fields, maze, nil
end

return saved
