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
  local numbers = { role = label and coordinates.role_of(label) }
  if #line > LONGEST or not (label == "" or numbers.role) then
    return nil
  end
  for digits in rest:gmatch "%d+" do
    if #digits > 5 or digits:find "^0." or #numbers == 4 then
      return nil
    end
    numbers[#numbers + 1] = tonumber(digits)
  end
  return (numbers[2] or (numbers[1] or 0) > 1) and numbers or nil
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
    local is_like_row = numbers
      and has_digits
      and (#line == #typical or #numbers > 1 and #numbers == cells_in(typical))
    if numbers and (numbers.role or not is_like_row) then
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
local function is_column_header(line)
  local count, last = 0, nil
  for digits in line:gmatch(line:find "%d%s+%d" and "%d+" or "%d") do
    local number = tonumber(digits)
    local expected = last and last + 1 or math.min(1, number)
    local is_last_digit = number == (last and expected % 10 or 9)
    if number ~= expected and not is_last_digit then
      return false
    end
    count, last = count + 1, last and expected or number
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
  local has_header = lines[top] and is_column_header(lines[top])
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
  local function is_pair(first, second)
    return numbers[1] == first and (numbers[2] or second) == second
  end
  local rows, cols = maze.rows, maze.cols
  local in_rooms = is_pair(rows, cols) or is_pair(cols, rows)
  local in_characters = is_pair(2 * rows + 1, 2 * cols + 1) or is_pair(2 * cols + 1, 2 * rows + 1)
  return (in_rooms or in_characters) and #numbers <= 2 and not numbers.role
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

---The lines outside the maze should be titles and underlines. Refuses the file if more are unexplained
---than were read.
---@param input mazekit.Source
---@param first integer line of the maze
---@param last integer
local function check_skipped_lines(input, first, last)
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
    local cause =
      "only lines %d to %d look like a maze, and most of the file does not; try --input-format"
    source.refuse(odd[1] or 1, cause, first, last)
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

---Lets a reader see only the maze, and then uses or notes the lines round it.
---@param read fun(input: mazekit.Source, options: table): mazekit.Maze whose maze notes its `lines`
---@return fun(input: mazekit.Source, options: table): mazekit.Maze
function surroundings.around(read)
  return function(input, options)
    local body, numbers = surroundings.strip(input)
    local maze = read(body, options)
    local lines = core.notes(maze).lines
    check_skipped_lines(body, lines[1], lines[2])
    use_numbers(input, maze, numbers)
    return maze
  end
end

return surroundings
