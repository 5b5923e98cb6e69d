-- The options of a picture: its size and its colors.
local check = require "mazekit.base.check"
local tables = require "mazekit.base.tables"

---Each is "#rgb" or "#rrggbb". The background may also be "none".
---@class mazekit.Colors
---@field background? string
---@field wall? string
---@field seal? string
---@field path? string
---@field broken? string
---@field start? string
---@field goal? string
---@field mark? string

---@class mazekit.Style
---@field size number pixels to a room
---@field wall_width number in rooms
---@field colors table<string, string>
---@field title? string

-- From Okabe and Ito's palette, which stays distinct under color blindness.
local COLORS = {
  background = "#ffffff",
  wall = "#22272e",
  seal = "#cc79a7",
  path = "#0072b2",
  broken = "#d55e00",
  start = "#009e73",
  goal = "#d55e00",
  mark = "#e69f00",
}

-- Points along viridis, from light to dark, stopping short of where walls would be lost in it.
local HEAT = {
  { 253, 231, 37 },
  { 160, 218, 57 },
  { 74, 193, 109 },
  { 31, 161, 135 },
  { 39, 127, 142 },
  { 54, 92, 141 },
}

local MUD = { { 243, 229, 200 }, { 176, 128, 72 } }

---@class mazekit.style
local style = {}

---@param options table
---@param rooms_across number the longer side of the picture, in rooms
---@return mazekit.Style
function style.resolve(options, rooms_across)
  local colors = tables.copy(COLORS)
  for name, color in pairs(check.options(options.colors, tables.keys(COLORS), "color")) do
    local text = type(color) == "string" and color:gsub("^#(%x)(%x)(%x)$", "#%1%1%2%2%3%3") or ""
    if not text:find "^#%x%x%x%x%x%x$" and not (name == "background" and text == "none") then
      check.bad(color, "colors." .. name, 'a color such as "#1a2b3c"')
    end
    colors[name] = text
  end
  local fitting =
    math.max(3, math.min(options.symbols and 48 or 24, math.floor(2400 / rooms_across)))
  local size = check.integer(options.size or fitting, "size", 1, 1000)
  return {
    size = size,
    wall_width = 0.13,
    colors = colors,
    title = check.optional(options.title, "title", "string"),
  }
end

---@param ramp integer[][]
---@param share number from 0 to 1
---@return string color
local function color_along(ramp, share)
  local place = share * (#ramp - 1)
  local index = math.min(math.floor(place), #ramp - 2)
  local color = "#"
  for channel = 1, 3 do
    local from, to = ramp[index + 1][channel], ramp[index + 2][channel]
    color = color .. ("%02x"):format(math.floor(from + (to - from) * (place - index) + 0.5))
  end
  return color
end

---@param share number from 0, nearest, to 1
---@return string color
function style.heat(share)
  return color_along(HEAT, share)
end

---@param share number from 0, cheapest, to 1
---@return string color
function style.mud(share)
  return color_along(MUD, share)
end

return style
