-- A saved puzzle or game: a heading with a version, a line for each field, and then a body.
local core = require "mazekit.core"
local literal = require "mazekit.text.literal"
local source = require "mazekit.text.source"
local tables = require "mazekit.tables"

local VERSION = 1

---@class mazekit.record
local record = {}

---@param what string such as "puzzle"
---@param fields table<string, string|number|boolean>
---@param body string
---@return string
function record.write(what, fields, body)
  local lines = { ("mazekit %s %d"):format(what, VERSION) }
  for _, name in ipairs(tables.keys(fields)) do
    lines[#lines + 1] = name .. " " .. literal.write(fields[name])
  end
  return table.concat(lines, "\n") .. "\n\n" .. body
end

---@param input mazekit.Source
---@param what string
---@return integer? line
---@return string? version
function record.find(input, what)
  for number = 1, math.min(#input:lines(), 10) do
    local version = input:lines()[number]:match("^%s*mazekit " .. what .. " (%S+)$")
    if version then
      return number, version
    end
  end
end

---@param input mazekit.Source
---@param what string
---@return table<string, any> fields
---@return string body under blank lines, so that its lines keep their numbers
function record.read(input, what)
  local lines, fields = input:lines(), {}
  local number, version = record.find(input, what)
  number = number or source.refuse(1, 'expected the heading "mazekit %s %d"', what, VERSION)
  if tonumber(version) ~= VERSION then
    local cause = "this is format version %s, and mazekit %s reads version %d"
    source.refuse(number, cause, version, core.version, VERSION)
  end
  number = number + 1
  while lines[number] and lines[number] ~= "" do
    local name, text = lines[number]:match "^%s*([%w_]+) +(.+)$"
    local value = name and literal.read(text)
    if value == nil or fields[name] ~= nil then
      source.refuse(number, "this line is malformed or repeated")
    end
    fields[name], number = value, number + 1
  end
  return fields, ("\n"):rep(number) .. table.concat(lines, "\n", number + 1)
end

---Reads a body that is a `.maze` text or a Mazer board.
---@param body string
---@param parse_maze fun(text: string): mazekit.Maze?, string?
---@param parse_board fun(text: string): mazekit.Board?, string?
---@return any maze
---@return any board one of the two
function record.read_body(body, parse_maze, parse_board)
  local heading = body:find "%S"
  if heading and body:find("^mazekit maze", heading) then
    local maze, message = parse_maze(body:sub(heading))
    local skipped = select(2, body:sub(1, heading):gsub("\n", ""))
    local line, cause = (message or ""):match "^line (%d+): (.*)$"
    return maze or source.refuse(line and tonumber(line) + skipped, "%s", cause or message), nil
  end
  local board, message = parse_board(body)
  return nil, board or source.refuse(nil, "%s", message)
end

return record
