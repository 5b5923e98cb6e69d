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

  it("may have any letters in their names, and names longer than 260", function()
    shell.in_folder(function(folder)
      for _, name in ipairs {
        "/лабиринт 迷路 🧀.maze",
        "/" .. ("long"):rep(60) .. ".maze",
      } do
        for seed = 1, 2 do -- the second replaces the first
          local maze = mazekit.generate { rows = 2, cols = 9, seed = seed }
          assert(maze:save(folder .. name))
          assert.equal(tostring(maze), tostring(assert(mazekit.load(folder .. name))))
        end
        assert.equal(1, #shell.list(folder))
        assert(require("mazekit.core").remove_file(folder .. name))
      end
    end)
  end)

  it("go down a pipe byte for byte", function()
    local maze = mazekit.generate { rows = 9, cols = 9, seed = 1 }
    local png = maze:render { format = "png" } -- which begins with CR, LF and Ctrl-Z
    assert.equal(png, (shell.mazekit("render - --format png", tostring(maze))))
    assert.equal(
      tostring(mazekit.parse(png)) .. "\n",
      (shell.mazekit("render - --format hash", png))
    )
  end)

  it("may be devices", function()
    assert.is_true(samples.maze():save(shell.NULL))
    assert.equal("stream", require("mazekit.core").file_kind(shell.NULL))
  end)

  if shell.IS_WINDOWS then
    it("that are in use on Windows stay whole, with nothing left beside them", function()
      shell.in_folder(function(folder)
        local file = shell.write(folder .. "/a.txt", "precious")
        local reader = assert(io.open(file))
        expect.refusal("a.txt: ", samples.maze():save(file))
        reader:close()
        assert.same({ "precious", { "a.txt" } }, { shell.read(file), shell.list(folder) })
      end)
    end)

    it("may be named with backslashes", function()
      shell.in_folder(function(folder)
        assert(require("lfs").mkdir(folder .. "/v1.2"))
        local inner = (folder .. "/v1.2/"):gsub("/", "\\")
        assert(samples.maze():save(inner .. "level.tmx"))
        expect.contains('source="level-tiles.png"', shell.read(inner .. "level.tmx"))
        shell.mazekit("generate --count 1 -o " .. inner .. "pack")
        assert.equal("pack-1", shell.list(inner)[3])
      end)
    end)
  end

  it("are refused at once when past the limit #posix", function()
    shell.in_folder(function(folder)
      shell.run("truncate -s 3G " .. folder .. "/huge")
      expect.refusal("past the limit of 2 GiB", mazekit.load(folder .. "/huge"))
    end)
  end)

  it("keep their mode and their links when replaced #posix", function()
    shell.in_folder(function(folder)
      shell.run(("cd %s; touch a.txt; chmod 600 a.txt; ln -s a.txt b.txt"):format(folder))
      assert(samples.maze():save(folder .. "/b.txt"))
      assert.equal(samples.MAZE .. "\n", shell.read(folder .. "/a.txt"))
      assert.same({ "600" }, shell.lines("stat -c %a " .. folder .. "/a.txt"))
    end)
  end)

  it("are made through a link that leads to none yet #posix", function()
    shell.in_folder(function(folder)
      shell.run("ln -s a.txt " .. folder .. "/b.txt")
      assert(samples.maze():save(folder .. "/b.txt"))
      assert.equal(samples.MAZE .. "\n", shell.read(folder .. "/a.txt"))
    end)
  end)

  it("keep their owner #posix", function()
    shell.in_folder(function(folder)
      local file = shell.write(folder .. "/a.txt", "")
      shell.run("chown 1234:5678 " .. file) -- which only root may do
      local owner = shell.lines("stat -c %u:%g " .. file)
      assert(samples.maze():save(file))
      assert.same(owner, shell.lines("stat -c %u:%g " .. file))
    end)
  end)

  it("that the shell has open are written to where it left off #posix", function()
    local maze = tostring(mazekit.generate { rows = 1, cols = 1, seed = 1 }) .. "\n"
    local generate = shell.MAZEKIT .. " generate --rows 1 --cols 1 --seed 1 --format hash -o "
    for _, command in ipairs {
      "echo old > LOG; RUN /dev/stdout >> LOG; echo new >> LOG",
      "echo old > LOG; RUN /dev/fd/3 3>> LOG; echo new >> LOG",
      "(echo old; RUN /proc/self/fd/1; echo new) > LOG",
      "ln -s /dev/stderr LOG.link; (echo old; RUN LOG.link; echo new) > LOG 2>&1",
      "echo old > LOG; exec 4>> LOG; sh -c 'exec 4>&-; RUN /proc/$PPID/fd/4'; echo new >&4",
    } do
      shell.in_folder(function(folder)
        shell.run((command:gsub("%u%u%u%f[%U]", { RUN = generate, LOG = folder .. "/log" })))
        assert.equal("old\n" .. maze .. "new\n", shell.read(folder .. "/log"), command)
      end)
    end
  end)

  it("are never made up beside a stream #posix", function()
    shell.in_folder(function(folder)
      local run = ("ln -sf /dev/stdout %s/out; %s "):format(folder, shell.MAZEKIT)
      expect.contains("</map>", shell.run(run .. "generate --format tmx -o " .. folder .. "/out"))
      local puzzles = shell.run(run .. "puzzle escape --count 2 --answers -o " .. folder .. "/out")
      assert.same(
        { 4, { "out" } },
        { select(2, puzzles:gsub("S", "")), shell.lines("ls " .. folder) }
      )
    end)
  end)

  it("of the user's are not overwritten by a map's tileset", function()
    shell.in_folder(function(folder)
      local own = shell.write(folder .. "/level-tiles.png", "precious")
      for _ = 1, 2 do
        assert(samples.maze():save(folder .. "/level.tmx"))
      end
      assert.equal("precious", shell.read(own))
      expect.contains('source="level-tiles-2.png"', shell.read(folder .. "/level.tmx"))
      assert(require("lfs").mkdir(folder .. "/other.tmx"))
      expect.refusal("Is a directory", samples.maze():save(folder .. "/other.tmx"))
      assert.same(
        { "level-tiles-2.png", "level-tiles.png", "level.tmx", "other.tmx" },
        shell.list(folder)
      )
    end)
  end)

  it("keep every digit of a recipe", function()
    local options = { rows = 9, cols = 9, algorithm = "growing_tree", braid = 5 / 6, bias = 1e-30 }
    options.policy, options.seed = { newest = 1e300, random = 1e299 / 3 }, 2 ^ 53 - 1
    local maze = mazekit.generate(options)
    for _, format in ipairs { "maze", "json" } do
      local read = assert(mazekit.parse(maze:render { format = format }))
      local recipe = read.recipe
      recipe.seed = read.seed
      assert.same(options, recipe)
    end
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

  it("stay whole when a save fails midway #posix", function()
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

  it("are not begun when a save through a link that leads to none fails #posix", function()
    shell.in_folder(function(folder)
      local command =
        "ln -s a.txt %s/b.txt; trap '' XFSZ; ulimit -f 1; %s generate --rows 99 -o %s/b.txt"
      local _, message = shell.run(command:format(folder, shell.MAZEKIT, folder))
      expect.contains("File too large", message)
      assert.same({ "b.txt" }, shell.lines("ls -A " .. folder))
    end)
  end)

  -- The limit on a file's size raises its signal in mid-write, where SIGTERM would only by luck.
  it("leave nothing behind when a signal ends a save #posix", function()
    shell.in_folder(function(folder)
      local command =
        "ulimit -c 0; ulimit -f 1; env --default-signal=XFSZ %s generate --rows 99 -o %s/a.txt"
      assert.equal(
        128 + 25,
        select(3, shell.run(command:format(shell.MAZEKIT, folder) .. "; exit $?"))
      )
      assert.same({}, shell.lines("ls -A " .. folder))
    end)
  end)
end)
