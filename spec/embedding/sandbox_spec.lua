local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local shell = require "spec.support.shell"

local TIME, MEMORY = "passed its time limit", "passed its memory limit of 32 MiB"

local RUNAWAYS = {
  { "while true do end", TIME },
  { "while true do pcall(function() while true do end end) end", TIME },
  { "xpcall(function() while true do end end, function() while true do end end)", TIME },
  {
    "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
    TIME,
  },
  {
    "coroutine.wrap(function() local x <close> = setmetatable({}, "
      .. "{ __close = function() while true do end end }) while true do end end)()",
    TIME,
  },
  { "setmetatable({}, { __gc = function() while true do end end })", "__gc is not allowed" },
  {
    "local s = mazekit.solver(mazekit.new(1, 1)) getmetatable(s).__gc = print mazekit.solver(s.maze)",
    "__gc is not allowed",
  },
  { "getmetatable(mazekit.new(1, 1)).__gc = print", "attempt to index a nil value" },
  { "getmetatable('').__index = nil", "attempt to index a nil value" },
  { "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')", TIME },
  { "local _ = ('a'):rep(60):gsub(('a-'):rep(30) .. 'b', '')", TIME },
  { "local _ = ('a'):rep(4e6):find(('a'):rep(1e4) .. 'b', 1, true)", TIME },
  { "while true do string.rep('', 2 ^ 53) end", TIME },
  { "table.move({}, 1, 2 ^ 53, 2)", "range this long" },
  {
    "table.insert(setmetatable({}, { __len = function() return 2 ^ 53 end }), 1, 0)",
    "do not take a __len",
  },
  { "table.concat(setmetatable({}, { __index = type }), '', 1, 2 ^ 53)", "range this long" },
  { "local t = {} while true do pcall(function() t[#t + 1] = ('x'):rep(1e6) end) end", MEMORY },
  { "pcall(mazekit.new, 9000, 9000) return 1", MEMORY },
  { "mazekit.generate { rows = 1, cols = 1e6, algorithm = 'aldous_broder' }", TIME },
  {
    "local m = mazekit.generate { rows = 500, cols = 500 } "
      .. "while true do pcall(m.distances, m, 0, 0, { powers = 40 }) end",
    TIME,
  },
  { "error(setmetatable({}, { __tostring = function() while true do end end }))", "not text" },
  { "io.open 'x'", "global 'io'" },
  { "os.execute 'true'", "global 'os'" },
  { "load 'return 1'", "global 'load'" },
  { "require 'mazekit.core'", 'only "mazekit" can be required' },
  { "assert(mazekit.load 'README.md')", "no files in the sandbox" },
  { "assert(mazekit.new(1, 1):save 'x.txt')", "no files in the sandbox" },
}

describe("the sandbox", function()
  if rawget(_G, "jit") then
    pending "needs Lua 5.4"
    return
  end

  local function run(script, seconds)
    local command = "timeout 60 %s run --sandbox --max-seconds %s --max-megabytes 32 - one"
    return shell.run(command:format(shell.MAZEKIT, seconds), script)
  end

  it("runs an honest script as it would run outside", function()
    local script = [[
      local mazekit = require "mazekit"
      local maze = mazekit.generate { rows = 30, cols = 30, seed = 1, braid = 0.5, mask = "##.\n###" }
      for _, format in ipairs { "hash", "plus", "box", "maze", "csv" } do
        print(mazekit.parse(maze:render { format = format }), ...)
      end
      print(mazekit.puzzles.escape { seed = 1 }, #mazekit.stepper({ rows = 3, cols = 3 }):step(99))
      print(xpcall(error, string.upper, "oops"))
    ]]
    assert.same({ shell.mazekit("run - one", script) }, { run(script, 50) })
  end)

  for _, runaway in ipairs(RUNAWAYS) do
    it("stops: " .. runaway[1], function()
      local _, message, code =
        run("local mazekit = require 'mazekit' " .. runaway[1], runaway[2] == TIME and 0.2 or 50)
      assert.equal(2, code)
      expect.contains(runaway[2], message)
    end)
  end

  it("refuses a compiled chunk", function()
    expect.contains(
      "attempt to load a binary chunk",
      select(2, run(string.dump(function() end), 50))
    )
  end)

  it("matches patterns as Lua does", function()
    local patterns, rng = require "mazekit.sandbox.patterns", mazekit.rng(1)
    -- stylua: ignore
    local ITEMS = {
      "a", "b", ".", "%a", "%d*", "[ab]+", "[^a]?", "a-", ".-", "b*", "(a*)", "(.)", "()", "((b)a?)", "%b()",
      "%f[%a]", "%(", "[%]a]", "$", "(.)%1",
    }
    local function compose(pieces, most)
      local text = ""
      for _ = 1, rng:integer(0, most) do
        text = text .. pieces[rng:integer(1, #pieces)]
      end
      return text
    end
    local function outcomes(library, text, pattern, init)
      local found = {}
      for first, second in library.gmatch(text, pattern) do
        found[#found + 1] = { first, second }
      end
      return {
        found,
        { library.find(text, pattern, init) },
        { library.find(text, pattern, init, true) },
        { library.match(text, pattern, init) },
        { library.gsub(text, pattern, "<%0%1>") },
        { library.gsub(text, pattern, { a = "A" }, 2) },
      }
    end
    patterns.MOST_NATIVE_STEPS = -1
    for _ = 1, 4000 do
      local text, init = compose({ "a", "a", "b", "1", "(", ")", " " }, 8), rng:integer(-3, 4)
      local pattern = (rng:float() < 0.2 and "^" or "") .. compose(ITEMS, 4)
      local ok, expected = pcall(outcomes, string, text, pattern, init)
      if ok then
        assert.same(
          expected,
          outcomes(patterns, text, pattern, init),
          ("%q in %q"):format(pattern, text)
        )
      end
    end
  end)
end)
