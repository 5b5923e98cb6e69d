-- One page of a book while it is being set: its margins, and text and pictures within them.
local decode = require "mazekit.base.text.decode"
local pdf = require "mazekit.render.pdf"
local scene = require "mazekit.render.scene"
local style = require "mazekit.render.style"
local words = require "mazekit.base.words"

local LEADING = 1.35

---@class mazekit.Stationery what all pages have in common, in points
---@field width number
---@field height number
---@field margin number
---@field gutter number more of it, beside the spine
---@field em number of plain text
---@field style mazekit.Style

---@class mazekit.Sheet
---@field number integer
---@field box mazekit.Box within the margins, and above the foot
---@field em number
---@field ink string
---@field pale string
---@field paper_color string
---@field text mazekit.Scene in points
---@field package pages mazekit.Pages
---@field package paper mazekit.Box
local Sheet = {}
Sheet.__index = Sheet

---@param text string
---@param look { size: number, bold: boolean? }
---@return number points
function Sheet:width_of(text, look)
  local valid = decode.one_line(text)
  return self.pages.cairo.measure(valid, self.text.style.font, look.bold, 100) / 100 * look.size
end

---One line, made smaller if it would be too long.
---@param text string
---@param x number
---@param y number of its middle
---@param look { size: number, bold: boolean?, align: string?, color: string?, width: number? }
function Sheet:write(text, x, y, look)
  local fit = math.min(1, (look.width or self.box.width) / math.max(1, self:width_of(text, look)))
  self.text:label(
    look.color or self.ink,
    x,
    y,
    text,
    { size = look.size * fit, bold = look.bold, align = look.align }
  )
end

---@param text string
---@param width number
---@param look { size: number, bold: boolean? }
---@return string[] lines
function Sheet:wrap(text, width, look)
  return words.wrap(text, width, function(line)
    return self:width_of(line, look)
  end)
end

---Sets text at the top of a box, in at most a third of it.
---@param text string
---@param box mazekit.Box
---@param look { size: number, bold: boolean?, align: string?, color: string?, width: number? }
---@return mazekit.Box rest
function Sheet:paragraph(text, box, look)
  local lines = self:wrap(text, box.width, look)
  while #lines * LEADING * look.size > box.height / 3 do
    look.size = look.size * 0.9
    lines = self:wrap(text, box.width, look)
  end
  look.width = box.width
  for index, line in ipairs(lines) do
    self:write(
      line,
      box.x + (look.align and 0 or box.width / 2),
      box.y + (index - 0.5) * LEADING * look.size,
      look
    )
  end
  return self.below(box, #lines * LEADING * look.size)
end

---@param box mazekit.Box
---@param height number
---@return mazekit.Box rest of it, under so much
function Sheet.below(box, height)
  return { x = box.x, y = box.y + height, width = box.width, height = box.height - height }
end

---@param picture mazekit.Scene
---@param box mazekit.Box
function Sheet:picture(picture, box)
  local colors = picture.style.colors
  colors.background = colors.paper == self.paper_color and "none" or colors.background
  self.pages:draw(picture, box, pdf.scale_to_fit(picture, box))
end

---@param foot? string beside the page's number; with none, the page has no number
function Sheet:finish(foot)
  local box, is_right = self.box, self.number % 2 == 1
  local y, size = box.y + box.height + 1.9 * self.em, 0.85 * self.em
  if foot then
    local outer, inner =
      box.x + (is_right and box.width or 0), box.x + (is_right and 0 or box.width)
    self:write(
      ("%d"):format(self.number),
      outer,
      y,
      { size = size, bold = true, align = is_right and "right" or "left" }
    )
    self:write(foot, inner, y, {
      size = size,
      color = self.pale,
      align = is_right and "left" or "right",
      width = 0.85 * box.width,
    })
  end
  self.pages:draw(self.text, self.paper, 1)
  self.pages:turn()
end

---@class mazekit.sheets
local sheets = {}

---@param stationery mazekit.Stationery
---@param number integer
---@return mazekit.Box
function sheets.box(stationery, number)
  local margin, gutter = stationery.margin, stationery.gutter
  return {
    x = margin + (number % 2 == 1 and gutter or 0),
    y = margin,
    width = stationery.width - 2 * margin - gutter,
    height = stationery.height - 2 * margin - 2.5 * stationery.em,
  }
end

---@param pages mazekit.Pages
---@param stationery mazekit.Stationery
---@param number integer
---@return mazekit.Sheet
function sheets.new(pages, stationery, number)
  local width, height, colors = stationery.width, stationery.height, stationery.style.colors
  local paper = { x = 0, y = 0, width = width, height = height }
  pages:draw(scene.new(width, height, 0, stationery.style), paper, 1)
  return setmetatable({
    number = number,
    box = sheets.box(stationery, number),
    em = stationery.em,
    ink = colors.wall,
    pale = style.mix(colors.wall, colors.paper, 0.3),
    paper_color = colors.paper,
    text = scene.new(
      width,
      height,
      0,
      { font = stationery.style.font, colors = { background = "none" } } --[[@as any]]
    ),
    pages = pages,
    paper = paper,
  }, Sheet)
end

return sheets
