-- One page of a book while it is being laid out: its margins, and text and pictures within them.
local decode = require "mazekit.base.text.decode"
local pdf = require "mazekit.render.pdf"
local scene = require "mazekit.render.scene"
local style = require "mazekit.render.style"
local words = require "mazekit.base.words"

local LEADING = 1.35

---@class mazekit.PageSetup what all pages have in common, in points
---@field width number
---@field height number
---@field margin number
---@field gutter number added to the margin beside the spine
---@field em number the size of plain text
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
  local fitted = { size = look.size * fit, bold = look.bold, align = look.align }
  self.text:label(look.color or self.ink, x, y, text, fitted)
end

---Writes text at the top of a box, in at most a third of it.
---@param text string
---@param box mazekit.Box
---@param look { size: number, bold: boolean?, align: string?, color: string?, width: number? }
---@return mazekit.Box rest
function Sheet:paragraph(text, box, look)
  local function width_of(line)
    return self:width_of(line, look)
  end
  local lines = words.wrap(text, box.width, width_of)
  while #lines * LEADING * look.size > box.height / 3 do
    look.size = look.size * 0.9
    lines = words.wrap(text, box.width, width_of)
  end
  look.width = box.width
  local x = box.x + (look.align and 0 or box.width / 2)
  for index, line in ipairs(lines) do
    self:write(line, x, box.y + (index - 0.5) * LEADING * look.size, look)
  end
  return self.below(box, #lines * LEADING * look.size)
end

---@param box mazekit.Box
---@param height number
---@return mazekit.Box rest of it, without that much at the top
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
    local x = { left = box.x, right = box.x + box.width }
    local outer, inner = is_right and "right" or "left", is_right and "left" or "right"
    local foot_look = { size = size, color = self.pale, align = inner, width = 0.85 * box.width }
    self:write(("%d"):format(self.number), x[outer], y, { size = size, bold = true, align = outer })
    self:write(foot, x[inner], y, foot_look)
  end
  self.pages:draw(self.text, self.paper, 1)
  self.pages:turn()
end

---@class mazekit.sheets
local sheets = {}

---@param setup mazekit.PageSetup
---@param number integer
---@return mazekit.Box
function sheets.box(setup, number)
  local margin, gutter = setup.margin, setup.gutter
  return {
    x = margin + (number % 2 == 1 and gutter or 0),
    y = margin,
    width = setup.width - 2 * margin - gutter,
    height = setup.height - 2 * margin - 2.5 * setup.em,
  }
end

---@param pages mazekit.Pages
---@param setup mazekit.PageSetup
---@param number integer
---@return mazekit.Sheet
function sheets.new(pages, setup, number)
  local width, height, colors = setup.width, setup.height, setup.style.colors
  local paper = { x = 0, y = 0, width = width, height = height }
  pages:draw(scene.new(width, height, 0, setup.style), paper, 1)
  local text_style = { font = setup.style.font, colors = { background = "none" } } --[[@as any]]
  return setmetatable({
    number = number,
    box = sheets.box(setup, number),
    em = setup.em,
    ink = colors.wall,
    pale = style.mix(colors.wall, colors.paper, 0.3),
    paper_color = colors.paper,
    text = scene.new(width, height, 0, text_style),
    pages = pages,
    paper = paper,
  }, Sheet)
end

return sheets
