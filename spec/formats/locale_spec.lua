-- A game may set any locale. Turkish in ISO 8859-9 has all that can go wrong: a decimal comma,
-- letters and controls above ASCII, an order that ignores spaces, and no "i" for "I".
local mazekit = require "mazekit"
local shell = require "spec.support.shell"

local SCRIPT = [[
  local mazekit = require "mazekit"
  local locale = assert(os.setlocale(...))
  local maze = mazekit.generate {
    rows = 12, cols = 12, seed = 1, braid = 0.5, algorithm = "growing_tree", policy = { newest = 5 / 6 },
    mask = "#\160#\n###",
  }
  maze:mark("Iğne\133", 1, 1):mark("door", 1, 1, "east"):mark("\233", 1, 1, "south"):mark("gap", 0, 0, "north")
  for _, format in ipairs { "maze", "hash", "box", "svg", "tmx", "sti", "csv" } do
    print(maze:render { format = format, title = format == "svg" and "Ş" or nil })
  end
  print(assert(mazekit.parse(maze:render { format = "maze" })):render { format = "maze" })
  print(assert(mazekit.parse(mazekit.generate({ rows = 2, cols = 2, seed = 1, bias = 0.25 }):render {
    format = "json" })):render { format = "json" })
  local puzzle = mazekit.puzzles.repair { seed = 1 }
  print(assert(mazekit.puzzles.parse(puzzle:serialize())):serialize(), puzzle:render { format = "svg" })
  print(assert(mazekit.game.parse(mazekit.game.new(puzzle):serialize())):serialize())
  print(mazekit.parse "1;1;1\n1;0,0;1\n1;1;1")
  print(mazekit.parse "1.0 1.0 1.0\n1.0 0.0 1.0", mazekit.parse("\233\233\233\n#S.G#"))
  print(mazekit.mazer.parse "[NULL, null, NULL, /, null]\n[null, null, null, null, null]\n[|, null, null, null, null]")
  print(pcall(mazekit.new, 1.5, 1))
  print(os.setlocale() == locale and "the host's locale stays")
]]

describe("the locale", function()
  local folder = shell.BUILD .. "/locales"
  local make = "test -d %s/tr || { mkdir -p %s && localedef -i tr_TR -f ISO-8859-9 %s/tr; }"

  if shell.IS_WINDOWS then
    it("changes nothing that is read or written", function()
      local expected = shell.mazekit("run - C", SCRIPT)
      assert.matches("the host's locale stays\n$", expected)
      assert.same({ expected, "", 0 }, { shell.mazekit("run - Turkish", SCRIPT) })
    end)
  elseif select(3, shell.run(make:format(folder, folder, folder))) ~= 0 then
    pending "needs localedef and the sources of locales"
  else
    it("changes nothing that is read or written", function()
      local command = ("LOCPATH=%s %s run - "):format(folder, shell.MAZEKIT)
      local expected = shell.run(command .. "C", SCRIPT)
      assert.matches("the host's locale stays\n$", expected)
      assert.same({ expected, "", 0 }, { shell.run(command .. "tr", SCRIPT) })
    end)
  end

  it("that put decimal commas into a file does not keep it from opening", function()
    local maze = mazekit.generate { rows = 2, cols = 2, seed = 1, braid = 0.5 }
    local text, commas = maze:render({ format = "maze" }):gsub("braid 0%.5", "braid 0,5")
    assert.same({ 1, maze.recipe }, { commas, assert(mazekit.parse(text)).recipe })
    local puzzle = mazekit.puzzles.pick { seed = 1 }
    local opened = assert(mazekit.puzzles.parse((puzzle:serialize():gsub("odds 0%.", "odds 0,"))))
    assert.equal(puzzle:serialize(), opened:serialize())
  end)
end)
