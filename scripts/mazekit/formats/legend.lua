-- Legends, which give each character a role, and the placing of those roles in a maze.
local check = require "mazekit.base.check"
local decode = require "mazekit.base.text.decode"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

---[A role](formats.md#legends) for each character, or range such as "a-z".
---@alias mazekit.Legend table<string, string|integer>

---@class mazekit.Role
---@field kind "solid"|"floor"|"cut"|"start"|"goal"|"cost"|"one_way"|"mark"|"seal"
---@field side? string of a mark on a wall, or of a seal
---@field name? string of a mark
---@field value? any of a mark; or the cost, or the side

local PLAIN = { solid = "solid", wall = "solid", floor = "floor", start = "start", goal = "goal" }
local MOVES = require("mazekit.maze.lattice").MOVES

---@class mazekit.legend
local legend = {}

---@param text any
---@param character string
---@return mazekit.Role
local function role_of(text, character)
  local label = ("legend for %s"):format(decode.printable(character))
  text = type(text) == "number" and "cost:" .. check.integer(text, label, 1, 255) or text
  local name, value = check.type(text, label, "string"):match "^([^:]*):?(.*)$"
  if PLAIN[text] then
    return { kind = PLAIN[text] }
  elseif name == "cost" or text:find "^%d+$" then
    local cost = tonumber(text) or tonumber(value == "" and character or value) or text
    return { kind = "cost", value = check.integer(cost, label, 1, 255) }
  elseif MOVES[text] or name:find "^one[-_]way$" then
    local side = MOVES[text] and text or check.choice(value, label, tables.keys(MOVES))
    return { kind = "one_way", value = side }
  elseif name == "" or PLAIN[name] then
    check.bad(text, label, "solid, floor, start, goal, a cost, a side, or a mark's name")
  end
  local number = value:find "^%d+$" and tonumber(value)
  return { kind = "mark", name = name, value = number or value ~= "" and value or nil }
end

---@param key any
---@return string[] characters or in Tiled a tile's number
local function characters_in(key)
  key = type(key) == "number" and words.integer(check.integer(key, "character of the legend", 0))
    or key
  local first, last = check.type(key, "character of the legend", "string"):match "^(%w)%-(%w)$"
  local list = first and {} or key:find "^%d+$" and { key } or decode.characters(key)
  for byte = first and first:byte() or 1, last and last:byte() or 0 do
    list[#list + 1] = string.char(byte)
  end
  if not list[1] or list[2] and not first then
    check.bad(key, "character of the legend", 'one, or a range such as "a-z"')
  end
  return list
end

---Gives a mark its letter, in lower case, as its value, if other characters stand for the same mark or the
---letter's other case is a mark too. So the key "a" opens the door "A".
---@param roles table<string, mazekit.Role>
local function give_values(roles)
  local uses = {}
  for _, role in pairs(roles) do
    uses[role.name or role] = (uses[role.name or role] or 0) + 1
  end
  for character, role in pairs(roles) do
    local twin = roles[character:find "^%l$" and character:upper() or character:lower()]
    local has_twin = twin and twin ~= role and twin.name
    if role.name and role.value == nil and (uses[role.name] > 1 or has_twin) then
      role.value = character:find "^%d+$" and tonumber(character) or character:lower()
    end
  end
end

---@param options mazekit.ReadOptions
---@return table<string, mazekit.Role> roles by character; a single one goes before a range
function legend.of(options)
  local roles, ranged = {}, {}
  for _, character in ipairs(decode.characters(options.solid or "")) do
    roles[character] = { kind = "solid" }
  end
  for key, text in pairs(check.optional(options.legend, "legend", "table") or {}) do
    local characters = characters_in(key)
    for _, character in ipairs(characters) do
      local into = characters[2] and ranged or roles
      if into[character] then
        check.bad(character, "character of the legend", "one that it gives only one role")
      end
      into[character] = role_of(text, character)
    end
  end
  roles = tables.merge(ranged, roles)
  give_values(roles)
  return roles
end

---@param options mazekit.ReadOptions
---@return string characters that the user calls solid
function legend.solid_in(options)
  local solid = {}
  for character, role in pairs(legend.of(options)) do
    solid[#solid + 1] = role.kind == "solid" and character or nil
  end
  return table.concat(solid)
end

---It can be entered only from behind or the side, and left only ahead or to the side.
---@param maze mazekit.Maze
---@param at mazekit.Position
---@param side string
local function make_one_way(maze, at, side)
  local down, across = MOVES[side][1], MOVES[side][2]
  for _, from in ipairs { at, { row = at.row - down, col = at.col - across } } do
    local row, col = from.row, from.col
    local is_way = maze:has_room(row, col)
      and maze:has_room(row + down, col + across)
      and not maze:has_wall(row, col, side)
    if is_way then
      maze:set_one_way(row, col, side)
    end
  end
end

---@class mazekit.Placed: mazekit.Position
---@field role mazekit.Role
---@field line? integer

---@param maze mazekit.Maze
---@param found mazekit.Placed[]
function legend.place(maze, found)
  local start, goals = nil, {}
  for _, at in ipairs(found) do
    local role = at.role
    if not maze:has_room(at.row, at.col) then
      source.refuse(at.line, "a marker at %s, which is cut away", words.position(at))
    elseif role.kind == "start" and start and (start.row ~= at.row or start.col ~= at.col) then
      local cause =
        "a second start at %s; the first is at %s (--legend gives a character another role)"
      source.refuse(at.line, cause, words.position(at), words.position(start))
    elseif role.kind == "start" then
      start = at
    elseif role.kind == "goal" then
      goals[#goals + 1] = at
    elseif role.kind == "mark" then
      local details = { side = role.side, value = role.value }
      source.attempt(at.line, "a mark", maze.mark, maze, role.name, at.row, at.col, details)
    elseif role.kind == "seal" then
      source.attempt(at.line, "a seal", maze.set_sealed, maze, at.row, at.col, role.side, true)
    elseif role.kind == "cost" then
      maze:set_cost(at.row, at.col, role.value)
    elseif role.kind == "one_way" then
      make_one_way(maze, at, role.value)
    elseif role.kind == "solid" and not maze.tiles then
      maze:cut(at.row, at.col)
    end
  end
  maze.start, maze.goals = start, goals
end

return legend
