-- Reads the LuaCATS annotations of the library and of the bindings' types.
local shell = require "spec.support.shell"

local annotations = { functions = {}, types = {} }

-- A type ends at a space outside brackets, unless a function's results go on after it.
local function split_type(text)
  local depth = 0
  for at = 1, #text do
    local character = text:sub(at, at)
    depth = depth + (character:find "[({<]" and 1 or character:find "[)}>]" and -1 or 0)
    if character == " " and depth == 0 and not text:find("^[,:]", at - 1) then
      return text:sub(1, at - 1), text:sub(at + 1)
    end
  end
  return text, ""
end

local function member(name, rest)
  local kind, note = split_type(rest)
  return { name = name:gsub("%?$", ""), optional = name:find "%?$", type = kind, note = note }
end

local TAGS = {}

function TAGS.class(block, rest)
  block.name, block.parents = rest:match "^[%w.]+", {}
  for parent in rest:gmatch "[:,] ([%w.]+)" do
    table.insert(block.parents, parent)
  end
end

function TAGS.alias(block, rest)
  block.name, block.alias = rest:match "^(%S+) (.*)$"
end

function TAGS.field(block, rest)
  if not rest:find "^package " and not rest:find "^%[" then
    table.insert(block.members, member(rest:match "^(%S+) (.*)$"))
  end
end

TAGS.param = TAGS.field

TAGS["return"] = function(block, rest)
  local kind, note = split_type(rest)
  local name, more = note:match "^(%S*) ?(.*)$"
  table.insert(block.results, { name = name, type = kind, note = more })
end

local function add_line(block, line)
  local tag, rest = line:match "^@(%a+) ?(.*)$"
  if TAGS[tag] then
    TAGS[tag](block, rest)
  elseif line:find "^Example: " then
    block.example = line:match "`(.*)`$"
  elseif not tag and line ~= "" then
    table.insert(block.text, line)
  end
end

local function close(block, next_line)
  local name = next_line:match "^function ([%w_.:]+)%("
    or next_line:match "^local function ([%w_]+)%("
  local known = annotations.types[block.name]
  if name and block.example then
    assert(not annotations.functions[name], name .. " is described twice")
    annotations.functions[name] = block
  elseif block.name and not (known and (known.members[1] or known.text[1])) then
    annotations.types[block.name] = block
  end
end

for _, file in ipairs(shell.lines "find bindings/annotations scripts/mazekit -name '*.lua' | sort") do
  local block
  for line in (shell.read(file) .. "\n"):gmatch "(.-)\n" do
    if line:find "^%-%-%-" then
      block = block or { text = {}, members = {}, results = {} }
      add_line(block, line:sub(4))
    elseif block then
      close(block, line)
      block = nil
    end
  end
end

return annotations
