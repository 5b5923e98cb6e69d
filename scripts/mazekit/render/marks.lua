-- A maze's marks in a picture.
local check = require "mazekit.base.check"
local decode = require "mazekit.base.text.decode"
local icons = require "mazekit.render.icons"
local literal = require "mazekit.base.text.literal"
local scene = require "mazekit.render.scene"
local style = require "mazekit.render.style"
local symbols_of = require "mazekit.render.symbols"
local tables = require "mazekit.base.tables"
local track = require "mazekit.render.track"

-- A mark whose value names a color takes it. Each is light enough to bear a dark letter.
local INK = "#000000"
local TINTS = {
  red = "#f4806b",
  orange = "#f5a53c",
  yellow = "#f0e442",
  green = "#5fd0a5",
  blue = "#6cbcf0",
  purple = "#d5a0d8",
}

---@param maze mazekit.Maze
---@param mark mazekit.Mark
---@return number x, number y
local function place_of(maze, mark)
  if mark.side then
    return track.middle_of(maze, mark.row, mark.col, mark.side)
  end
  return maze:center(mark.row, mark.col)
end

---@param picture mazekit.Scene
---@param mark { value: any }
---@param name? string that may be a color too
---@return string color
local function tint_of(picture, mark, name)
  local tint = TINTS[mark.value or ""] or TINTS[name or ""]
  return not picture.style.is_gray and tint or picture.style.colors.mark
end

---@param mark mazekit.Mark
---@return string
local function hint_of(mark)
  return mark.value == nil and mark.name or mark.name .. " = " .. literal.write(mark.value)
end

---How the marks of one name are drawn. A string is short for its symbol, or else its label.
---@class mazekit.MarkLook
---@field symbol? string circle, diamond, flag, heart, house, key, square, star or triangle
---@field label? string
---@field color? string

---@class mazekit.render.marks
local marks = { tint_of = tint_of, TINTS = TINTS }

---@param given any
---@return table<string, mazekit.MarkLook> by name
function marks.check_looks(given)
  local looks = {}
  for name, look in pairs(check.optional(given, "marks", "table") or {}) do
    local where = "marks." .. check.type(name, "name of a mark", "string")
    if type(look) == "string" then
      look = icons.OUTLINES[look] and { symbol = look } or { label = look }
    end
    check.type(look, where, "table")
    check.options(look, { "symbol", "label", "color" }, where .. " field")
    looks[name] = {
      symbol = look.symbol
        and check.choice(look.symbol, where .. ".symbol", tables.keys(icons.OUTLINES)),
      label = check.optional(look.label, where .. ".label", "string"),
      color = look.color and style.check_color(look.color, where .. ".color"),
    }
  end
  return looks
end

---A label of several letters is drawn on a rounded plate, and a single letter on its symbol.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param mark mazekit.Mark
---@param look mazekit.MarkLook
local function draw_one(picture, maze, mark, look)
  local x, y = place_of(maze, mark)
  local color = look.color or tint_of(picture, mark)
  local label = look.label or not look.symbol and mark.name:match(decode.CHARACTER)
  if label and not look.label and picture.style.is_gray and TINTS[mark.value or ""] then
    label = label .. tostring(mark.value):sub(1, 1):upper() -- the initial of its color
  end
  local letters = label and #label:gsub("[\128-\191]", "") or 0
  if letters > 1 and not look.symbol then
    local reach = 0.11 * (letters - 1)
    local plate = { scene.line(x - reach, y, x + reach, y) }
    picture:stroke(picture.style.colors.wall, 0.6, plate)
    picture:stroke(color, 0.52, plate)
  else
    icons.draw(picture, look.symbol or "diamond", color, { x = x, y = y, size = 1.05 })
  end
  if label then
    picture:label(INK, x, y, label, { hint = hint_of(mark) })
  end
end

---Each as a diamond with its initial, unless it has a look.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param looks table<string, mazekit.MarkLook>
---@param listed mazekit.Mark[]
function marks.draw(picture, maze, looks, listed)
  for _, mark in ipairs(listed) do
    draw_one(picture, maze, mark, looks[mark.name] or {})
  end
end

---For a player: a digit stands bare, a mark on a wall is a bar across the way, and each kind has a
---letter of its own.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@param looks table<string, mazekit.MarkLook> marks that have a look are drawn by it
---@param listed mazekit.Mark[]
---@return string[] legend
function marks.draw_symbols(picture, maze, looks, listed)
  local colors, all = picture.style.colors, {}
  for _, mark in ipairs(listed) do
    if looks[mark.name] then
      draw_one(picture, maze, mark, looks[mark.name])
    else
      all[#all + 1] = mark
    end
  end
  local symbols, legend = symbols_of(all)
  for index, mark in ipairs(all) do
    local x, y = place_of(maze, mark)
    local tint, is_digit = tint_of(picture, mark), symbols[index]:find "%d"
    if mark.side then
      picture:stroke(tint, 0.2, { scene.line(maze:edge(mark.row, mark.col, mark.side)) })
      picture:dot(tint, 0.5, x, y)
    elseif not is_digit then
      picture:dot(colors.wall, 0.68, x, y)
      picture:dot(tint, 0.6, x, y)
    end
    local look = { hint = hint_of(mark), size = is_digit and 0.55 or 0.42 }
    picture:label(is_digit and colors.wall or INK, x, y, symbols[index], look)
  end
  return legend
end

return marks
