-- Brings Tiled's XML to the form of its JSON.
local parse_xml = require "mazekit.base.input.xml"
local source = require "mazekit.base.input.source"

local NUMBERS = " x y width height tilewidth tileheight firstgid id gid offsetx offsety rotation "
local DEEPEST = 32

local LISTS = {
  layer = "layers",
  objectgroup = "layers",
  group = "layers",
  tileset = "tilesets",
  object = "objects",
  tile = "tiles",
  chunk = "chunks",
  property = "properties",
}

---@param text string such as "0,0 16,8"
---@return table[]
local function points_in(text)
  local points = {}
  for x, y in text:gmatch "([^%s,]+),([^%s,]+)" do
    points[#points + 1] = { x = tonumber(x) or x, y = tonumber(y) or y }
  end
  return points
end

---@param element table
---@param depth integer
---@return table object with its attributes, its text, and its children in lists
local function convert(element, depth)
  local object, text = {}, {}
  for name, value in pairs(element.attr) do
    object[name] = type(name) == "string"
        and (NUMBERS:find(" " .. name .. " ", 1, true) and tonumber(value) or value)
      or nil
  end
  for _, list in pairs(LISTS) do
    object[list] = nil
  end
  for _, child in ipairs(element) do
    local is_element = type(child) == "table"
    if is_element and depth >= DEEPEST then
      source.refuse(nil, "bad XML: it is nested too deeply")
    end
    local own = is_element and convert(child, depth + 1)
    if not own then
      text[#text + 1] = child
    elseif child.tag == "properties" then
      object.properties = own.properties
    elseif child.tag == "data" then
      object.data, object.chunks, object.encoding, object.compression =
        own.data, own.chunks, own.encoding, own.compression
    elseif child.tag == "polygon" or child.tag == "polyline" then
      object[child.tag] = points_in(own.points or "")
    elseif child.tag == "point" or child.tag == "ellipse" or child.tag == "tileoffset" then
      object[child.tag] = own
    elseif LISTS[child.tag] then
      object[LISTS[child.tag]] = object[LISTS[child.tag]] or {}
      table.insert(object[LISTS[child.tag]], own)
    end
  end
  if element.tag == "data" or element.tag == "chunk" then
    object.data = object.tiles and {} or table.concat(text)
    for index, tile in ipairs(object.tiles or {}) do
      object.data[index] = tile.gid or 0
    end
  elseif element.tag == "property" then
    local value = object.value or table.concat(text)
    object.value = (object.type == "int" or object.type == "float") and tonumber(value) or value
    if object.type == "bool" then
      object.value = value == "true"
    end
  end
  return object
end

---@param text string
---@param tag string that its root must have
---@return table
return function(text, tag)
  local root = parse_xml(text)
  return root.tag == tag and convert(root, 1)
    or source.refuse(1, "no maze here: expected Tiled's <%s>", tag)
end
