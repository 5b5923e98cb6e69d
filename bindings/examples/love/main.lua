-- A hex puzzle in LÖVE. Click a neighboring room, or use Q E A D Z C, to step or smash a way there.
-- H takes the best step, and U undoes one.
--
--   love . [KEYS [SCREENSHOT.png]]      KEYS, such as dchh, are played instead of yours
local mazekit = require "mazekit"

local ROOM, LEFT, TOP = 52, 40, 60
local SIDES =
  { q = "northwest", e = "northeast", a = "west", d = "east", z = "southwest", c = "southeast" }

local puzzle =
  assert(mazekit.puzzles.shortcut { shape = "hex", rows = 11, cols = 13, powers = 2, seed = 5 })
local game = assert(mazekit.game.new(puzzle, { superpower = "smash" })) --[[@as mazekit.Walk]]

---@return string
local function status()
  return ("%s: %d steps, par %d, %d powers left"):format(
    game.won and "won" or "playing",
    game.steps,
    game.par,
    game.powers
  )
end

---@param key string
function love.keypressed(key)
  local side = SIDES[key] or key == "h" and game:hint()
  if side then
    game:move(side, true)
  elseif key == "u" then
    game:undo()
  end
end

---@param x number
---@param y number
function love.mousepressed(x, y)
  local row, col = game.maze:room_at((x - LEFT) / ROOM, (y - TOP) / ROOM)
  for next_row, next_col, _, side in game.maze:neighbors(game.row, game.col) do
    if next_row == row and next_col == col then
      game:move(side, true)
    end
  end
end

---@param at { row: integer, col: integer }
---@param radius number
local function draw_disc(at, radius)
  local x, y = game.maze:center(at.row, at.col)
  love.graphics.circle("fill", x, y, radius, 32)
end

function love.draw()
  love.graphics.setColor(0.9, 0.9, 0.9)
  love.graphics.print(status(), LEFT, 20)
  love.graphics.translate(LEFT, TOP)
  love.graphics.scale(ROOM)
  love.graphics.setLineWidth(0.07)
  for _, wall in ipairs(game.maze:segments()) do
    love.graphics.line(wall.x1, wall.y1, wall.x2, wall.y2)
  end
  love.graphics.setColor(0, 0.62, 0.45)
  draw_disc(game.maze.goals[1], 0.36)
  love.graphics.setColor(0.34, 0.7, 0.91)
  draw_disc(game, 0.25)
end

---@param args string[]
function love.load(args)
  if not args[1] then
    return
  end
  for key in args[1]:gmatch "." do
    love.event.push("keypressed", key)
  end
  love.graphics.captureScreenshot(function(image)
    if args[2] then
      local file = assert(io.open(args[2], "wb"))
      file:write(image:encode("png"):getString())
      file:close()
    end
    print(status())
    love.event.quit()
  end)
end
