-- A maze from a Tiled map, in the form of its JSON: one layer gives the walls, objects the ends and marks.
local coordinates = require "mazekit.formats.coordinates"
local core = require "mazekit.core"
local gids_of = require "mazekit.formats.tilemaps.tiled_layers"
local legend = require "mazekit.formats.legend"
local source = require "mazekit.base.input.source"
local tile_rows = require "mazekit.formats.tilemaps.tile_rows"

local WALL_WORDS = { "colli", "wall", "solid", "block", "obstac" }
local SPARSEST = 64 -- tiles of an infinite map's extent, for each that its chunks hold

---@param object table
---@param key string
---@return table[] those of its list that are objects
local function list_of(object, key)
  local list = {}
  for _, item in ipairs(type(object[key]) == "table" and object[key] or {}) do
    list[#list + 1] = type(item) == "table" and item or nil
  end
  return list
end

---@param object table
---@param key string
---@param default? number
---@return number
local function number_of(object, key, default)
  local value = object[key] == nil and default or object[key]
  return type(value) == "number" and math.abs(value) < 2 ^ 32 and value
    or source.refuse(nil, "bad %s: expected a number, got %s", key, core.describe(value))
end

---@param name any
---@return boolean
local function means_walls(name)
  for _, word in ipairs(WALL_WORDS) do
    if tostring(name):lower():find(word) then
      return true
    end
  end
  return false
end

---@param object table
---@return boolean? collides nil if it does not say
local function collides(object)
  for _, property in ipairs(list_of(object, "properties")) do
    if means_walls(property.name) and type(property.value) == "boolean" then
      return property.value
    end
  end
end

---@param holder table a map or a group
---@param layers table[]
---@param objects table[]
local function gather(holder, layers, objects)
  for _, layer in ipairs(list_of(holder, "layers")) do
    layers[#layers + 1] = (layer.data or layer.chunks) and layer or nil
    for _, object in ipairs(list_of(layer, "objects")) do
      objects[#objects + 1] = object
    end
    gather(layer, layers, objects)
  end
end

---@class mazekit.TiledArea in tiles
---@field x integer
---@field y integer
---@field width integer
---@field height integer

---@param part table a layer or a chunk
---@return mazekit.TiledArea
local function area_of(part)
  local area = {}
  for key, default in pairs { x = 0, y = 0, width = false, height = false } do
    area[key] = math.floor(number_of(part, key, default or nil))
  end
  source.check_size(area.height, area.width)
  return math.min(area.width, area.height) > 0 and area
    or source.refuse(nil, "a layer has no tiles")
end

---@param layer table
---@return table[] chunks or else itself
local function parts_of(layer)
  return layer.chunks and list_of(layer, "chunks") or { layer }
end

---@param layers table[]
---@return mazekit.TiledArea extent of them all
local function extent_of(layers)
  local left, top, right, bottom, tiles = math.huge, math.huge, -math.huge, -math.huge, 0
  for _, layer in ipairs(layers) do
    for _, part in ipairs(parts_of(layer)) do
      local area = area_of(part)
      gids_of(layer, part.data, area.width * area.height) -- so that the size is known to be true
      left, top, tiles =
        math.min(left, area.x), math.min(top, area.y), tiles + area.width * area.height
      right, bottom = math.max(right, area.x + area.width), math.max(bottom, area.y + area.height)
    end
  end
  if tiles == 0 or (right - left) * 1.0 * (bottom - top) > SPARSEST * tiles then
    source.refuse(
      nil,
      tiles == 0 and "the map has no tiles" or "the map's chunks lie too far apart"
    )
  end
  source.check_size(bottom - top, right - left)
  return { x = left, y = top, width = right - left, height = bottom - top }
end

---@param layer table
---@param extent mazekit.TiledArea
---@param visit fun(gid: integer, row: integer, col: integer)
local function each_tile(layer, extent, visit)
  for _, part in ipairs(parts_of(layer)) do
    local area = area_of(part)
    local gid_at = gids_of(layer, part.data, area.width * area.height)
    for index = 0, area.width * area.height - 1 do
      visit(
        gid_at(index + 1),
        area.y - extent.y + math.floor(index / area.width),
        area.x - extent.x + index % area.width
      )
    end
  end
end

---@param map table
---@return table<integer, boolean> by gid, as the tilesets in the file say
local function solid_tiles(map)
  local solid = {}
  for _, tileset in ipairs(list_of(map, "tilesets")) do
    for _, tile in ipairs(list_of(tileset, "tiles")) do
      solid[number_of(tileset, "firstgid") + number_of(tile, "id")] = collides(tile) or nil
    end
  end
  return solid
end

---@param layers table[]
---@param name? string the user's choice
---@return table[] layers whose every tile is solid; none if the map does not say
local function wall_layers(layers, name)
  local by_property, by_name, names = {}, {}, {}
  for index, layer in ipairs(layers) do
    names[index] = tostring(layer.name)
    by_property[#by_property + 1] = not name and collides(layer) and layer or nil
    by_name[#by_name + 1] = (
      layer.name == name or not name and collides(layer) == nil and means_walls(layer.name)
    )
        and layer
      or nil
  end
  if name and not by_name[1] then
    source.refuse(nil, "no layer is called %s: there are %s", name, table.concat(names, ", "))
  end
  return by_property[1] and by_property or by_name
end

---@param gid integer
---@return boolean
local function is_tile(gid)
  return gid ~= 0
end

---With no word from the map, a layer that has gaps is all wall, and in one that has none the corner is.
---@param input mazekit.Source
---@param layers table[]
---@param extent mazekit.TiledArea
---@param is_chosen boolean
---@return fun(gid: integer): boolean is_solid
local function guess_walls(input, layers, extent, is_chosen)
  local has_gaps, corner = false, nil
  for _, layer in ipairs(layers) do
    each_tile(layer, extent, function(gid)
      has_gaps, corner = has_gaps or gid == 0, corner or gid
    end)
  end
  if not has_gaps then
    input:note(
      "tile %d, as in the corner, is taken for walls; --legend names others, as in --legend 2=solid",
      corner
    )
  elseif not is_chosen then
    input:note(
      'the layer "%s" is taken for the walls; --layer names another',
      tostring(layers[1].name)
    )
  end
  return has_gaps and is_tile or function(gid)
    return gid == corner
  end
end

---@param map table
---@param object table
---@param extent mazekit.TiledArea
---@return mazekit.Placed?
local function place_of(map, object, extent)
  local width, height = number_of(object, "width", 0), number_of(object, "height", 0)
  local y = number_of(object, "y", 0) + (object.gid and -height or height) / 2 -- a tile stands on its point
  local row = math.floor(y / math.max(1, number_of(map, "tileheight"))) - extent.y
  local col = math.floor(
    (number_of(object, "x", 0) + width / 2) / math.max(1, number_of(map, "tilewidth"))
  ) - extent.x
  local class, name = tostring(object.type or object.class or ""), tostring(object.name or "")
  local kind = coordinates.role_of(class) or class ~= "mark" and coordinates.role_of(name)
  local role = { kind = kind or "mark", name = name ~= "" and name or class }
  for _, property in ipairs(list_of(object, "properties")) do
    local value = property.value
    if
      property.name == "value"
      and type(value) ~= "table"
      and (type(value) ~= "number" or math.abs(value) < math.huge)
    then
      role.value = value
    end
  end
  local is_inside = row >= 0 and row < extent.height and col >= 0 and col < extent.width
  return is_inside and (kind or role.name ~= "") and { role = role, row = row, col = col } or nil
end

---@param input mazekit.Source
---@param map table
---@param options mazekit.ReadOptions
---@return mazekit.Maze
return function(input, map, options)
  if map.orientation ~= nil and map.orientation ~= "orthogonal" then
    source.refuse(
      nil,
      "the map is %s, and only orthogonal ones are read",
      tostring(map.orientation)
    )
  end
  local layers, objects, found = {}, {}, {}
  gather(map, layers, objects)
  local extent, roles, solid = extent_of(layers), legend.of(options), solid_tiles(map)
  for name, role in pairs(roles) do
    solid[tonumber(name) or name] = role.kind == "solid" or nil
  end
  local walls, is_solid = wall_layers(layers, options.layer), nil
  local is_chosen = walls[1] ~= nil
  if not next(solid) then
    walls = is_chosen and walls or { layers[#layers] }
    is_solid = collides(walls[1]) and is_tile
      or guess_walls(input, walls, extent, is_chosen or not layers[2])
  end
  local is_wall_layer, cells = {}, {}
  for _, layer in ipairs(walls) do
    is_wall_layer[layer] = is_solid or collides(layer) and is_tile
  end
  local has_ground = false
  for _, layer in ipairs(layers) do
    local is_wall = is_wall_layer[layer]
    has_ground = has_ground or collides(layer) == false
    each_tile(layer, extent, function(gid, row, col)
      local at, role = row * extent.width + col + 1, next(roles) and roles[("%d"):format(gid)]
      found[#found + 1] = role and role.kind ~= "solid" and { role = role, row = row, col = col }
        or nil
      cells[at] = (solid[gid] or not role and is_wall and is_wall(gid)) and "#"
        or cells[at]
        or gid ~= 0 and " "
        or nil
    end)
  end
  -- Where a map has a layer of ground, what has no tile at all is outside.
  local plane = core.patch((has_ground and "~" or " "):rep(extent.width * extent.height), cells)
  local maze = tile_rows.from_plane(extent.height, extent.width, plane)
  for _, object in ipairs(objects) do
    found[#found + 1] = place_of(map, object, extent)
  end
  legend.place(maze, found)
  return maze
end
