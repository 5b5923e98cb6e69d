-- A map in Tiled's Lua form, as LÖVE's Simple Tiled Implementation loads it. That needs the tileset
-- embedded, the data as a plain list, and an offset on every layer.
local literal = require "mazekit.base.text.literal"
local tiled_map = require "mazekit.formats.tiled.export"

local HEAD = [[
return {
  version = "1.5", luaversion = "5.1", orientation = "orthogonal", renderorder = "right-down",
  width = $width, height = $height, tilewidth = $size, tileheight = $size, properties = {},
  nextlayerid = $nextlayer, nextobjectid = $nextobject,
  tilesets = {
    {
      name = "mazekit", firstgid = 1, tilewidth = $size, tileheight = $size, spacing = 0, margin = 0,
      image = $image, imagewidth = $double, imageheight = $size, columns = 2, tilecount = 2,
      tileoffset = { x = 0, y = 0 }, properties = {}, tiles = {},
    },
  },
  layers = {]]

local LAYER = [[
    {
      type = "%s", id = %d, name = "%s", visible = true, opacity = 1,
      x = 0, y = 0, offsetx = 0, offsety = 0, parallaxx = 1, parallaxy = 1,]]

local TILES =
  '      width = %d, height = %d, properties = { collidable = %s }, encoding = "lua",\n      data = {'

local OBJECT = [[
        {
          id = %d, name = %s, type = "%s", shape = "rectangle",
          x = %d, y = %d, width = %d, height = %d, rotation = 0, visible = true, properties = {%s},
        },]]

---@type mazekit.Format
local sti = { options = tiled_map.OPTIONS, companion = tiled_map.companion }

function sti.write(maze, options)
  local map = tiled_map.of(maze, options)
  local lines = { tiled_map.head(HEAD, map, literal.write) }
  for id, layer in ipairs(map.layers) do
    lines[#lines + 1] = LAYER:format("tilelayer", id, layer.name)
    lines[#lines + 1] = TILES:format(map.width, map.height, tostring(layer.collidable))
    lines[#lines + 1] = layer.data .. "\n      },\n    },"
  end
  lines[#lines + 1] = LAYER:format("objectgroup", #map.layers + 1, "objects")
  lines[#lines + 1] = '      draworder = "topdown", properties = {},\n      objects = {'
  for id, object in ipairs(map.objects) do
    local properties = {}
    for index, property in ipairs(object.properties) do
      properties[index] = property.name .. " = " .. literal.write(property.value)
    end
    local name = literal.write(object.name)
    local listed = properties[1] and " " .. table.concat(properties, ", ") .. " " or ""
    lines[#lines + 1] =
      OBJECT:format(id, name, object.type, object.x, object.y, map.size, map.size, listed)
  end
  return table.concat(lines, "\n") .. "\n      },\n    },\n  },\n}"
end

return sti
