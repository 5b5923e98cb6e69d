local shell = require "spec.support.shell"

local function is_built(name)
  local file = io.open(shell.BUILD .. "/spec/c/" .. name .. (shell.IS_WINDOWS and ".exe" or ""))
  return file and file:close()
end

-- The C library ends lines in the system's way.
local function run(name, arguments)
  local output, message, code = shell.program("spec/c/" .. name, arguments)
  return (output:gsub("\r\n", "\n")), message, code
end

describe("the C API", function()
  if not is_built "host" then
    pending "is tested by programs that scripts/test builds"
    return
  end
  local is_luajit = rawget(_G, "jit") ~= nil
  local is_usual = not (is_luajit or shell.IS_WINDOWS)

  for name, description in pairs {
    journal = is_usual and "writes every kind of edit in a journal of bounded length",
    kernels = is_usual
      and "gives the plain kernels' answers from every tuned one, at each width of vector",
    kernels_scalar = is_usual and "gives them too with no vector code",
    walkers = "leaves a live field right or plainly stale after any failure",
    rules = "solves, explores and plays under rules that are C callbacks",
    pieces = "solves for pieces under rules in C, and survives each failed allocation",
    threads = not shell.IS_WINDOWS and "serves threads that share one maze, or have their own",
    embedding = not is_luajit
      and "passes mazes to and from a game's Lua, and carries on after a runaway script",
    buffers = "gives tiles, walls and distances as flat arrays",
  } do
    if description then
      it(description, function()
        assert.same({ "done\n", "", 0 }, { run(name) })
      end)
    end
  end

  it("generates, loads and saves in one call", function()
    shell.in_folder(function(folder)
      assert.same({ "done\n", "", 0 }, { run("one_call", folder) })
    end)
  end)

  it("runs the manual's programs", function()
    local pages = {}
    for _, page in ipairs(shell.list "docs") do
      pages[#pages + 1] = shell.read("docs/" .. page):find "\n```c\n" and page
    end
    assert.same({ "c.md", "embedding-c.md", "embedding-lua.md" }, pages)
    assert.same({ "3 steps\n", "", 0 }, { run "manual-c" })
    assert.same({ "126 rooms\n", "", 0 }, { run "manual-embedding-lua" })
    local recipe = { rows = 3, cols = 12, algorithm = "wilson", seed = 42, place = "corners" }
    local drawing = tostring(require("mazekit").generate(recipe)) .. "\n"
    assert.same({ drawing, "", 0 }, { run "manual-embedding-c" })
    assert.same({ drawing, "", 0 }, { run "plugin" })
  end)

  if not is_luajit then
    it("leaves a script's maze as it was whichever allocation or poll fails", function()
      local output, message, code = run("starved", "spec/c/starved.lua")
      assert.same({ "", 0 }, { message, code })
      for _, kind in ipairs { "engine", "lua", "poll" } do
        assert.is_true(tonumber(output:match(kind .. "\t(%d+)")) > 20)
      end
    end)
  end

  it("survives each failed allocation and each interruption", function()
    local output, message, code = run "host"
    assert.same({ "", 0 }, { message, code })
    local allocations, interruptions = output:match "survived (%d+) failed allocations and (%d+)"
    assert.is_true(tonumber(allocations) > 20 and tonumber(interruptions) > 5)
  end)
end)
