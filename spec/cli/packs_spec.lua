local expect = require "spec.support.expect"
local shell = require "spec.support.shell"

describe("a pack of numbered files", function()
  it("made again has no answer to a maze that is gone", function()
    shell.in_folder(function(folder)
      for command, flag in pairs { generate = " --solve", ["puzzle escape"] = " --answers" } do
        local function make(seed, name, more)
          shell.mazekit(
            ("%s --count 1 --seed %d -o %s/%s.txt%s"):format(
              command,
              seed,
              folder,
              name,
              more or ""
            )
          )
        end
        make(1, "again", flag)
        make(7, "again")
        make(7, "fresh", flag)
        assert.equal(
          shell.read(folder .. "/fresh-1-answer.txt"),
          shell.read(folder .. "/again-1-answer.txt")
        )
      end
    end)
  end)

  it("may start at any number", function()
    for command, expected in pairs {
      generate = { "a-0-key.json", "a-0.txt", "a-1-key.json", "a-1.txt" },
      mazer = { "a-0-key.json", "a-0.txt", "a-1-key.json", "a-1.txt" },
      ["puzzle pick"] = { "a-0.txt", "a-1.txt" },
    } do
      shell.in_folder(function(folder)
        shell.mazekit(("%s --count 2 --first 0 --seed 1 -o %s/a.txt"):format(command, folder))
        assert.same(expected, shell.list(folder))
      end)
      expect.contains("--first is for --count", (select(2, shell.mazekit(command .. " --first 3"))))
    end
  end)
end)

describe("an option's value", function()
  it("may begin with a dash, unless it looks like a flag", function()
    local map = "+---+\n|S.G|\n+---+\n"
    expect.contains("2 steps", (shell.mazekit("solve - --input-format tiles --solid '-|+'", map)))
    expect.contains(
      "requires an argument",
      (select(2, shell.mazekit("solve - --solid --json", map)))
    )
  end)
end)
