local api = require "spec.support.api"
local mazekit = require "mazekit"
local page = require "spec.reference.page"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"
local signatures = require "spec.faults.signatures"
local tables = require "mazekit.base.tables"

local unpack = table.unpack or rawget(_G, "unpack")

local PRELUDE = [[
  package.path = %q .. "/?.lua;" .. package.path
  local makers = require("spec.support.api").MAKERS
  local function run(code)
    local given = setmetatable({ mazekit = require "mazekit", print = function() end }, {
      __index = function(known, name)
        known[name] = makers[name] and makers[name]() or _G[name]
        return rawget(known, name)
      end,
    })
    assert(load(code, code, "t", given))()
  end
]]

-- A state lasts only while a rule is being asked, so the examples of its methods are run as one.
local IN_RULE = [[
  local function rule(state, piece, side) %s end
  local rules = mazekit.rules.new { pieces = { player = rule, box = false } }
  mazekit.new(2, 2, { tiles = true }):solve { rules = rules }
]]

local function is_of_state(entry)
  return entry.title:find "^state:" ~= nil
end

-- Asks a function for an option that there is not, and returns those that its error lists.
local function options_taken(title)
  local owner, name = title:match "^(.*)[.:]([%w_]+)$"
  local self = api.MAKERS[owner] and api.MAKERS[owner]()
  local arguments, count, has_options = { self }, self and 1 or 0, false
  for kind, good in signatures[owner][name]:gmatch ":(%a+)%??=?(%S*)" do
    local value = assert(load("local mazekit, samples = ... return " .. good))(mazekit, samples)
    count, has_options = count + 1, has_options or kind == "options"
    arguments[count] = kind == "options" and tables.merge(value or {}, { ["?"] = true }) or value
  end
  local action = api.functions(self or api.modules()[owner], owner)[name]
  local message = has_options and select(2, pcall(action, unpack(arguments, 1, count)))
  return message and assert(message:match '"%?": expected one of (.*)', message)
end

describe("the reference", function()
  it("is what the annotations give: if not, run .ci/lint --fix", function()
    assert(shell.read "docs/reference.md" == page.text())
    local options = require "spec.reference.search_options"
    assert(shell.read(options.file) == options.text)
  end)

  it("has an entry for every public function, and for no other", function()
    local public, described = {}, {}
    for owner, functions in pairs(api.everything()) do
      for name in pairs(functions) do
        local class = owner == "ruled" and "walk" or owner -- a walk under rules is a walk
        public[class .. (api.MAKERS[owner] and ":" or ".") .. name] = true
      end
    end
    for _, entry in ipairs(page.entries) do
      described[entry.title] = entry.block.example and not is_of_state(entry) or nil
    end
    assert.same(tables.keys(public), tables.keys(described))
  end)

  it("shows every option that a function takes #optional", function()
    local sections, missing, checked = {}, {}, 0
    for title, text in page.text():gsub("\n##+ ", "\1"):gmatch "\1([^\n]+)([^\1]*)" do
      sections[title:lower()] = text
    end
    -- An entry shows what it lists itself, and what the classes of options that it links to list.
    local function shown_by(title)
      return (sections[title]:gsub("%[%a*Options%]%(#(%a+)%)", shown_by))
    end
    for _, entry in ipairs(page.entries) do
      local taken = entry.block.example and not is_of_state(entry) and options_taken(entry.title)
        or ""
      for name in taken:gmatch "[%w_]+" do
        checked = checked + 1
        if not shown_by(entry.title:lower()):find("[` ]" .. name .. "[`:]") then
          missing[entry.title] = (missing[entry.title] or "") .. " " .. name
        end
      end
    end
    assert.is_true(checked > 300)
    assert.same({}, missing)
  end)

  it("has examples that use their function, and run", function()
    local script = { PRELUDE:format(shell.lines("pwd")[1]) }
    for _, entry in ipairs(page.entries) do
      local example = entry.block.example
      assert(
        not example or example:find("[.:]" .. entry.title:match "[%w_]+$" .. "%f[^%w_]"),
        entry.title
      )
      script[#script + 1] = example
        and ("run %q"):format(is_of_state(entry) and IN_RULE:format(example) or example)
    end
    shell.in_folder(function(folder)
      local command = "cp -r mazes %s; mazekit=$(realpath %s); cd %s; $mazekit run -"
      local result =
        { shell.run(command:format(folder, shell.MAZEKIT, folder), table.concat(script, "\n")) }
      assert.same({ "", "", 0 }, result)
    end)
  end)
end)

describe("the manual's links", function()
  it("all lead somewhere", function()
    local function anchors(text)
      local found = {}
      for title in text:gmatch "\n#+ ([^\n]+)" do
        found[title:lower():gsub("[^%w _-]", ""):gsub(" ", "-")] = true
      end
      return found
    end
    local broken = {}
    for _, file in ipairs(shell.lines "ls README.md docs/*.md mazes/*.md") do
      for target, anchor in shell.read(file):gmatch "%]%(([^)#]*)#?([^)]*)%)" do
        local name = target == "" and file or (file:match "^.*/" or "") .. target
        local found = io.open(name)
        if
          not (found and found:close() and (anchor == "" or anchors(shell.read(name))[anchor]))
        then
          broken[#broken + 1] = ("%s: %s#%s"):format(file, target, anchor)
        end
      end
    end
    assert.same({}, broken)
  end)
end)
