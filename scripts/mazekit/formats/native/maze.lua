-- `.maze`: our own format, which holds everything. docs/formats.md describes it.
local block = require "mazekit.base.input.block"
local document = require "mazekit.formats.native.document"
local literal = require "mazekit.base.text.literal"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"

local HEADING = "^%s*mazekit maze (%S+)$"
local SCALARS = { "shape", "rows", "cols", "tiles", "floors", "wrap", "seed" }
local BARE_WORDS = { shape = true, wrap = true }

-- Each kind of line that names a place, and the list that it adds to.
local PLACES = {
  { "goal", "goals" },
  { "entrance", "entrances" },
  { "seal", "seals" },
  { "one_way", "one_ways" },
  { "mark", "marks" },
}

-- Likewise for the lines that hold whole numbers.
local NUMBERS = { { "polygon", "polygons" }, { "tunnel", "tunnels" }, { "link", "links" } }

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

---@param data table
---@param line string
---@return string? field that it went into
local function read_numbers(data, line)
  local word, rest = line:match "^(%a+)([ %d]*)$"
  for _, kind in ipairs(NUMBERS) do
    if word == kind[1] then
      local numbers = {}
      for digits in rest:gmatch "%d+" do
        numbers[#numbers + 1] = tonumber(digits)
      end
      data[kind[2]] = data[kind[2]] or {}
      table.insert(data[kind[2]], numbers)
      return kind[2]
    end
  end
end

---@param data table
---@param line string
---@return string? field that it went into
local function read_line(data, line)
  local word, rest = line:match "^([%w_.]+) +(.+)$"
  for _, kind in ipairs(PLACES) do
    local at = word == kind[1] and read_place(rest, data.version)
    if at then
      table.insert(data[kind[2]], at)
      return kind[2]
    end
  end
  local field = word and word:match "^%a+"
  if word == "costs" then
    data.costs = data.costs or {}
    table.insert(data.costs, rest)
    return word
  elseif field == "start" then
    return set_nested(data, "start", read_place(rest)) and field or nil
  end
  for _, known in ipairs(tables.join(SCALARS, { "recipe" })) do
    if field == known then
      local value = rest == "{}" and {} or BARE_WORDS[field] and rest or literal.read(rest)
      return set_nested(data, word, value) and field or nil
    end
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
  local data =
    { version = version, goals = {}, entrances = {}, seals = {}, one_ways = {}, marks = {} }
  local numbers = { goals = {}, entrances = {}, seals = {}, marks = {} }
  for index = 2, #lines - 1 do
    local field
    if data.grid then
      data.grid[#data.grid + 1], field = lines[index], "grid"
    elseif lines[index] == "grid" then
      data.grid = {}
    elseif lines[index] ~= "" then
      field = read_numbers(data, lines[index])
        or read_line(data, lines[index])
        or source.refuse(lines.offset + index, "this line is unknown, malformed or repeated")
    end
    numbers[field or ""] = numbers[field or ""] or {}
    table.insert(numbers[field or ""], lines.offset + index)
  end
  return document.to_maze(data, function(field, index)
    return (numbers[field] or numbers.rows or {})[index or 1] or first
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
    lines[#lines + 1] = value
        and field .. " " .. (BARE_WORDS[field] and value or literal.write(value))
      or nil
  end
  if data.recipe then
    add_nested(lines, "recipe", data.recipe)
  end
  lines[#lines + 1] = data.start and place_line("start", data.start)
  for _, kind in ipairs(PLACES) do
    for _, at in ipairs(data[kind[2]] or {}) do
      lines[#lines + 1] = place_line(kind[1], at)
    end
  end
  for _, row in ipairs(data.costs or {}) do
    lines[#lines + 1] = "costs " .. row
  end
  for _, kind in ipairs(NUMBERS) do
    for _, numbers in ipairs(data[kind[2]] or {}) do
      lines[#lines + 1] = table.concat(tables.join({ kind[1] }, numbers), " ")
    end
  end
  return table.concat(tables.join(lines, { "grid" }, data.grid, { "end" }), "\n")
end

return { format = format, read_at = read_at }
