-- JSON with the same fields as `.maze`. Other programs' is handed on to its readers.
local document = require "mazekit.formats.native.document"
local json_text = require "mazekit.base.text.json"
local read_objects = require "mazekit.formats.listings.objects"
local read_tiled = require "mazekit.formats.tiled.reader"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"

local NAME = "mazekit maze"

---dkjson must be told every key, or their order would vary from run to run.
---@param value any
---@param keys table<string, true>
---@return table<string, true> keys
local function gather_keys(value, keys)
  for key, item in pairs(type(value) == "table" and value or {}) do
    keys[type(key) == "string" and key or "row"] = true
    gather_keys(item, keys)
  end
  return keys
end

---@param text string
---@return integer? place of an object, or a list of them, that starts a line, perhaps under a title
local function find_object(text)
  local place = ("\n" .. text:sub(1, 4096)):match '\n%s*()%[?%s*%[?%s*{%s*"[^"]*"%s*:'
  return place and place - 1
end

---@type mazekit.Format
local json = {
  extensions = { "json" },
  read_options = { "legend", "layer" },
  any_shape = true,
  terrain = "kept",
}

function json.recognizes(input)
  return find_object(input:text()) ~= nil
end

function json.read(input, options)
  local data = json_text.read(input, find_object(input:text()))
  if type(data) ~= "table" then
    source.refuse(1, "no maze here: expected an object or a list")
  elseif data.format ~= NAME and not (data.version and data.grid and data.shape) then
    return (data.layers and data.tilewidth and read_tiled or read_objects)(input, data, options)
  elseif data.format ~= NAME then
    source.refuse(1, 'expected "format": "%s"', NAME)
  elseif options.legend or options.layer then
    source.refuse(nil, "this is mazekit's own JSON, which takes no legend or layer")
  end
  document.check_version(data.version)
  return document.to_maze(data, function() end)
end

function json.write(maze)
  local data = document.of(maze) --[[@as table]]
  data.format = NAME
  local first, others =
    tables.join(document.FIELDS, { "name", "row", "col", "side", "value" }),
    gather_keys(data.recipe, {})
  for _, key in ipairs(first) do
    others[key] = nil
  end
  return json_text.encode(data, tables.join(first, tables.keys(others)))
end

return json
