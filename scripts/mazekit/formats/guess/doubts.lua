-- Notes on the ways in which a tile map could mean something else.
local core = require "mazekit.core"
local WALLS = require("mazekit.formats.guess.roles").WALLS

local MOST_LISTED = 8

---@class mazekit.doubts
local doubts = {}

---@param characters string[]
---@param names table<string, string>
---@return string
local function list(characters, names)
  local shown = {}
  for index = 1, math.min(#characters, MOST_LISTED) do
    shown[index] = '"' .. (names[characters[index]] or characters[index]) .. '"'
  end
  return table.concat(shown, " ") .. (#characters > MOST_LISTED and " and others" or "")
end

---@param input mazekit.Source
---@param guess mazekit.Guess
---@param census mazekit.TileCensus
---@param names table<string, string> of the characters that are longer than a byte
---@param given table<string, mazekit.Role>
function doubts.about_characters(input, guess, census, names, given)
  local wall, strange = guess.wall, guess.strange
  if wall and not (WALLS .. "*"):find(wall, 1, true) then
    local floor = guess.floor and (", and %s for floor"):format(list({ guess.floor }, names)) or ""
    input:note("%s is taken for walls%s; --legend gives other roles", list({ wall }, names), floor)
  end
  if not given["@"] and (guess.roles["@"] or {}).kind == "start" then
    input:note '"@" is taken for the start; --legend gives another role'
  end
  if strange[1] then
    local text =
      "%s %s read as floor with a mark; --legend gives other roles, as in --legend '%s=goal'"
    local example = names[strange[1]] or strange[1]
    input:note(text, list(strange, names), strange[2] and "are" or "is", example)
  end
  local ones, zeros = census.counts["1"] or 0, census.counts["0"] or 0
  local on_border = census.border["1"] or 0
  local may_be_floor = on_border < 0.25 and 3 * ones >= zeros
    or on_border < 0.75 and census.has_solid_corners
  if wall == "1" and zeros > 0 and may_be_floor then
    input:note "1 is taken for walls, but here it may be the floor; if so, add --solid 0"
  end
end

---@param input mazekit.Source
---@param plane string
---@param cols integer
function doubts.about_width(input, plane, cols)
  local half = math.floor(#plane / 2)
  if
    cols % 2 == 0
    and cols >= 10
    and #plane > 2 * cols
    and core.stride(plane, 1, 2, half) == core.stride(plane, 2, 2, half)
  then
    for at = 1, #plane - 2 * cols + 1, 2 * cols do -- if the rows come in pairs too, corridors are wide
      if plane:sub(at, at + cols - 1) ~= plane:sub(at + cols, at + 2 * cols - 1) then
        return input:note "the characters come in pairs; if two are one tile, add --tile-width 2"
      end
    end
  end
end

return doubts
