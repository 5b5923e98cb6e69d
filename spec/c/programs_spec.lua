local shell = require "spec.support.shell"

describe("the C API", function()
  local program = shell.BUILD .. "/spec/c/host"
  if select(3, shell.run("test -x " .. program)) ~= 0 then
    pending "is tested by programs that scripts/test builds"
    return
  end

  for name, description in pairs {
    kernels = "gives the plain kernels' answers from every tuned one, at each width of vector",
    kernels_scalar = "gives them too with no vector code",
    rules = "solves, explores and plays under rules that are C callbacks",
    threads = "serves threads that share one maze, or have their own",
    embedding = "passes mazes to and from a game's Lua, and carries on after a runaway script",
  } do
    it(description, function()
      assert.same({ "done\n", "", 0 }, { shell.run(shell.BUILD .. "/spec/c/" .. name) })
    end)
  end

  it("runs the manual's programs", function()
    assert.same(
      { "docs/c.md", "docs/embedding-lua.md" },
      shell.lines "grep -lx '```c' README.md docs/*.md"
    )
    assert.same({ "3 steps\n", "", 0 }, { shell.run(shell.BUILD .. "/spec/c/manual-c") })
    assert.same(
      { "126 rooms\n", "", 0 },
      { shell.run(shell.BUILD .. "/spec/c/manual-embedding-lua") }
    )
  end)

  it("leaves a script's maze as it was whichever allocation or poll fails", function()
    local output, message, code = shell.run(shell.BUILD .. "/spec/c/starved spec/c/starved.lua")
    assert.same({ "", 0 }, { message, code })
    for _, kind in ipairs { "engine", "lua", "poll" } do
      assert.is_true(tonumber(output:match(kind .. "\t(%d+)")) > 20)
    end
  end)

  it("survives each failed allocation and each interruption", function()
    local output, message, code = shell.run(program)
    assert.same({ "", 0 }, { message, code })
    local allocations, interruptions = output:match "survived (%d+) failed allocations and (%d+)"
    assert.is_true(tonumber(allocations) > 20 and tonumber(interruptions) > 5)
  end)
end)
