-- Lays out a book: a title page, a page for each maze, and then the answers, several to a page.
local board_scene = require "mazekit.render.board"
local core = require "mazekit.core"
local drawing_of = require "mazekit.puzzles.drawing"
local kinds = require("mazekit.puzzles.puzzle").kinds
local links = require "mazekit.maze.links"
local maze_scene = require "mazekit.render.maze"
local pdf = require "mazekit.render.pdf"
local rule_names = require "mazekit.rules.names"
local ruleset = require "mazekit.rules.ruleset"
local scene = require "mazekit.render.scene"
local sheets = require "mazekit.book.sheet"
local style = require "mazekit.render.style"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

local GRADES = 10

---Adds a pale floor where it is hard to tell inside from outside: in a weave, or an outline with holes.
---A maze under rules has few walls, so it gets a checkerboard that shows the rooms.
---@param maze mazekit.Maze
---@param look table
local function tint(maze, look)
  local colors = style.resolve(look, 1, 1).colors
  local pale = style.mix(colors.floor or colors.paper, colors.wall, 0.08)
  if look.symbols and maze.shape == "square" then
    look.fill = look.fill
      or function(row, col)
        return (row + col) % 2 == 1 and pale or nil
      end
  elseif not colors.floor and (links.has_tunnels(maze) or core.room_plane(maze):find "~") then
    look.colors = tables.merge(look.colors, { floor = pale })
  end
end

---@param page mazekit.Page
---@param look table the book's options for pictures
---@param is_answer? boolean
---@return mazekit.Scene picture
---@return string? text that goes with it
local function picture_of(page, look, is_answer)
  local subject, options, text = page.maze, tables.merge(look, page.options), nil
  if subject then
    local rules = rule_names.for_maze(subject, options.rules)
    local has_ends = subject.start and subject.goals[1] or ruleset.of_pieces(rules)
    options.arrows = options.arrows == nil and not has_ends and options.entrances ~= false
      or options.arrows
    options.path = is_answer and subject:solve { rules = options.rules } or nil
    if rules then
      options.symbols = options.symbols ~= false
      text = options.path and words.answer(options.path) or rules.about
    end
  else
    options.answer, options.format = is_answer, "pdf"
    subject, options, text = drawing_of(page.puzzle, kinds[page.puzzle.kind], options)
    options.caption = nil
  end
  if getmetatable(subject) == core.metatables.board then
    local last = options.row or options.tracks and subject.rows - 1 or -1
    return board_scene(subject --[[@as any]], options, options.row or 0, last),
      not is_answer and page.text or text
  end
  tint(subject, options)
  local picture, legend = maze_scene(subject, options, true)
  return picture, is_answer and (text or "") or page.text or (text or "") .. "\n" .. legend
end

---@param sheet mazekit.Sheet
---@param book mazekit.Book
---@param look table
local function draw_title_page(sheet, book, look)
  local box, em = sheet.below(sheet.box, sheet.box.height * 0.08), sheet.em
  box = sheet:paragraph(book.title, box, { size = 4 * em, bold = true })
  box = sheet.below(box, 0.4 * em)
  box = sheet:paragraph(book.subtitle, box, { size = 1.4 * em, color = sheet.pale })
  box = sheet.below(box, 3 * em)
  box.height = box.height - 5 * em
  sheet:picture(picture_of(book.cover, look, true), box)
  local x, y = box.x + box.width / 2, box.y + box.height + 4 * em
  sheet:write(book.author or "", x, y, { size = 1.4 * em })
  sheet:finish()
end

---A heading with a rule under it.
---@param sheet mazekit.Sheet
---@param number? integer
---@param title string
---@return mazekit.Box rest of the page
local function draw_heading(sheet, number, title)
  local box, em = sheet.box, sheet.em
  local big, label =
    { size = 2 * em, bold = true, align = "left" }, number and ("%d"):format(number)
  local indent = label and sheet:width_of(label, big) + 0.9 * em or 0
  sheet:write(label or "", box.x, box.y + em, big)
  local title_look = { size = 1.5 * em, align = "left", width = box.width - indent - 9 * em }
  sheet:write(title, box.x + indent, box.y + 1.17 * em, title_look)
  local rule_y = box.y + 2.4 * em
  sheet.text:stroke(sheet.ink, 0.06 * em, { scene.line(box.x, rule_y, box.x + box.width, rule_y) })
  return sheet.below(box, 3 * em)
end

---@param sheet mazekit.Sheet
---@param grade integer
local function draw_grade(sheet, grade)
  local box, em = sheet.box, sheet.em
  for dot = 1, GRADES do
    local x, y = box.x + box.width - (GRADES - dot + 0.35) * 0.8 * em, box.y + 1.35 * em
    sheet.text:dot(sheet.ink, 0.55 * em, x, y)
    if dot > grade then
      sheet.text:dot(sheet.paper_color, 0.42 * em, x, y)
    end
  end
end

---@param sheet mazekit.Sheet
---@param page mazekit.Page
---@param number integer
---@param look table
local function draw_maze(sheet, page, number, look)
  local picture, text = picture_of(page, look)
  local box = draw_heading(sheet, number, page.title or "")
  if page.difficulty then
    draw_grade(sheet, page.difficulty)
  end
  box = sheet:paragraph(text or "", box, { size = sheet.em, align = "left", color = sheet.pale })
  sheet:picture(picture, sheet.below(box, 0.5 * sheet.em))
end

---@param sheet mazekit.Sheet
---@param book mazekit.Book
---@param first integer
---@param count integer to a page
---@param look table
local function draw_answers(sheet, book, first, count, look)
  local box, em = draw_heading(sheet, nil, "Answers"), sheet.em
  local cols = math.max(1, math.floor(math.sqrt(count * box.width / box.height) + 0.5))
  local width, height = (box.width + em) / cols, (box.height + em) / math.ceil(count / cols)
  for index = 0, math.min(count - 1, #book.pages - first) do
    local page = book.pages[first + index]
    local picture, text = picture_of(page, look, true)
    local cell = {
      x = box.x + index % cols * width,
      y = box.y + math.floor(index / cols) * height,
      width = width - em,
      height = height - em,
    }
    local title = ("%d. %s"):format(first + index, page.title or "")
    cell = sheet:paragraph(title, cell, { size = 0.9 * em, bold = true, align = "left" })
    cell =
      sheet:paragraph(text or "", cell, { size = 0.65 * em, align = "left", color = sheet.pale })
    sheet:picture(picture, cell)
  end
end

---@param book mazekit.Book
---@param setup mazekit.PageSetup
---@param look table options for the pictures
---@param answers integer to a page
---@return string pdf
return function(book, setup, look, answers)
  local pages, number = pdf.begin(setup.width, setup.height, book.title, book.author), 0
  local function next_sheet()
    number = number + 1
    return sheets.new(pages, setup, number)
  end
  draw_title_page(next_sheet(), book, look)
  for index, page in ipairs(book.pages) do
    local sheet = next_sheet()
    draw_maze(sheet, page, index, look)
    local answer_page = answers > 0 and #book.pages + 1 + math.ceil(index / answers)
    sheet:finish(answer_page and ("Answer on page %d"):format(answer_page) or "")
  end
  for first = 1, answers > 0 and #book.pages or 0, math.max(1, answers) do
    local sheet = next_sheet()
    draw_answers(sheet, book, first, answers, look)
    sheet:finish(book.title)
  end
  return pages:finish()
end
