local shell = require "spec.support.shell"

describe("the C API", function()
  local program = shell.BUILD .. "/spec/c/host"
  if select(3, shell.run("test -x " .. program)) ~= 0 then
    pending "is tested by programs that scripts/test builds"
    return
  end

  it("survives each failed allocation and each interruption", function()
    local output, message, code = shell.run(program)
    assert.same({ "", 0 }, { message, code })
    local allocations, interruptions = output:match "survived (%d+) failed allocations and (%d+)"
    assert.is_true(tonumber(allocations) > 20 and tonumber(interruptions) > 5)
  end)
end)
