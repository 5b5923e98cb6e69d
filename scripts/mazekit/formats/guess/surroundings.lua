-- The lines round a maze in text: its size, the positions of its ends, and numbers for its rows and columns.
local block = require "mazekit.base.input.block"
local coordinates = require "mazekit.formats.guess.coordinates"
local core = require "mazekit.core"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"

local SAMPLE_LINES, LONGEST = 200, 60

---@class mazekit.NumberLine
---@field [integer] integer
---@field line integer
---@field role? "start"|"goal" if it has a label

---@param line string
---@return mazekit.NumberLine?
local function numbers_in(line)
  local label, rest = line:sub(1, LONGEST):match "^%s*(%a*)[%s:=]*([%d%s,;:x()%[%]]+)$"
  local role = label and coordinates.role_of(label)
  local numbers = { role = role }
  for digits in (#line <= LONGEST and (label == "" or role) and rest or ""):gmatch "%d+" do
    numbers[#numbers + 1] = (#digits > 5 or digits:find "^0.") and -1 or tonumber(digits)
  end
  return (numbers[2] or (numbers[1] or 0) > 1)
      and #numbers <= 4
      and not tables.find(numbers, -1)
      and numbers
    or nil
end

---@param lines string[]
---@return string line like most of the maze
local function typical_line(lines)
  local weights, best = { [0] = 0 }, ""
  for number = 1, math.min(#lines, SAMPLE_LINES) do
    local line = lines[number]
    weights[#line] = (weights[#line] or 0) + (block.is_prose(line:sub(1, 600)) and 0 or #line)
    best = weights[#line] > weights[#best] and line or best
  end
  return best
end

---@param line string
---@return integer
local function cells_in(line)
  local _, count = line:gsub("[^%s,;]+", "")
  return count > 1 and count or #line
end

---Blanks the lines of numbers at one end of the text. A lone one that could be a damaged row is left for the
---reader to refuse.
---@param lines string[]
---@param from integer
---@param step integer
---@param typical string
---@return mazekit.NumberLine[] found in the file's order
local function take_numbers(lines, from, step, typical)
  local found, has_digits = {}, typical:find "%d"
  local at = from
  while lines[at] do
    local line, numbers = lines[at], numbers_in(lines[at])
    if
      numbers
      and (
        numbers.role
        or not (
          has_digits and (#line == #typical or #numbers > 1 and #numbers == cells_in(typical))
        )
      )
    then
      numbers.line = at
      table.insert(found, step > 0 and #found + 1 or 1, numbers)
    elseif
      line ~= ""
      and not block.is_prose(line)
      and not (line:find "^[NESW]+$" and numbers_in(lines[at - 1] or ""))
    then
      break
    end
    at = at + step
  end
  local only = not found[2] and found[1]
  if
    only
    and has_digits
    and only.line == at - step
    and not only.role
    and not lines[only.line]:find "[2-9]"
    and only[1] ~= cells_in(typical)
  then
    return {}
  end
  for _, numbers in ipairs(found) do
    lines[numbers.line], lines[numbers.line + 1] =
      "", lines[numbers.line + 1] and lines[numbers.line + 1]:gsub("^[NESW]+$", "")
  end
  return found
end

---@param line string
---@return boolean
local function counts_columns(line)
  local count, last = 0, nil
  for digits in line:gmatch(line:find "%d%s+%d" and "%d+" or "%d") do
    if
      tonumber(digits) ~= (last and last + 1 or math.min(1, tonumber(digits)))
      and tonumber(digits) ~= ((last or -2) + 1) % 10
    then
      return false
    end
    count, last = count + 1, last and last + 1 or tonumber(digits)
  end
  return count >= 2 and line:find "^[%s%d]+$" ~= nil
end

---@param lines string[]
---@param first integer
---@return { line: integer, after: integer }[] labels that count the rows down the left; none if they do not
local function find_row_labels(lines, first)
  local labels, base = {}, nil
  for number = first, #lines do
    local label, after = lines[number]:match "^%s*(%d+):?%s()"
    if label then
      base = base or tonumber(label)
      if base > 1 or tonumber(label) ~= base + #labels then
        return {}
      end
      labels[#labels + 1] = { line = number, after = after }
    end
  end
  return labels
end

---Drops numbers that count the rows down the left, and the line above that counts the columns. In text
---copied from a PDF nothing is indented, so each number pushes its own line to the right.
---@param lines string[]
local function drop_axes(lines)
  local top = 1
  while lines[top] and (lines[top] == "" or block.is_prose(lines[top])) do
    top = top + 1
  end
  local has_header = lines[top] and counts_columns(lines[top])
  local labels = has_header and find_row_labels(lines, top + 1) or {}
  local function is_pushed()
    local between = labels[2] and labels[2].line > labels[1].line + 1 and lines[labels[1].line + 1]
    return between and between:find "^[^%s%d]" ~= nil
  end
  if not (labels[2] and (lines[top]:find "^%s" or is_pushed())) then
    has_header, labels = false, find_row_labels(lines, top)
  end
  local has_no_indent = labels[1] and (is_pushed() or labels[1].after ~= labels[#labels].after)
  if #labels >= ((has_header or is_pushed()) and 2 or 4) then
    lines[top] = has_header and "" or lines[top]
    for _, label in ipairs(labels) do
      lines[label.line] = (" "):rep(has_no_indent and 0 or label.after - 1)
        .. lines[label.line]:sub(label.after)
    end
  end
end

---@param maze mazekit.Maze
---@param numbers mazekit.NumberLine
---@return boolean
local function is_size(maze, numbers)
  local one, other = numbers[1], numbers[2]
  for _, size in ipairs { { maze.rows, maze.cols }, { 2 * maze.rows + 1, 2 * maze.cols + 1 } } do
    if
      one == size[1] and (other or size[2]) == size[2]
      or one == size[2] and (other or size[1]) == size[1]
    then
      return #numbers <= 2 and not numbers.role
    end
  end
  return false
end

---@param input mazekit.Source
---@param maze mazekit.Maze
---@param found mazekit.NumberLine[]
local function use_numbers(input, maze, found)
  local sizes, points, lines = 0, {}, {}
  for index, numbers in ipairs(found) do
    if index == sizes + 1 and sizes < (#numbers == 1 and 2 or 1) and is_size(maze, numbers) then
      sizes = index
    else
      lines[#lines + 1] = numbers.line
      for at = 1, #numbers - 1, 2 do
        points[numbers.role or #points + 1] = { numbers[at], numbers[at + 1] }
      end
    end
  end
  local start, goal =
    points.start or #points == 2 and points[1], points.goal or #points == 2 and points[2]
  local where = (lines[2] and "lines " or "line ")
    .. table.concat(lines, ", ", 1, math.min(#lines, 6))
  if (start or goal) and not (maze.start and maze.goals[1]) then
    coordinates.place(input, maze, start or nil, goal or nil, where)
  elseif lines[1] and not (start or goal) then
    local text =
      "%s: skipped, as neither the size, %d x %d, nor a start and a goal; --from and --to give those"
    input:note(text, where, maze.rows, maze.cols)
  end
end

---What is left beside the maze should be titles and rules. A reader that leaves more than it read has failed.
---@param input mazekit.Source
---@param first integer line of the maze
---@param last integer
local function account_for_rest(input, first, last)
  local lines, odd, prose = input:lines(), {}, 0
  for _, range in ipairs { { 1, first - 1 }, { last + 1, #lines } } do
    for number = range[1], range[2] do
      local line = lines[number]:sub(1, 600)
      local ink = line:gsub("%s", "")
      if block.is_prose(line) then
        prose = prose + 1
      elseif
        ink ~= ink:sub(1, 1):rep(#ink)
        and not line:find "^%s[%s%w,;]*$"
        and not line:find "^[%d,;]*,[%d,]*$"
      then
        odd[#odd + 1] = number
      end
    end
  end
  if #odd + (last - first < 2 and math.floor(prose / 4) or 0) > last - first + 1 then
    source.refuse(
      odd[1] or 1,
      "only lines %d to %d look like a maze, and most of the file does not; try --input-format",
      first,
      last
    )
  elseif odd[1] then
    input:note(
      "line %d is skipped, as no part of the maze; if it explains the characters, give that with --legend",
      odd[1]
    )
  end
end

---@class mazekit.surroundings
local surroundings = {}

---@param input mazekit.Source
---@return mazekit.Source body with the same lines, but for numbers round the maze
---@return mazekit.NumberLine[] numbers
function surroundings.strip(input)
  local lines = tables.join(input:lines())
  drop_axes(lines)
  local typical = typical_line(lines)
  local numbers =
    tables.join(take_numbers(lines, 1, 1, typical), take_numbers(lines, #lines, -1, typical))
  return input:with_lines(lines), numbers
end

---Lets a reader see only the maze, and then uses or tells of what was round it.
---@param read fun(input: mazekit.Source, options: table): mazekit.Maze whose maze notes its `lines`
---@return fun(input: mazekit.Source, options: table): mazekit.Maze
function surroundings.around(read)
  return function(input, options)
    local body, numbers = surroundings.strip(input)
    local maze = read(body, options)
    local lines = core.notes(maze).lines
    account_for_rest(body, lines[1], lines[2])
    use_numbers(input, maze, numbers)
    return maze
  end
end

return surroundings
