-- The rules of a small dungeon crawler. mazekit makes the level and does all the searching: the keys'
-- rules move the hero, a view is the torchlight, and one distance field leads every monster.
local mazekit = require "mazekit"

local TORCH, SCENT, HEALTH = 7, 14, 15

---@class crawl.Monster: mazekit.Position
---@field awake? boolean

---@class crawl.Crawl
---@field hero mazekit.Walk
---@field maze mazekit.Maze
---@field monsters crawl.Monster[]
---@field health integer
---@field view mazekit.View
---@field known table<integer, true> the tiles that have been seen
---@field news string
local Crawl = {}
Crawl.__index = Crawl

---@param row integer
---@param col integer
---@return boolean
function Crawl:knows(row, col)
  return self.known[row * self.maze.cols + col] == true
end

function Crawl:look()
  self.view = self.maze:visible(self.hero.row, self.hero.col, { radius = TORCH })
  for row, col in self.view:rooms() do
    self.known[row * self.maze.cols + col] = true
  end
end

---@param row integer
---@param col integer
---@return integer? index
function Crawl:monster_at(row, col)
  for index, monster in ipairs(self.monsters) do
    if monster.row == row and monster.col == col then
      return index
    end
  end
end

---A monster wakes when it is seen. It then follows the hero, up stairs too, but through no locked door.
function Crawl:move_monsters()
  local hero, locked = self.hero, {}
  for _, mark in ipairs(hero:marks()) do
    locked[#locked + 1] = mark.name == "door" and not mark.hidden and mark or nil
  end
  local scent = self.maze:distances(hero.row, hero.col, { max_steps = SCENT, avoid = locked })
  for _, monster in ipairs(self.monsters) do
    local row, col = scent:next_step(monster.row, monster.col)
    if monster.awake and row == hero.row and col == hero.col then
      self.health, self.news = self.health - 1, "It bites."
    elseif monster.awake and row and not self:monster_at(row, col) then
      monster.row, monster.col = row, col
    end
    monster.awake = monster.awake or self.view:contains(monster.row, monster.col)
  end
end

---@return "won"|"dead"|"playing"
function Crawl:outcome()
  return self.hero.won and "won" or self.health <= 0 and "dead" or "playing"
end

---@return string? side toward a monster within reach, or else of the best way to the goal
function Crawl:hint()
  for row, col, _, side in self.maze:neighbors(self.hero.row, self.hero.col) do
    if self:monster_at(row, col) then
      return side
    end
  end
  return (self.hero:hint())
end

---Steps, or strikes a monster in the way.
---@param side? string nil waits a turn
function Crawl:act(side)
  if self:outcome() ~= "playing" then
    return
  end
  self.news = ""
  for row, col, _, toward in self.maze:neighbors(self.hero.row, self.hero.col) do
    local foe = toward == side and self:monster_at(row, col)
    if foe then
      table.remove(self.monsters, foe)
      self.news = "You slay it."
    elseif toward == side then
      local moved, refusal = self.hero:move(side)
      if not moved then
        self.news = tostring(refusal)
        return
      end
    end
  end
  self:look()
  self:move_monsters()
end

---@param seed integer
---@return crawl.Crawl
return function(seed)
  local maze, rooms = assert(mazekit.dungeon {
    rows = 23,
    cols = 33,
    floors = 3,
    rooms = 6,
    largest = 7,
    locks = 3,
    seed = seed,
  })
  local hero = assert(mazekit.game.new(maze, { rules = mazekit.rules.keys })) --[[@as mazekit.Walk]]
  local crawl =
    { hero = hero, maze = hero.maze, monsters = {}, health = HEALTH, known = {}, news = "" }
  setmetatable(crawl, Crawl):look()
  for _, room in
    ipairs(rooms --[[@as mazekit.DungeonRoom[] ]])
  do
    if not crawl.view:contains(room.row, room.col) then
      table.insert(crawl.monsters, { row = room.row, col = room.col })
    end
  end
  return crawl
end
