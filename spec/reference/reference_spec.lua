local api = require "spec.support.api"
local page = require "spec.reference.page"
local shell = require "spec.support.shell"
local tables = require "mazekit.base.tables"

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

describe("the reference", function()
  it("is what the annotations give: if not, run .ci/lint --fix", function()
    assert(shell.read "docs/reference.md" == page.text())
  end)

  it("has an entry for every public function, and for no other", function()
    local public, described = {}, {}
    for owner, functions in pairs(api.everything()) do
      for name in pairs(functions) do
        public[owner .. (api.MAKERS[owner] and ":" or ".") .. name] = true
      end
    end
    for _, entry in ipairs(page.entries) do
      described[entry.title] = entry.block.example and true
    end
    assert.same(tables.keys(public), tables.keys(described))
  end)

  it("has examples that use their function, and run", function()
    local script = { PRELUDE:format(shell.lines("pwd")[1]) }
    for _, entry in ipairs(page.entries) do
      local example = entry.block.example
      assert(
        not example or example:find("[.:]" .. entry.title:match "[%w_]+$" .. "%f[^%w_]"),
        entry.title
      )
      script[#script + 1] = example and ("run %q"):format(example)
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
