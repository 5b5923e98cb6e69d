-- mazekit.book: mazes that grow harder from page to page, and their answers, as a PDF to print.
local KINDS = require "mazekit.book.kinds"
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local lay_out = require "mazekit.book.layout"
local lengths = require "mazekit.base.lengths"
local locale = require "mazekit.base.locale"
local Puzzle = require("mazekit.puzzles.puzzle").class
local seeds = require "mazekit.base.seeds"
local sheets = require "mazekit.book.sheet"
local style = require "mazekit.render.style"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"
local PICTURE_OPTIONS = require "mazekit.formats.export.options"

---@class mazekit.BookOptions
---@field count? integer of mazes; 30 if left out
---@field seed? integer drawn if left out, and then in `book.seed`
---@field kinds? string[] [of page](print.md#books), which take turns
---@field difficulty? integer|integer[] one grade, or the first and the last; { 1, 10 } if left out
---@field pages? mazekit.Page[] your own, in place of those four
---@field title? string
---@field subtitle? string
---@field author? string
---@field paper? string as for [a PDF](#renderoptions)
---@field margin? mazekit.Length "15mm" if left out
---@field gutter? mazekit.Length added to the margin beside the spine; "6mm" if left out
---@field answers? integer to a page; 6 if left out, and 0 for none
---@field theme? string as for pictures; so are `colors`, `wall_width` and `font`

---@class mazekit.Page
---@field maze? mazekit.Maze
---@field puzzle? mazekit.Puzzle in place of a maze
---@field title? string
---@field text? string under the title; a puzzle's question by default
---@field difficulty? integer from 1 to 10, shown in dots
---@field options? mazekit.RenderOptions for its picture

-- The kinds of page, in their default order.
-- stylua: ignore
local MIX = {
  "square", "hex", "polar", "weave", "masked", "keys", "triangle", "voronoi", "ice", "floors",
  "masked", "polar", "no_left_turn", "weave", "jumps",
}
local MAKING_OPTIONS = { "count", "kinds", "difficulty" }
local STYLE_OPTIONS = { "theme", "colors", "wall_width", "font" }
local OPTIONS = tables.join(
  MAKING_OPTIONS,
  STYLE_OPTIONS,
  { "seed", "pages", "title", "subtitle", "author", "paper", "margin", "gutter", "answers" }
)

-- The size of a room on paper, in points, at grades 1 and 10.
local LARGEST, SMALLEST = 36, 13
local LEAST_BOX, TRIES = 144, 5

---Its fields may be changed before it is saved.
---@class mazekit.Book
---@field pages mazekit.Page[]
---@field cover mazekit.Page shown solved on the title page
---@field title string
---@field subtitle string
---@field author? string
---@field seed integer
---@field package to_pdf fun(book: mazekit.Book): string
local Book = {}
Book.__index = Book

---@param page any
---@param name string
local function check_page(page, name)
  if type(page) ~= "table" or getmetatable(page) then
    check.bad(page, name, "a page, such as { maze = maze } or { puzzle = puzzle }")
  end
  check.options(page, { "maze", "puzzle", "title", "text", "difficulty", "options" }, "page field")
  if page.puzzle == nil then
    check.object(page.maze, name .. ".maze", "maze")
    if not page.maze:solve() then
      check.fail(("bad %s: its maze has no solution"):format(name))
    end
  elseif page.maze ~= nil or getmetatable(page.puzzle) ~= Puzzle then
    check.bad(page.puzzle, name .. ".puzzle", "a puzzle, with no maze beside it")
  end
  check.optional(page.title, name .. ".title", "string")
  check.optional(page.text, name .. ".text", "string")
  check.integer(page.difficulty or 1, name .. ".difficulty", 1, 10)
  check.options(page.options, PICTURE_OPTIONS)
end

---@param book mazekit.Book
local function check_fields(book)
  for index = 1, math.max(1, #check.type(book.pages, "pages", "table")) do
    check_page(book.pages[index], ("pages[%d]"):format(index))
  end
  check_page(book.cover, "cover")
  check.type(book.title, "title", "string")
  check.type(book.subtitle, "subtitle", "string")
  check.optional(book.author, "author", "string")
end

---The book as the bytes of a PDF file.
---
---Example: `local bytes = book:render()`
---@return string
function Book:render()
  check_fields(check.self(self, Book, "book"))
  return self:to_pdf()
end
Book.render = locale.independent(Book.render)

---Writes the book as a PDF file, whole or not at all.
---
---Example: `assert(book:save "book.pdf")`
---@param file string
---@return true? saved
---@return string? message
function Book:save(file)
  check.self(self, Book, "book")
  return core.write_file(check.type(file, "file", "string"), self:render(), "")
end

---@param options mazekit.BookOptions
---@return mazekit.PageSetup
local function page_setup_of(options)
  local width, height = lengths.paper(options.paper or "a4")
  local setup = {
    width = width,
    height = height,
    margin = lengths.check(options.margin or "15mm", "margin", true),
    gutter = lengths.check(options.gutter or "6mm", "gutter", true),
    em = math.max(7, math.min(16, math.sqrt(width * height) / 64)),
    style = style.resolve(tables.pick(options, STYLE_OPTIONS), 1, 1),
  }
  local box = sheets.box(setup, 1)
  if math.min(box.width, box.height) < LEAST_BOX then
    check.fail "bad paper: its margins and gutter leave less than 2 inches for a maze"
  end
  return setup
end

---@param given any
---@return integer first
---@return integer last
local function grades_of(given)
  local range = type(given) == "table" and given or { given, given }
  return check.integer(range[1], "difficulty", 1, 10), check.integer(range[2], "difficulty", 1, 10)
end

---@param kind string
---@param request mazekit.PageRequest all but its seed
---@param rng mazekit.Rng
---@return mazekit.Page? page
---@return string? message
local function make_page(kind, request, rng)
  local page, message
  for _ = 1, TRIES do
    request.seed = rng:integer(0, core.max_integer)
    page, message = KINDS[kind](request)
    if page then
      page.difficulty = request.difficulty
      break
    end
  end
  return page, message
end

---@param options mazekit.BookOptions
---@param seed integer
---@param box mazekit.Box
---@return mazekit.Page[]? pages
---@return string? message
local function make_pages(options, seed, box)
  local count = check.integer(options.count or 30, "count", 1, 2000)
  local mix = check.optional(options.kinds, "kinds", "table") or MIX
  for index = 1, math.max(1, #mix) do
    check.choice(mix[index], "kind", tables.keys(KINDS))
  end
  local pages, turns, first, last = {}, {}, grades_of(options.difficulty or { 1, 10 })
  for index = 1, count do
    local kind, grade =
      mix[(index - 1) % #mix + 1], first + (last - first) * (index - 1) / math.max(1, count - 1)
    local per_point = 1 / LARGEST + (1 / SMALLEST - 1 / LARGEST) * (grade - 1) / 9 -- rooms
    local request = { difficulty = math.floor(grade + 0.5), turn = turns[kind] or 0 }
    request.rows = math.max(5, math.min(100, math.floor(box.height * 0.88 * per_point) - 2))
    request.cols = math.max(5, math.min(100, math.floor(box.width * per_point) - 2))
    local page, message = make_page(kind, request, (seeds.rng(seed, ("page %d"):format(index))))
    if not page then
      return nil, ("maze %d: %s"):format(index, message)
    end
    pages[index], turns[kind] = page, request.turn + 1
  end
  return pages
end

---Makes [a book](print.md#books) of mazes.
---
---Example: `local book = assert(mazekit.book { count = 2, seed = 1, title = "Lost" })`
---@param options? mazekit.BookOptions
---@return mazekit.Book? book
---@return string? message if a maze could not be made
local function new_book(options)
  options = check.options(options, OPTIONS) --[[@as mazekit.BookOptions]]
  local setup, seed = page_setup_of(options), seeds.resolve(options.seed)
  local look, answers =
    tables.pick(options, STYLE_OPTIONS), check.integer(options.answers or 6, "answers", 0, 24)
  for _, name in ipairs { "title", "subtitle", "author" } do
    check.optional(options[name] or nil, name, "string") -- before the pages, which take long
  end
  local pages = check.optional(options.pages, "pages", "table")
  for _, name in ipairs(pages and MAKING_OPTIONS or {}) do
    if options[name] ~= nil then
      check.bad(options[name], name, "none beside pages")
    end
  end
  if not pages then
    local message
    pages, message = make_pages(options, seed, sheets.box(setup, 1))
    if not pages then
      return nil, message
    end
  end
  local book = setmetatable({
    pages = tables.join(pages),
    cover = KINDS.polar { rows = 18, cols = 18, difficulty = 7, seed = seed, turn = 0 },
    title = options.title or "Mazes",
    subtitle = options.subtitle
      or words.count(#pages, "maze") .. (answers > 0 and ", with answers" or ""),
    author = options.author,
    seed = seed,
    to_pdf = function(self)
      return lay_out(self, setup, look, answers)
    end,
  }, Book)
  check_fields(book)
  return book
end

return locale.independent(new_book)
