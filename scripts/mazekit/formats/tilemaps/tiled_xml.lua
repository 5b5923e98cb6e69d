-- Brings a TMX file to the form of Tiled's JSON.
local optional = require "mazekit.base.optional"
local source = require "mazekit.base.input.source"

local NUMBERS = " x y width height tilewidth tileheight firstgid id gid "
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
    local own = type(child) == "table"
      and (
        depth < DEEPEST and convert(child, depth + 1)
        or source.refuse(nil, "bad XML: it is nested too deeply")
      )
    if not own then
      text[#text + 1] = child
    elseif child.tag == "properties" then
      object.properties = own.properties
    elseif child.tag == "data" then
      object.data, object.chunks, object.encoding, object.compression =
        own.data, own.chunks, own.encoding, own.compression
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
---@return table map
return function(text)
  local lom, missing = optional.xml()
  if text:find("<!ENTITY", 1, true) then
    source.refuse(nil, "bad XML: a map defines no entities")
  end
  -- The text is UTF-8 by now, whatever its declaration says.
  local root, message, line = (lom or source.refuse(nil, "%s", missing)).parse(
    (text:gsub("^%s*<%?xml.-%?>", ""))
  )
  if not root then
    source.refuse(line, "bad XML: %s", message)
  end
  return root.tag == "map" and convert(root, 1)
    or source.refuse(1, "no maze here: expected Tiled's <map>")
end
