-- Makes the annotations of the searches' options from the core's list of them.
local core = require "mazekit.core"
local tables = require "mazekit.base.tables"

local function describe(option, kind)
  local text = option.help
  for _, name in ipairs(kind ~= "explore" and option.needs or {}) do -- which has rules of its own
    text = ("%s It needs `%s`."):format(text, name)
  end
  for _, name in ipairs(option.excludes) do
    text = tables.find(core.options_of[kind], name)
        and ("%s It cannot go with `%s`."):format(text, name)
      or text
  end
  return text
end

local lines = { "---@meta", "-- Made by .ci/lint --fix, from the core's option_list.h." }
for _, kind in ipairs(tables.keys(core.options_of)) do
  local class = kind:gsub("_?(%l)(%l*)", function(first, rest)
    return first:upper() .. rest
  end)
  lines[#lines + 1] = ("\n---@class mazekit.%sOptions"):format(class)
  for _, name in ipairs(core.options_of[kind]) do
    local option = core.search_options[name]
    lines[#lines + 1] = ("---@field %s? %s %s"):format(name, option.type, describe(option, kind))
  end
end

return {
  file = "bindings/annotations/search_options.d.lua",
  text = table.concat(lines, "\n") .. "\n",
}
