-- A map for Tiled, in its own XML.
local escape = require "mazekit.base.text.xml"
local escapes = require "mazekit.formats.tiled.escapes"
local literal = require "mazekit.base.text.literal"
local parse = require "mazekit.formats.tiled.xml"
local read_map = require "mazekit.formats.tiled.reader"
local tiled_map = require "mazekit.formats.tiled.export"

local HEAD = [[
<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" infinite="0"
  width="$width" height="$height" tilewidth="$size" tileheight="$size"
  nextlayerid="$nextlayer" nextobjectid="$nextobject">
 <tileset firstgid="1" name="mazekit" tilewidth="$size" tileheight="$size" tilecount="2" columns="2">
  <image source="$image" width="$double" height="$size"/>
 </tileset>]]

local LAYER = [[
 <layer id="%d" name="%s" width="%d" height="%d">
  <properties><property name="collidable" type="bool" value="%s"/></properties>
  <data encoding="csv">]]

local OBJECT = '  <object id="%d" name="%s" type="%s" x="%d" y="%d" width="%d" height="%d"%s>'
local PROPERTY = '<property name="%s" type="%s" value="%s"/>'

---@param properties { name: string, value: mazekit.Value }[]
---@return string rest of an object's element, before the last ">"
local function ending(properties)
  local list = {}
  for index, property in ipairs(properties) do
    local value = property.value
    local is_int = type(value) == "number" and value % 1 == 0 and math.abs(value) < 2 ^ 31
    local kind = type(value) == "boolean" and "bool"
      or type(value) == "string" and "string"
      or is_int and "int"
      or "float"
    local text = type(value) == "string" and escape(value) or literal.write(value)
    list[index] = PROPERTY:format(property.name, kind, text)
  end
  return list[1] and "><properties>" .. table.concat(list) .. "</properties></object" or "/"
end

---@type mazekit.Format
local tmx = {
  extensions = { "tmx" },
  options = tiled_map.OPTIONS,
  locks = "kept",
  read_options = { "legend", "layer" },
  companion = tiled_map.companion,
}

function tmx.recognizes(input)
  local head = input:text():sub(1, 1024)
  return head:find "^%s*<[?!m]" ~= nil and head:find "<map%s" ~= nil
end

function tmx.read(input, options)
  return read_map(input, parse(input:text(), "map"), options)
end

function tmx.write(maze, options)
  local map = tiled_map.of(maze, options)
  local lines = { tiled_map.head(HEAD, map, escape) }
  for id, layer in ipairs(map.layers) do
    lines[#lines + 1] =
      LAYER:format(id, layer.name, map.width, map.height, tostring(layer.collidable))
    lines[#lines + 1] = layer.data .. "\n</data>\n </layer>"
  end
  lines[#lines + 1] = (' <objectgroup id="%d" name="objects">'):format(#map.layers + 1)
  for id, object in ipairs(map.objects) do
    escapes.apply(object)
    local name, rest = escape(object.name), ending(object.properties)
    lines[#lines + 1] =
      OBJECT:format(id, name, object.type, object.x, object.y, map.size, map.size, rest)
  end
  return table.concat(lines, "\n") .. "\n </objectgroup>\n</map>"
end

return tmx
