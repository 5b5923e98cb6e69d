-- What the tiles and objects of a Tiled map stand for, by their classes, names and properties.
local coordinates = require "mazekit.formats.guess.coordinates"
local escapes = require "mazekit.formats.tiled.escapes"
local fields = require "mazekit.formats.tiled.fields"
local locks = require "mazekit.maze.locks"
local outlines = require "mazekit.formats.tiled.outlines"

local WALLS = " wall walls solid collision collider obstacle "
local ONE_TILE = { x = 0, y = 0, width = 1, height = 1 }

---@class mazekit.TiledRole: mazekit.Role
---@field is_solid? boolean a barrier that is also a wall
---@field is_vague? boolean a start that may be a monster's

---@class mazekit.tiled.roles
local roles = {}

---@param label string
---@return string? name if it is that of a key, a door or the like
local function lock_name(label)
  local name = label:lower()
  return (locks.BARRIERS[name] or locks.OPENERS[name]) and name or nil
end

---@param tile table
---@return table[] shapes from the collision editor
local function shapes_of(tile)
  local shapes, group = {}, fields.all(tile, "objectgroup")[1] or fields.list(tile, "layers")[1]
  for _, shape in ipairs(fields.list(group or {}, "objects")) do
    shapes[#shapes + 1] = not shape.point and shape or nil
  end
  return shapes
end

---@param part table a tile or an object
---@param tile table|false its tile
---@return boolean
local function is_solid(part, tile)
  local collides = fields.collides(part)
  local label = fields.class(part) ~= "" and fields.class(part) or fields.text(part, "name")
  if collides == nil then
    return WALLS:find(" " .. label:lower() .. " ", 1, true) ~= nil
      or tile and shapes_of(tile)[1] ~= nil
  end
  return collides
end

---@param part table
---@param tile table|false
---@return mazekit.TiledRole?
local function role_of(part, tile)
  local class, name = fields.class(part), fields.text(part, "name")
  local value, side = fields.property(part, "value"), fields.property(part, "side")
  if fields.property(part, "escaped") == true then
    name, value = escapes.decode(name), escapes.decode(value)
  end
  local label = name ~= "" and name or class
  if class == "mark" or class == "seal" and side then -- as mazekit writes them
    return { kind = class, name = label, value = value, side = side and tostring(side) }
  end
  local kind, lock =
    coordinates.role_of(class) or coordinates.role_of(name), lock_name(class) or lock_name(name)
  if kind then
    local words = (class .. " " .. name):lower()
    local is_vague = not (words:find "start" or words:find "player")
    return { kind = kind, name = label, is_vague = is_vague }
  elseif lock then
    local is_wall = locks.BARRIERS[lock] and is_solid(part, tile)
    return { kind = "mark", name = lock, value = value, is_solid = is_wall }
  end
  return is_solid(part, tile) and { kind = "solid" } or nil
end

---@param object table resolved by its tilesets
---@return mazekit.TiledRole? role
---@return boolean is_named_only it has no role, except perhaps as a mark with its name
function roles.of_object(object)
  local role, name = role_of(object, object.tile), fields.text(object, "name")
  name = name ~= "" and name or fields.class(object)
  local mark = name ~= ""
    and { kind = "mark", name = name, value = fields.property(object, "value") }
  if role and role.kind == "solid" and object.point then
    return mark or nil, false
  end
  return role or mark or nil, not role
end

---Whether a collision shape covers the tile's middle, so that taking the tile for solid is no guess.
---@param tile table
---@param tileset table
---@param grid mazekit.TiledGrid
---@return boolean
local function is_filled(tile, tileset, grid)
  local own = { x = 0, y = 0, tile_width = grid.tile_width, tile_height = grid.tile_height }
  local shapes = fields.collides(tile) == nil and shapes_of(tile) or {}
  for _, shape in ipairs(shapes) do
    if outlines.cover(outlines.of(shape, own), ONE_TILE)[1] then
      return fields.number(tileset, "tilewidth", 0) <= own.tile_width
        and fields.number(tileset, "tileheight", 0) <= own.tile_height
    end
  end
  return not shapes[1]
end

---@param input mazekit.Source
---@param tilesets mazekit.Tilesets
---@param given table<string, mazekit.Role> by the legend
---@param grid mazekit.TiledGrid
---@return fun(gid: integer): mazekit.TiledRole? role_of_tile
function roles.of_tiles(input, tilesets, given, grid)
  local known, has_told = {}, false
  return function(gid)
    if known[gid] == nil then
      local tile, tileset = tilesets:find(gid)
      local own = given[("%d"):format(gid)]
      known[gid] = own or role_of(tile, tile) or false
      if not (own or has_told or is_filled(tile, tileset.own, grid)) then
        has_told = true
        input:note(
          "tile %d is taken for solid, but its collision shape is not its square; --legend %d=floor opens it",
          gid,
          gid
        )
      end
    end
    return known[gid] or nil
  end
end

return roles
