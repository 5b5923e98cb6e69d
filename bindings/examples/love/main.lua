-- A dungeon crawler in LÖVE: three floors, doors, chasms, fog and monsters. Its rules are in crawl.lua.
--
--   love . [KEYS [SCREENSHOT.png]]      KEYS, such as ddhh, are played instead of yours
local new_crawl = require "crawl"

local TILE, TOP = 24, 48
local HELP =
  "arrows: move, strike, dig    space: stairs, wait    C: shut doors    E: explore    H: best step    N: new"

-- stylua: ignore
local SIDES = {
  w = "north", d = "east", s = "south", a = "west",
  up = "north", right = "east", down = "south", left = "west",
}

-- stylua: ignore
local COLORS = {
  rock = { 0.42, 0.38, 0.34 }, floor = { 0.16, 0.14, 0.13 }, text = { 0.92, 0.9, 0.85 },
  hero = { 1, 0.95, 0.8 }, goal = { 1, 0.6, 0.1 },
  chasm = { 0.08, 0.14, 0.42 }, wood = { 0.6, 0.42, 0.22 },
  rat = { 0.7, 0.65, 0.55 }, bat = { 0.7, 0.5, 0.9 }, ogre = { 0.55, 0.8, 0.3 },
  red = { 0.96, 0.4, 0.33 }, blue = { 0.35, 0.65, 0.95 }, yellow = { 0.94, 0.89, 0.26 },
}

local seed = 1
local crawl = new_crawl(seed)

---@return string
local function status()
  local floor = crawl.maze:floor_of(crawl.row, crawl.col)
  local text = "%s: floor %d of %d, health %d, %d steps"
  return text:format(crawl:outcome(), floor, crawl.maze.floors, crawl.health, crawl.steps)
end

---@param key string
function love.keypressed(key)
  if SIDES[key] or key == "h" then
    crawl:act(SIDES[key] or crawl:threat() or crawl:hint())
  elseif key == "e" then
    crawl:act(crawl:threat() or crawl:explore())
  elseif key == "c" then
    crawl:shut_doors()
  elseif key == "space" then
    crawl:act(crawl.maze:sides(crawl.row, crawl.col)[5]) -- after a square's own four
  elseif key == "n" then
    seed = seed + 1
    crawl = new_crawl(seed)
  end
end

-- Each is drawn round the origin, in a tile of size 1.
local SPRITES = {}

function SPRITES.tile()
  love.graphics.rectangle("fill", -0.48, -0.48, 0.96, 0.96)
end

function SPRITES.door()
  love.graphics.rectangle("fill", -0.4, -0.4, 0.8, 0.8, 0.2, 0.2, 8)
end

function SPRITES.frame()
  love.graphics.rectangle("line", -0.4, -0.4, 0.8, 0.8, 0.2, 0.2, 8)
end

function SPRITES.key()
  love.graphics.circle("line", -0.2, 0, 0.15, 16)
  love.graphics.line(-0.05, 0, 0.35, 0, 0.35, 0.2)
end

function SPRITES.up()
  love.graphics.polygon("fill", 0, -0.35, 0.38, 0.3, -0.38, 0.3)
end

function SPRITES.down()
  love.graphics.polygon("fill", 0, 0.35, 0.38, -0.3, -0.38, -0.3)
end

function SPRITES.goal()
  love.graphics.circle("line", 0, 0, 0.33, 24)
end

function SPRITES.creature()
  love.graphics.circle("fill", 0, 0, 0.36, 24)
  love.graphics.setColor(0, 0, 0)
  love.graphics.circle("fill", -0.13, -0.06, 0.06, 8)
  love.graphics.circle("fill", 0.13, -0.06, 0.06, 8)
end

---Draws what is on the hero's floor and has been seen, dimly if it is out of sight now.
---@param sprite string
---@param color string
---@param at { row: integer, col: integer }
---@param size? integer in tiles
local function draw(sprite, color, at, size)
  local floor, row, col = crawl.maze:floor_of(at.row, at.col)
  if
    crawl.known:contains(at.row, at.col) and floor == crawl.maze:floor_of(crawl.row, crawl.col)
  then
    local rgb, light = COLORS[color], crawl.view:contains(at.row, at.col) and 1 or 0.45
    love.graphics.push()
    love.graphics.translate(col, row)
    love.graphics.scale(size or 1)
    love.graphics.translate(0.5, 0.5)
    love.graphics.setColor(rgb[1] * light, rgb[2] * light, rgb[3] * light)
    SPRITES[sprite]()
    love.graphics.pop()
  end
end

function love.draw()
  local maze = crawl.maze
  love.graphics.setColor(COLORS.text)
  love.graphics.print(status() .. "    " .. crawl.news .. "\n" .. HELP, 8, 8)
  love.graphics.translate(4, TOP)
  love.graphics.scale(TILE)
  love.graphics.setLineWidth(0.1)
  for row, col in maze:rooms() do
    draw("tile", maze:is_solid(row, col) and "rock" or "floor", { row = row, col = col })
  end
  for _, stairs in ipairs(maze:links()) do
    draw(stairs.side, "text", stairs)
    draw(stairs.to.side, "text", stairs.to)
  end
  for _, mark in ipairs(maze:marks "chasm") do
    draw("tile", "chasm", mark)
  end
  for _, mark in ipairs(maze:marks "doorway") do
    draw(mark.value == "shut" and "door" or "frame", "wood", mark)
  end
  for _, name in ipairs { "door", "key" } do
    for _, mark in ipairs(maze:marks(name)) do
      draw(name, tostring(mark.value), mark)
    end
  end
  draw("goal", "goal", maze.goals[1])
  for _, monster in ipairs(crawl.monsters) do
    if crawl.view:contains(monster.row, monster.col) then
      draw("creature", monster.kind, monster, crawl.walkers[monster.kind].size)
    end
  end
  draw("creature", "hero", crawl)
end

---@param args string[]
function love.load(args)
  if not args[1] then
    return
  end
  for key in args[1]:gmatch "." do
    love.event.push("keypressed", key == " " and "space" or key)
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
