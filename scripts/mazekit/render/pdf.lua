-- Draws scenes on the pages of a PDF file.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local decode = require "mazekit.base.text.decode"
local lengths = require "mazekit.base.lengths"
local lettering = require "mazekit.render.lettering"
local optional = require "mazekit.base.optional"
local scene = require "mazekit.render.scene"
local style = require "mazekit.render.style"

local HAIRLINE, MARGIN = 0.1, 36 -- in points
local LARGEST_ROOM = 48

---A rectangle of a page, in points from its top left corner.
---@class mazekit.Box
---@field x number
---@field y number
---@field width number
---@field height number

---@class mazekit.Pages
---@field cairo mazekit.cairo
---@field package file mazekit.Pdf
local Pages = {}
Pages.__index = Pages

---Draws a scene in the middle of a box.
---@param picture mazekit.Scene
---@param box mazekit.Box
---@param scale number points to its unit
function Pages:draw(picture, box, scale)
  local file, look, left, top, width, height = self.file, picture.style, picture:bounds()
  file:place(
    box.x + (box.width - width * scale) / 2 - left * scale,
    box.y + (box.height - height * scale) / 2 - top * scale,
    scale
  )
  if look.colors.background ~= "none" and look.colors.background ~= "#ffffff" then
    local right, bottom = left + width, top + height
    local all = scene.polygon(left, top, right, top, right, bottom, left, bottom)
    file:fill(style.rgb(look.colors.background), 0, core.pack_lines(all))
  end
  for _, layer in ipairs(picture) do
    local color, label = style.rgb(layer.color), layer.label
    if label then
      local text, x, y = lettering.place(self.cairo, label, look.font)
      file:write(color, text, look.font, label.bold, label.size, x, y)
    elseif layer.areas then
      file:fill(color, HAIRLINE / scale, layer.areas)
    else
      file:stroke(color, layer.width, layer.lines)
    end
  end
end

function Pages:turn()
  self.file:end_page()
end

---@return string bytes
function Pages:finish()
  return self.file:finish()
end

---@class mazekit.render.pdf
local pdf = {}

---@param width number in points
---@param height number
---@param title? string
---@param author? string
---@return mazekit.Pages
function pdf.begin(width, height, title, author)
  local cairo, message = optional.cairo "PDF"
  local function valid(text)
    return text and decode.one_line(text)
  end
  local file = (cairo or check.fail(message)).pdf(width, height, valid(title), valid(author))
  return setmetatable({ cairo = cairo, file = file }, Pages)
end

---@param picture mazekit.Scene
---@param box mazekit.Box
---@return number scale at which it fills the box, unless its rooms would then be huge
function pdf.scale_to_fit(picture, box)
  local _, _, width, height = picture:bounds()
  return math.min(box.width / width, box.height / height, LARGEST_ROOM)
end

---A file of one page. Without a size, the picture fills the paper. Without a paper, the page
---fits the picture.
---@param picture mazekit.Scene
---@param options { paper: any, size: any, width: any }
---@return string bytes
function pdf.page(picture, options)
  local look, _, _, width, height = picture.style, picture:bounds()
  local scale = (options.size or options.width) and (look.points or look.size * 0.75)
  local page = { x = 0, y = 0, width = width * (scale or 0), height = height * (scale or 0) }
  if options.paper ~= nil or not scale then
    local across, down = lengths.paper(options.paper or "a4")
    if options.paper == nil and width > 1.2 * height then
      across, down = down, across
    elseif page.width > across or page.height > down then
      local mm = lengths.POINTS.mm
      local expected = "%.0f x %.0f mm or more, at that size"
      check.bad(options.paper, "paper", expected:format(page.width / mm, page.height / mm))
    end
    page.width, page.height = across, down
    local margin = math.min(MARGIN, across / 8, down / 8)
    local box = { x = 0, y = 0, width = across - 2 * margin, height = down - 2 * margin }
    scale = scale or pdf.scale_to_fit(picture, box)
  elseif math.max(page.width, page.height) > lengths.LONGEST then
    check.fail "bad size: a page of PDF is at most 200 inches long"
  end
  local pages = pdf.begin(page.width, page.height, look.title)
  pages:draw(picture, page, scale)
  pages:turn()
  return pages:finish()
end

return pdf
