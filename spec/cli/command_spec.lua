local expect = require "spec.support.expect"
local json = require "dkjson"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"

local function json_of(arguments, input)
  return json.decode((shell.mazekit(arguments .. " --json", input)))
end

describe("the command", function()
  it("shows its version, and examples in every help", function()
    assert.equal("mazekit " .. mazekit.version .. "\n", (shell.mazekit "--version"))
    for _, subcommand in ipairs {
      "",
      "generate",
      "solve",
      "info",
      "render",
      "mazer",
      "puzzle",
      "book",
      "play",
      "run",
    } do
      expect.contains(
        "Examples:\n   mazekit " .. subcommand,
        shell.mazekit(subcommand .. " --help")
      )
    end
  end)

  for arguments, cause in pairs {
    [""] = "a command is required",
    ["generate --rose 3"] = "unknown option '--rose'",
    ["generate --rows many"] = 'bad --rows: expected a number, got "many"',
    ["generate --rows -3"] = "bad rows: expected a whole number from 1",
    ["generate --rows 99999 --cols 99999"] = "past the limit of 2^28",
    ["generate --count 2 -o -"] = "--count with -o writes numbered files",
    ["generate --animate -o x.png"] = "--animate writes a GIF",
    ["generate --locks 1 --count 1 -o x.txt"] = "hash cannot hold locks",
    ["solve mazes/sample.txt --legend k"] = "bad --legend: expected CHARACTER=ROLE",
    ["generate --place north,up"] = "bad place.goal",
    ["generate --word A --mask mazes/heart.mask"] = "either --word or --mask",
    ["render mazes/sample.txt --fill 9,9=#f00 --format svg"] = "bad --fill: (9, 9) is not a room",
    ["book -o book.svg"] = "expected a .pdf file",
    ["book --kinds hex,cube -o book.pdf"] = "bad kind",
    ["solve mazes/sample.txt --json -o none/x.svg"] = "No such file",
    ["mazer --json -o none/x.svg"] = "No such file",
    ["generate > /dev/full"] = "No space left on device",
    ["solve none.txt"] = "none.txt: No such file",
    ["solve mazes/sample.txt --to 5,0"] = "bad --to: (5, 0) is not a room of this 5 x 5 maze",
    ["solve mazes/sample.txt --from 1"] = "expected ROW,COL",
    ["mazer --row 5"] = "bad row",
    ["mazer mazes/mazer-sample.txt --seed 1"] = "for a random board",
    ["run none.lua"] = "cannot open none.lua",
  } do
    local tag = arguments:find "/dev/" and " #posix" or ""
    it("exits 2 with one line for: " .. arguments .. tag, function()
      local output, message, code =
        shell.mazekit(arguments .. (arguments:find ">" and " --seed 1" or ""))
      assert.same({ "", 2 }, { output, code })
      assert.matches("^mazekit: [^\n]+\n$", message)
      assert.not_matches("%.lua:%d", message)
      expect.contains(cause, message)
    end)
  end

  it("uses color only on a terminal, and not with NO_COLOR #posix", function()
    local solve = shell.MAZEKIT .. " solve mazes/sample.txt"
    expect.contains("\27[", shell.on_terminal("env -u NO_COLOR " .. solve))
    local plain = shell.on_terminal("NO_COLOR=1 " .. solve)
    expect.contains("┌───", plain)
    assert.not_matches("\27", plain .. shell.run(solve))
  end)

  it("stops a long search at Ctrl-C #posix", function()
    local script = [[
      local maze = require("mazekit").new(2, 300000)
      for col = 0, maze.cols - 2 do
        maze:set_wall(0, col, "east", false)
        maze:set_wall(1, col, "east", false)
      end
      maze:set_wall(0, 0, "south", false)
      maze:set_wall(0, maze.cols - 1, "south", false)
      io.popen "sleep 0.2; kill -INT $PPID"
      maze:diameter() -- of a ring, which takes hours
    ]]
    local _, message, code = shell.run("timeout 60 " .. shell.MAZEKIT .. " run -", script)
    assert.same({ "mazekit: interrupted\n", 130 }, { message, code })
  end)

  describe("generate", function()
    it("prints the library's maze", function()
      local maze =
        mazekit.generate { rows = 4, cols = 6, algorithm = "kruskal", seed = 5, braid = 1 }
      local arguments = "generate --rows 4 --cols 6 --algorithm kruskal --seed 5 --braid 1"
      assert.same({ tostring(maze) .. "\n", "", 0 }, { shell.mazekit(arguments) })
      assert.equal(maze:solve().steps, json_of(arguments .. " --solve").steps)
    end)

    it("passes on every design option", function()
      local maze = mazekit.generate {
        rows = 10,
        cols = 19,
        seed = 1,
        algorithm = "growing_tree",
        policy = { newest = 3, random = 1 },
        bias = 0.7,
        halls = { { row = 1, col = 2, rows = 3, cols = 4 } },
        loops = 2,
        place = 20,
        trim = 1,
        where = { turns = { min = 12 }, perfect = false },
      }
      local arguments =
        "generate --seed 1 --algorithm growing_tree --policy newest=3,random=1 --bias 0.7 --hall 1,2,3,4"
      arguments = arguments
        .. " --loops 2 --place 20 --trim 1 --where turns=12.. --where perfect=false"
      assert.equal(tostring(maze) .. "\n", (shell.mazekit(arguments)))
      assert.equal(3, json_of("generate --route - --solve", "S**\n..G").steps)
    end)

    it("writes a line for each of many seeds, which ranges can split #posix", function()
      local all = shell.lines(shell.MAZEKIT .. " generate --seed 10 --count 5")
      assert.same({ all[4], all[5] }, shell.lines(shell.MAZEKIT .. " generate --seed 13 --count 2"))
      local last, maze = json.decode(all[5]), mazekit.generate { rows = 10, cols = 19, seed = 14 }
      assert.same({ 14, tostring(maze), maze:analyze() }, { last.seed, last.text, last.analysis })
    end)

    it("shows progress on a terminal #posix", function()
      local command = "exec " .. shell.MAZEKIT .. " generate --count 99999999 >/dev/null"
      assert.matches("%d+ of 99999999", shell.converse(command, " of 99999999", "printf '\\3'"))
    end)

    it("exits 1 when no maze fits", function()
      local _, message, code = shell.mazekit "generate --seed 1 --where solution=2 --tries 5"
      assert.same(
        { "mazekit: seed 1: no such maze in 5 tries: none fits `where`\n", 1 },
        { message, code }
      )
    end)

    it("draws other shapes as pictures, and never on a terminal #posix", function()
      local output, message =
        shell.mazekit "generate --shape polar --rows 3 --seed 1 --solve --format svg"
      assert.matches("^<svg.*</svg>\n$", output)
      expect.contains("steps from (0, 0) to (2, 11)", message)
      expect.contains(
        "add -o maze.svg",
        shell.on_terminal(shell.MAZEKIT .. " generate --shape hex")
      )
    end)

    it("prints a drawn seed, and any seed in full", function()
      local output, message = shell.mazekit "generate --solve"
      assert.equal(output, (shell.mazekit("generate --solve " .. message:match "%-%-seed %d+")))
      expect.contains(
        '"seed":9007199254740991,',
        shell.mazekit "generate --seed 9007199254740991 --json"
      )
    end)
  end)

  describe("solve", function()
    it("draws the path from the first room to the last", function()
      local expected = samples.SOLVED .. "\n8 steps from (0, 0) to (4, 4)\n"
      assert.same({ expected, "", 0 }, { shell.mazekit("solve -", samples.MAZE) })
    end)

    it("prefers markers, and then border gaps", function()
      assert.equal(1, json_of("solve -", "# #######\n#G   S G#\n####### #").steps)
      assert.equal(1, json_of("solve -", "### #####\n#       #\n##### ###").steps)
    end)

    it("breaks walls and counts rooms", function()
      local result = json_of "solve mazes/sample.txt --from 0,0 --to 4,1 --powers 2"
      assert.same({ 5, 2, 6 }, { result.steps, #result.breaks, #result.path })
      assert.same(
        { 1, 1, 2, 1, 2, 4, 5, 5, 3, 1 },
        json_of("solve mazes/sample.txt --counts").counts
      )
      expect.contains(
        "steps  rooms\n    0      1\n",
        shell.mazekit "solve mazes/sample.txt --counts"
      )
    end)

    it("exits 1 when there is no path", function()
      local output, message, code = shell.mazekit("solve - --json", "#####\n# # #\n#####")
      expect.contains('"steps":null', output)
      assert.same({ "mazekit: no path from (0, 0) to (0, 1)\n", 1 }, { message, code })
    end)
  end)

  describe("info", function()
    it("finds the diameter of a maze with loops only on request", function()
      local loop = "#####\n#   #\n# # #\n#   #\n#####"
      assert.matches("perfect +yes\n.*diameter +11\n", (shell.mazekit "info mazes/sample.txt"))
      assert.is_nil(json_of("info -", loop).diameter)
      assert.equal(2, json_of("info - --diameter", loop).diameter)
    end)
  end)

  describe("mazer", function()
    it("plays every row", function()
      local output = shell.mazekit "mazer mazes/mazer-sample.txt"
      expect.contains("row 4 loses on turn 7, off the bottom", output)
      expect.contains("winning rows: 0, 2", output)
      assert.equal("blocked", json_of("mazer - --row 3", samples.BOARD).players[1].reason)
    end)

    it("takes rules from a file", function()
      shell.in_folder(function(folder)
        local rules = shell.write(
          folder .. "/rules.lua",
          "return { obstacles = { { symbol = 'o', odds = 1 } } }"
        )
        assert.equal(
          ("o.o.o\n"):rep(3),
          (shell.mazekit("mazer --rows 3 --cols 5 --board --rules " .. rules))
        )
      end)
    end)
  end)

  describe("run", function()
    it("passes the script its arguments, options too", function()
      assert.equal(
        "--help\t-1\t-1\n",
        (shell.mazekit("run - --help -1", "print(arg[1], arg[2], select(2, ...))"))
      )
    end)

    it("tells an interruption from an error that only sounds like one #posix", function()
      assert.same(
        { "", "mazekit: stdin:1: interrupted\n", 2 },
        { shell.mazekit("run -", "error 'interrupted'") }
      )
      local spin = "io.popen 'sleep 0.1; kill -INT $PPID' while true do math.floor(1) end"
      local jit_off = "local jit = rawget(_G, 'jit') if jit then jit.off() end "
      assert.same(
        { "", "mazekit: interrupted\n", 130 },
        { shell.mazekit("run -", jit_off .. spin) }
      )
    end)

    it("reports an error at the script's own line", function()
      local _, message, code = shell.mazekit("run -", "\nlocal maze = require('mazekit').new(0, 1)")
      expect.contains("mazekit: stdin:2: bad rows", message)
      assert.equal(2, code)
    end)
  end)

  it("runs from wherever it is installed, through a link too #posix", function()
    shell.in_folder(function(folder)
      local install =
        "cmake --install %s --prefix %s/a >/dev/null && cd %s && mv a b && ln -s b/bin/mazekit link"
      assert.equal(0, select(3, shell.run(install:format(shell.BUILD, folder, folder))))
      expect.contains("8 steps", shell.run("cd " .. folder .. " && ./link solve -", samples.MAZE))
      assert.same(
        { mazekit.version },
        shell.lines("pkg-config --modversion " .. folder .. "/b/lib/pkgconfig/mazekit.pc")
      )
    end)
  end)
end)
