-- Decides which of a Tiled map's tiles are walls, and which layers of objects are. Each guess gets a note.
local fields = require "mazekit.formats.tiled.fields"
local layers = require "mazekit.formats.tiled.layers"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"

---@class mazekit.TiledScene
---@field input mazekit.Source
---@field layers mazekit.TiledLayer[]
---@field area mazekit.TiledArea
---@field role_of fun(gid: integer): mazekit.TiledRole? by the legend, or else by its tileset
---@field has_legend boolean that calls some tile solid
---@field has_wall_objects boolean whatever their layer
---@field failure? string of a tileset that could not be read

---For each layer that has walls, whether a tile with no role is one. In a layer of objects, they all are.
---@alias mazekit.TiledWalls table<mazekit.TiledLayer, fun(gid: integer): boolean>

---@class mazekit.TileCount
---@field layer mazekit.TiledLayer
---@field all integer
---@field solid integer by their roles
---@field bare integer with no role
---@field kinds integer different tiles
---@field first? integer gid
---@field has_gaps boolean it does not cover the map

---@param scene mazekit.TiledScene
---@return mazekit.TileCount[] counts of the layers that are not empty
local function count_tiles(scene)
  local counts = {}
  for _, layer in ipairs(scene.layers) do
    local count, seen = { layer = layer, all = 0, solid = 0, bare = 0, kinds = 0 }, {}
    layers.each_tile(layer, function(gid)
      local role = scene.role_of(gid)
      local kind = role and (role.kind == "solid" and "solid" or "other") or "bare"
      count.all, count[kind], count.first =
        count.all + 1, (count[kind] or 0) + 1, count.first or gid
      count.kinds, seen[gid] = count.kinds + (seen[gid] and 0 or 1), true
    end)
    count.has_gaps = count.all < scene.area.width * scene.area.height
    counts[#counts + 1] = (count.all > 0 or layer.objects[1]) and count or nil
  end
  return counts
end

---@param counts mazekit.TileCount[]
---@param test fun(count: mazekit.TileCount): any
---@return mazekit.TileCount[]
local function filter(counts, test)
  local found = {}
  for _, count in ipairs(counts) do
    found[#found + 1] = test(count) and count or nil
  end
  return found
end

---@param counts mazekit.TileCount[]
---@return string
local function list_names(counts)
  local names = {}
  for index, count in ipairs(counts) do
    names[index] = '"' .. count.layer.name .. '"'
  end
  return table.concat(names, " and ")
end

---@param count mazekit.TileCount
---@return string words by which it is known
local function title_of(count)
  return table.concat(count.layer.names, " "):lower()
end

---A layer that has gaps is all wall. In one that has none, the walls are the tiles like its first.
---@param scene mazekit.TiledScene
---@param count mazekit.TileCount
---@return fun(gid: integer): boolean
local function walls_in(scene, count)
  local is_all_wall = count.layer.collides or count.has_gaps
  local is_guess = not is_all_wall and count.solid == 0
  if is_guess then
    local note =
      "tile %d, as in the corner, is taken for walls; --legend names others, as in --legend 2=solid"
    scene.input:note(note, count.first)
  end
  return function(gid)
    return is_all_wall or is_guess and gid == count.first
  end
end

---@param scene mazekit.TiledScene
---@param counts mazekit.TileCount[]
---@param name string
---@return mazekit.TileCount[]
local function layers_named(scene, counts, name)
  local names, exists = {}, false
  for index, layer in ipairs(scene.layers) do
    names[index], exists = layer.name, exists or tables.find(layer.names, name) ~= nil
  end
  if not exists then
    source.refuse(nil, "no layer is called %s: there are %s", name, table.concat(names, ", "))
  end
  return filter(counts, function(count)
    return tables.find(count.layer.names, name)
  end)
end

---A layer for collisions outranks one that is only called walls, which may be what is drawn.
---@param scene mazekit.TiledScene
---@param named mazekit.TileCount[]
---@return mazekit.TileCount[]
local function likeliest(scene, named)
  local best = filter(named, function(count)
    return title_of(count):find "colli"
  end)
  best = best[1] and best or named
  if named[2] then
    local note = "the layers %s could each be the walls, and %s taken; --layer names one"
    local taken = #best < #named and list_names(best) .. " is" or "all are"
    scene.input:note(note, list_names(named), taken)
  end
  return best
end

---If the map does not say, the walls are its top layer of tiles.
---@param scene mazekit.TiledScene
---@param counts mazekit.TileCount[]
---@return mazekit.TileCount[]
local function guess(scene, counts)
  local tiled = filter(counts, function(count)
    return count.all > 0 and count.layer.collides == nil
  end)
  local top = tiled[#tiled]
  if scene.failure then
    local note = "%s; it may say which tiles are walls, as --legend or --layer can"
    scene.input:note(note, scene.failure)
  end
  if top and top.has_gaps and tiled[2] then
    local note = "the layer %s is taken for the walls; --layer names another"
    scene.input:note(note, list_names { top })
  elseif top and top.has_gaps and top.kinds > 1 then
    scene.input:note "every tile is taken for a wall; --legend names only some, as in --legend 2=solid"
  end
  return { top }
end

---@param scene mazekit.TiledScene
---@param counts mazekit.TileCount[]
---@return mazekit.TileCount[] counts of the layers that are walls
local function choose(scene, counts)
  local declared = filter(counts, function(count)
    return count.layer.collides
  end)
  local named = filter(counts, function(count)
    return count.layer.collides == nil and fields.means_walls(title_of(count))
  end)
  local has_solid_tiles = filter(counts, function(count)
    return count.solid > 0
  end)[1]
  if not (declared[1] or has_solid_tiles or scene.has_legend) then
    return (named[1] or scene.has_wall_objects) and likeliest(scene, named) or guess(scene, counts)
  end
  local passed_over = filter(named, function(count)
    return count.bare > 0 and count.solid > 0
  end)
  if passed_over[1] and not scene.has_legend then
    local note =
      "the map's properties say what is solid, and not the name of %s; --layer takes a whole layer"
    scene.input:note(note, list_names(passed_over))
  end
  local by_name = filter(named, function(count)
    return count.all == 0 or count.solid == 0 and not scene.has_legend
  end)
  return tables.join(declared, by_name)
end

---@param scene mazekit.TiledScene
---@param name? string of the layer or group that the user has chosen
---@return mazekit.TiledWalls
return function(scene, name)
  local counts, walls = count_tiles(scene), {}
  for _, count in ipairs(name and layers_named(scene, counts, name) or choose(scene, counts)) do
    walls[count.layer] = walls_in(scene, count)
  end
  return walls
end
