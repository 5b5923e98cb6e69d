-- A maze's marks in a picture.
local decode = require "mazekit.base.text.decode"
local literal = require "mazekit.base.text.literal"
local scene = require "mazekit.render.scene"
local symbols_of = require "mazekit.render.symbols"
local track = require "mazekit.render.track"

-- A mark whose value names a color takes it. Each is light enough to bear a dark letter.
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

---@param mark mazekit.Mark
---@return string
local function hint_of(mark)
  return mark.value == nil and mark.name or mark.name .. " = " .. literal.write(mark.value)
end

---@param picture mazekit.Scene
---@param color string
---@param x number
---@param y number
local function draw_diamond(picture, color, x, y)
  local reach = 0.34
  picture:fill(color, { scene.polygon(x, y - reach, x + reach, y, x, y + reach, x - reach, y) })
end

---@class mazekit.render.marks
local marks = {}

---Each as a diamond with its initial.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
function marks.draw(picture, maze)
  local colors = picture.style.colors
  for _, mark in ipairs(maze:marks()) do
    local x, y = place_of(maze, mark)
    draw_diamond(picture, colors.mark, x, y)
    picture:label(colors.wall, x, y, mark.name:match(decode.CHARACTER), { hint = hint_of(mark) })
  end
end

---For a player: a digit stands bare, a mark on a wall is a bar across the way, and each kind has a
---letter of its own.
---@param picture mazekit.Scene
---@param maze mazekit.Maze
---@return string[] legend
function marks.draw_symbols(picture, maze)
  local colors, all = picture.style.colors, maze:marks()
  local symbols, legend = symbols_of(all)
  for index, mark in ipairs(all) do
    local x, y = place_of(maze, mark)
    local tint, is_digit = TINTS[mark.value or ""] or colors.mark, symbols[index]:find "%d"
    if mark.side then
      picture:stroke(tint, 0.2, { scene.line(maze:edge(mark.row, mark.col, mark.side)) })
      picture:dot(tint, 0.5, x, y)
    elseif not is_digit then
      picture:dot(colors.wall, 0.68, x, y)
      picture:dot(tint, 0.6, x, y)
    end
    local look = { hint = hint_of(mark), size = is_digit and 0.55 or 0.42 }
    picture:label(colors.wall, x, y, symbols[index], look)
  end
  return legend
end

return marks
