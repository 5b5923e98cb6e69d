-- What the characters of a tile map mean.
local markers = require "mazekit.formats.markers"

---@class mazekit.Legend
---@field solid string
---@field floor? string everything else, if left out
---@field markers string
---@field goal? string a floor character that is the goal, when there is only one

---@class mazekit.legend
local legend = { WALLS = "#%@XOTW1x", FLOORS = " .0_-" }

legend.MOVING_AI = { solid = "@OTW", floor = ".GS", markers = "" }

-- Ghosts are G or digits, and food and capsules lie on floor.
local PACMAN = { solid = "%", floor = " .oG1234", markers = "P", goal = "." }

---A map has one kind of wall, the commonest, but for the trees and water that go with "@".
---@param text string
---@return string
local function wall_characters(text)
  local commonest, most = text:find("*", 1, true) and "*" or "#", 0
  local sample = text:sub(1, 65536)
  for character in legend.WALLS:gmatch "." do
    local count = text:find(character, 1, true)
        and 1 + select(2, sample:gsub(character:gsub("%p", "%%%0"), ""))
      or 0
    if count > most then
      commonest, most = character, count
    end
  end
  return legend.MOVING_AI.solid:find(commonest, 1, true) and legend.MOVING_AI.solid or commonest
end

---@param text string all the tiles
---@param solid? string the user's choice
---@return mazekit.Legend
function legend.of(text, solid)
  local wanted = markers.among(text)
  local has_p = text:find("P", 1, true)
  if solid then
    return { solid = solid, markers = wanted }
  elseif has_p and text:find("%", 1, true) and not text:find("*", 1, true) then
    return PACMAN
  end
  -- Beside a path of "P", "*" is a solid tile that it breaks; alone, it is the path.
  local walls = wall_characters(text) .. (has_p and "*" or "")
  return { solid = walls, floor = legend.FLOORS .. "P*", markers = wanted }
end

return legend
