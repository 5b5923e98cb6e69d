-- `.maze`: our own format, which holds everything. docs/formats.md describes it.
local block = require "mazekit.base.input.block"
local document = require "mazekit.formats.native.document"
local literal = require "mazekit.base.text.literal"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"

local HEADING = "^%s*mazekit maze (%S+)$"
local SCALARS = { "shape", "rows", "cols", "tiles", "floors", "wrap", "seed" }
local BARE_WORDS = { shape = true, wrap = true }

-- The first words of the lines that hold a place, and of those that hold whole numbers. Each such line adds
-- to the list that is named by its word's plural.
local PLACES = { "goal", "entrance", "seal", "one_way", "mark" }
local NUMBERS = { "polygon", "tunnel", "link" }

---@param word string
---@param at mazekit.Position|mazekit.Mark
---@return string
local function place_line(word, at)
  local line = ("%s %d %d"):format(word, at.row, at.col)
  return line
    .. (at.side and " " .. at.side or "")
    .. (at.name and " " .. literal.write(at.name) or "")
    .. (at.value ~= nil and " " .. literal.write(at.value) or "")
end

---A line for each value in nested tables, under a path such as halls.1.row.
---@param lines string[]
---@param path string
---@param value any
local function add_nested(lines, path, value)
  if type(value) ~= "table" or not next(value) then
    lines[#lines + 1] = path .. " " .. (type(value) == "table" and "{}" or literal.write(value))
    return
  end
  for index, key in ipairs(value[1] ~= nil and value or tables.keys(value)) do
    local name = value[1] ~= nil and index or key
    add_nested(lines, path .. "." .. name, value[name])
  end
end

---@param data table
---@param path string
---@param value any
---@return boolean stored
local function set_nested(data, path, value)
  local holder, key, depth = data, nil, 0
  for name in path:gmatch "[^.]+" do
    if key then
      holder[key] = holder[key] == nil and {} or holder[key]
      holder, depth = holder[key], depth + 1
    end
    if type(holder) ~= "table" or depth > 8 then
      return false
    end
    key = name:find "^%d+$" and tonumber(name) or name
  end
  local vacant = holder[key] == nil
  holder[key] = value
  return vacant and value ~= nil
end

---@param text string
---@param version? any from 2 on, a value may follow a name
---@return table?
local function read_place(text, version)
  local row, col, side, name = text:match "^(%d+) +(%d+) *(%w*) *(.*)$"
  local at = row and { row = tonumber(row), col = tonumber(col), side = side ~= "" and side or nil }
  if not at or name == "" then
    return at
  end
  local value = ""
  if version ~= 1 then
    name, value = literal.split(name)
  end
  at.name, at.value = literal.read(name), literal.read(value)
  return at.name ~= nil and (value == "" or at.value ~= nil) and at or nil
end

---@param lists table
---@param field string
---@param item any
---@return string field
local function append(lists, field, item)
  lists[field] = lists[field] or {}
  table.insert(lists[field], item)
  return field
end

---@param data table
---@param line string
---@return string? field that it went into
local function read_numbers(data, line)
  local word, rest = line:match "^(%a+)([ %d]*)$"
  if tables.find(NUMBERS, word) then
    local numbers = {}
    for digits in rest:gmatch "%d+" do
      numbers[#numbers + 1] = tonumber(digits)
    end
    return append(data, word .. "s", numbers)
  end
end

---@param data table
---@param line string
---@return string? field that it went into
local function read_line(data, line)
  local word, rest = line:match "^([%w_.]+) +(.+)$"
  local field = word and word:match "^%a+"
  if tables.find(PLACES, word) then
    local at = read_place(rest, data.version)
    return at and append(data, word .. "s", at)
  elseif word == "costs" then
    return append(data, "costs", rest)
  elseif field == "start" then
    return set_nested(data, "start", read_place(rest)) and field or nil
  elseif field == "recipe" or tables.find(SCALARS, field) then
    local value = rest == "{}" and {} or BARE_WORDS[field] and rest or literal.read(rest)
    return set_nested(data, word, value) and field or nil
  end
end

---@param lines string[]
---@return integer?
local function find_heading(lines)
  for number = 1, math.min(#lines, 20) do
    if lines[number]:find(HEADING) then
      return number
    end
  end
end

---@type mazekit.Format
local format = { extensions = { "maze" }, any_shape = true, terrain = "kept" }

function format.recognizes(input)
  return find_heading(input:lines()) ~= nil
end

---@param all string[]
---@param first integer where the heading should be
---@return mazekit.Maze
local function read_at(all, first)
  local version = (all[first] or ""):match(HEADING)
    or source.refuse(math.min(first, math.max(#all, 1)), 'expected the heading "mazekit maze 1"')
  version = literal.read(version) or version
  document.check_version(version, first)
  local lines = block.up_to(all, first, "end")
  local data, line_numbers = { version = version, goals = {}, entrances = {} }, {}
  for index = 2, #lines - 1 do
    local line, number = lines[index], lines.offset + index
    if data.grid then
      append(data, "grid", line)
      append(line_numbers, "grid", number)
    elseif line == "grid" then
      data.grid = {}
    elseif line ~= "" then
      local field = read_numbers(data, line)
        or read_line(data, line)
        or source.refuse(number, "this line is unknown, malformed or repeated")
      append(line_numbers, field, number)
    end
  end
  return document.to_maze(data, function(field, index)
    return (line_numbers[field] or line_numbers.rows or {})[index or 1] or first
  end)
end

function format.read(input)
  return read_at(input:lines(), find_heading(input:lines()) or 1)
end

---@param maze mazekit.Maze
---@return string
function format.write(maze)
  local data = document.of(maze) --[[@as table]]
  local lines = { ("mazekit maze %d"):format(data.version) }
  for _, field in ipairs(SCALARS) do
    local value = data[field]
    if value then
      lines[#lines + 1] = field .. " " .. (BARE_WORDS[field] and value or literal.write(value))
    end
  end
  if data.recipe then
    add_nested(lines, "recipe", data.recipe)
  end
  lines[#lines + 1] = data.start and place_line("start", data.start)
  for _, word in ipairs(PLACES) do
    for _, at in ipairs(data[word .. "s"] or {}) do
      lines[#lines + 1] = place_line(word, at)
    end
  end
  for _, row in ipairs(data.costs or {}) do
    lines[#lines + 1] = "costs " .. row
  end
  for _, word in ipairs(NUMBERS) do
    for _, numbers in ipairs(data[word .. "s"] or {}) do
      lines[#lines + 1] = table.concat(tables.join({ word }, numbers), " ")
    end
  end
  return table.concat(tables.join(lines, { "grid" }, data.grid, { "end" }), "\n")
end

return { format = format, read_at = read_at }
