local expect = require "spec.support.expect"
local shell = require "spec.support.shell"

local SAYS = {
  animate = "15 more walls are down",
  compare = "| wilson | 29.",
  dungeon = " k ",
  endless = ("#"):rep(61),
  sides = ">counterclockwise<",
  booklet = "<h2>Answers</h2>",
  depth_first = "takes 3 steps.\nThe shortest path takes 1.\nIn a perfect maze it is wrong about 0 ",
  locked_door = "no path from (0, 0) to (2, 8) with 100 powers",
  mazer_rules = "[^]",
}

describe("the example", function()
  for _, file in ipairs(shell.lines "ls scripts/examples/*.lua | grep -v _spec") do
    it(file .. " runs", function()
      local output, message, code = shell.mazekit("run " .. file)
      assert.same({ "", 0 }, { message, code })
      expect.contains(assert(SAYS[file:match "([%w_]+)%.lua$"], "say what it prints"), output)
    end)
  end
end)

describe("the Lua in", function()
  for _, file in ipairs(shell.lines "grep -l '^```lua' README.md docs/*.md") do
    it(file .. " runs", function()
      local blocks = {}
      for code in shell.read(file):gmatch "\n```lua\n(.-)\n```" do
        blocks[#blocks + 1] = code
      end
      shell.in_folder(function(folder)
        local command = ("mazekit=$(realpath %s); cp -r mazes %s; cd %s; $mazekit run -"):format(
          shell.MAZEKIT,
          folder,
          folder
        )
        local _, message, code = shell.run(command, table.concat(blocks, "\n"))
        assert.same({ "", 0 }, { message, code })
      end)
    end)
  end
end)

describe("the gallery", function()
  for command, file in shell.read("mazes/README.md"):gmatch "mazekit ([^\n`]-) > (mazes/[%w.-]+)" do
    it("has " .. file .. " as its command makes it", function()
      assert.equal(shell.read(file), (shell.mazekit(command)))
    end)
  end
end)
