-- Flags for the options of the parts that users define, and the files that define them.
local console = require "mazekit.cli.console"
local literal = require "mazekit.base.text.literal"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

---@class mazekit.extensions
local extensions = {}

---Runs each file that --require names. This comes before parsing, since the files may add flags.
---@param argv string[]
---@return string[] rest of the arguments
---@return string[] files
function extensions.require(argv)
  local rest, files, index = {}, {}, 1
  while argv[index] do
    local word = argv[index]
    local file = word:match "^%-%-require=(.*)$"
    if rest[1] == "run" or tables.find(rest, "--") or not (file or word == "--require") then
      rest[#rest + 1] = word -- a script's own arguments are not ours
    else
      index = index + (file and 0 or 1)
      files[#files + 1] = console.need(file or argv[index], "--require needs a Lua file")
      console.run_script(console.load_script(files[#files]))
    end
    index = index + 1
  end
  return rest, files
end

---@param text string
---@return string|number|boolean
local function value_of(text)
  local value = literal.read(text)
  if value == nil or text:find "," then
    return text
  end
  return value
end

---@param command table
---@param flag string
---@return boolean
local function is_taken(command, flag)
  return (command:get_usage() .. " "):find("[%[ ]" .. flag:gsub("%-", "%%-") .. "[] ]") ~= nil
    or flag == "--help"
    or flag == "--output"
    or flag == "--require"
end

---The flag is --OPTION, or --PART-OPTION if the command has that flag already.
---@param command table
---@param part table
---@param option string
---@param group string
local function add_flag(command, part, option, group)
  local flag = words.flag(option)
  flag = is_taken(command, flag) and words.flag(part.name .. "-" .. option) or flag
  local help = part.help[option]
  local subject = option == part.name and "The pass " .. option or "For " .. part.name
  command
    :option(flag, subject .. (help and ": " .. tostring(help) or "."))
    :target(group .. " " .. option)
    :argname("VALUE")
    :action(function(args, target, text) -- a converter could not give false
      args[target] = value_of(text)
    end)
end

---Comes after the command's own flags.
---@param command table
---@param group string under which `extensions.values` finds them
---@param parts table[]
---@param declared string[] the options that the command has flags for already
---@param field? string the one that lists a part's options, if not `options`
function extensions.declare(command, group, parts, declared, field)
  local done = tables.copy(declared)
  for _, part in ipairs(parts) do
    local own = group == "passes" and { part.name } or {} -- a pass is an option itself
    for _, option in ipairs(tables.join(own, part[field or "options"] or {})) do
      if not tables.find(done, option) and option:find "^%a[%w_]*$" then
        done[#done + 1] = option
        add_flag(command, part, option, group)
      end
    end
  end
end

---@param args table
---@param group string
---@param options table
---@return table options with the values of that group's flags
function extensions.values(args, group, options)
  for key, value in pairs(args) do
    local option = key:match("^" .. group .. " (.*)$")
    if option then
      options[option] = value
    end
  end
  return options
end

return extensions
