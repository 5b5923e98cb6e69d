local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"

describe("files", function()
  it("save and load", function()
    shell.in_folder(function(folder)
      assert.is_true(samples.maze():save(folder .. "/a.txt"))
      assert.equal(samples.MAZE .. "\n", shell.read(folder .. "/a.txt"))
      assert.equal(samples.MAZE, tostring(mazekit.load(folder .. "/a.txt")))
    end)
  end)

  it("are named in every message", function()
    shell.in_folder(function(folder)
      expect.refusal("/none.txt: No such file", mazekit.load(folder .. "/none.txt"))
      expect.refusal(folder .. ": Is a directory", mazekit.load(folder))
      expect.refusal(
        "/bad.txt: line 3: ",
        mazekit.load(shell.write(folder .. "/bad.txt", "###\n# #\n##"))
      )
      expect.refusal("/no/a.txt: No such file", samples.maze():save(folder .. "/no/a.txt"))
    end)
  end)

  it("are refused at once when past the limit", function()
    shell.in_folder(function(folder)
      shell.run("truncate -s 3G " .. folder .. "/huge")
      expect.refusal("past the limit of 2 GiB", mazekit.load(folder .. "/huge"))
    end)
  end)

  it("keep their mode and their links when replaced", function()
    shell.in_folder(function(folder)
      shell.run(("cd %s; touch a.txt; chmod 600 a.txt; ln -s a.txt b.txt"):format(folder))
      assert(samples.maze():save(folder .. "/b.txt"))
      assert.equal(samples.MAZE .. "\n", shell.read(folder .. "/a.txt"))
      assert.same({ "600" }, shell.lines("stat -c %a " .. folder .. "/a.txt"))
    end)
  end)

  it("are made through a link that leads to none yet", function()
    shell.in_folder(function(folder)
      shell.run("ln -s a.txt " .. folder .. "/b.txt")
      assert(samples.maze():save(folder .. "/b.txt"))
      assert.equal(samples.MAZE .. "\n", shell.read(folder .. "/a.txt"))
    end)
  end)

  it("in JSON hold only UTF-8", function()
    local maze = samples.maze():mark("café", 0, 0)
    expect.contains("café", maze:render { format = "json" })
    expect.error(
      "JSON holds only UTF-8",
      maze.render,
      maze:mark("caf\233", 0, 0),
      { format = "json" }
    )
  end)

  it("stay whole when a save fails midway", function()
    shell.in_folder(function(folder)
      local file = shell.write(folder .. "/a.txt", "precious")
      local script = ("print(require('mazekit').new(99, 99):save %q)"):format(file)
      expect.contains(
        "File too large",
        shell.run("trap '' XFSZ; ulimit -f 1; " .. shell.MAZEKIT .. " run -", script)
      )
      assert.equal("precious", shell.read(file))
      assert.same({ "a.txt" }, shell.lines("ls -A " .. folder))
    end)
  end)
end)
