-- What the characters of a tile map mean, where the user has not said.
local decode = require "mazekit.base.text.decode"
local markers = require "mazekit.formats.guess.markers"
local tables = require "mazekit.base.tables"

local SOLID, FLOOR, START, GOAL =
  { kind = "solid" }, { kind = "floor" }, { kind = "start" }, { kind = "goal" }
local WALLS, FLOORS, MOVING_AI_WALLS = "#%@XOTW1x", " .0_-", "@OTW"
local FRAMING = 0.6 -- a character with this share of the border is the wall

---@class mazekit.TileCensus
---@field counts table<string, integer> by character
---@field border table<string, number> their shares of it
---@field has_solid_corners boolean the first and the last tile are "1"

---@class mazekit.Guess
---@field roles table<string, mazekit.Role> for all but the strange characters
---@field wall? string
---@field floor? string if it is none of the usual ones
---@field strange string[]

---@class mazekit.roles
local roles = { WALLS = WALLS }

roles.MOVING_AI =
  { ["@"] = SOLID, O = SOLID, T = SOLID, W = SOLID, ["."] = FLOOR, G = FLOOR, S = FLOOR }

---@param counts table<string, number>
---@param among string[]
---@return string? character the first of the commonest
local function commonest(counts, among)
  local best
  for _, character in ipairs(among) do
    best = (counts[character] or 0) > (counts[best] or 0) and character or best
  end
  return best
end

---A map has one kind of wall: what its border is made of, or else the commonest of the usual ones.
---@param free table<string, integer> counts of the characters that have no role yet
---@param border table<string, number>
---@return string? wall
---@return boolean is_sure
local function find_wall(free, border)
  local usual = commonest(free, decode.characters(WALLS)) or free["*"] and "*" or nil
  local framing = commonest(border, tables.keys(free))
  local may_frame = framing
    and not (FLOORS .. "~" .. markers.STARTS .. markers.GOALS):find(framing, 1, true)
  if free["#"] and 5 * free["#"] >= free[usual] then
    return "#", true
  elseif free.X and (usual == "O" or framing == "o") then
    return "X", true
  elseif may_frame and border[framing] >= FRAMING then
    return framing, true
  end
  return usual, false
end

---Among other letters a capital may be a door or a treasure, and among other digits 2 and 3 are no markers.
---@param found table<string, mazekit.Role> markers, which are thinned out
---@param free table<string, integer>
local function drop_doubtful_markers(found, free)
  local others = ""
  for _, character in ipairs(tables.keys(free)) do
    others = others .. (found[character] and "" or character)
  end
  local taken = {}
  for character in (markers.STARTS .. markers.GOALS):gmatch "." do
    local role = found[character]
    local has_key = free[character:lower()] and character:find(free["@"] and "%u" or "[ABFP]")
    local is_doubtful = has_key
      or character:find "%d" and others:find "%d"
      or taken[role] and others:find "%a"
    if role and is_doubtful then
      found[character] = nil
    elseif role then
      taken[role] = true
    end
  end
end

---@param census mazekit.TileCensus
---@param given table<string, mazekit.Role> by the user
---@param is_rest_floor boolean as with the option `solid`
---@return mazekit.Guess
function roles.guess(census, given, is_rest_floor)
  local guess, free, names_walls = { roles = tables.merge(given) }, {}, false
  for character, count in pairs(census.counts) do
    free[character] = not given[character] and count or nil
    names_walls = names_walls or (given[character] or FLOOR).kind == "solid"
  end
  local found = markers.guess(census.counts)
  local function assign(characters, role)
    for character in characters:gmatch "." do
      if free[character] then
        guess.roles[character], free[character] = role, nil
      end
    end
  end
  local wall, is_sure = find_wall(free, census.border)
  guess.wall = not is_rest_floor and (is_sure or not names_walls) and wall or nil
  if guess.wall == "%" and free.P and not free["*"] then -- Pacman's: ghosts are G or digits
    found = free["."] == 1 and { P = START, ["."] = GOAL } or { P = START }
    assign((free["."] == 1 and "" or ".") .. "oG1234", FLOOR)
  elseif
    guess.wall
    and MOVING_AI_WALLS:find(guess.wall, 1, true)
    and (guess.wall == "@" or free["."] or free[" "])
  then
    assign(MOVING_AI_WALLS, SOLID)
  end
  -- Beside a path of "P", "*" is a solid tile that it breaks; alone, it is the path.
  assign((guess.wall or "") .. (guess.wall and free.P and "*" or ""), SOLID)
  assign("~", { kind = "cut" })
  local floors = FLOORS .. "*" .. (found.P and "" or "P")
  local lacks_floor = not commonest(free, decode.characters(floors))
  assign(found["."] and floors:gsub("%.", "") or floors, FLOOR)
  local rest = commonest(free, tables.keys(free))
  local are_costs = rest and rest:find "%d" and not (guess.wall or "0"):find "%d"
  if lacks_floor and rest and not (found[rest] or are_costs) and free[rest] > 2 then
    guess.floor = rest
    assign(rest, FLOOR)
  end
  if not is_rest_floor then
    drop_doubtful_markers(found, free)
    local has_start = found.S or found.P or found.A or found["2"] or found.s
    found["@"] = free["@"] == 1 and not has_start and START or nil
  end
  for character, role in pairs(markers.with_legend(found, given)) do
    assign(character, role)
  end
  guess.strange = tables.keys(free)
  return guess
end

return roles
