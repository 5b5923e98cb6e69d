local expect = require "spec.support.expect"
local mazer = require("mazekit").mazer
local shell = require "spec.support.shell"

local BOARD = "..\\..\n/.|..\n....."

local FORMS = {
  ["Arrays.deepToString"] = "[[null, null, \\, null, null], [/, null, |, null, null], [null, null, null, null, null]]",
  ["a line for each row"] = "null null \\ null null\n/ null | null null\nnull null null null null\n",
  ["Java source"] = [==[
    String[][] board = new String[][] {
      {null, null, "\\", null, null},
      {"/", null, "|", null, null}, // the second row
      {null, null, null, null, null}
    };]==],
  ["numbered cells"] = [==[
        0     1     2     3     4
    0   null  null  "\\"  null  null
    1   "/"   null  "|"   null  null
    2   null  null  null  null  null]==],
  ["tabs and curly quotes"] = "0:\tnull\tnull\t“\\”\tnull\tnull\n1:\t“/”\tnull\t“|”\tnull\tnull\n2:"
    .. ("\tnull"):rep(5),
  ["a Markdown table"] = [==[
    |   | 0    | 1    | 2    | 3    | 4    |
    |---|------|------|------|------|------|
    | 0 | null | null | "\\" | null | null |
    | 1 | "/"  | null | "|"  | null | null |
    | 2 | null | null | null | null | null |]==],
  ["a ruled table"] = "| . | . | \\ | . | . |\n| / | . | | | . | . |\n| . | . | . | . | . |",
  ["other words for nothing"] = "None None \\ None None\n/ nil | nil nil\nNULL NULL NULL NULL NULL",
  ["spaced symbols"] = ". . \\ . .\n/ . | . .\n. . . . .",
  ["a title, an indent and CRLF"] = "\239\187\191Board 1.\r\n\r\n  ..\\..  \r\n  /.|..\r\n  .....\r\n\r\nGood luck!",
  ["UTF-16"] = "\255\254" .. BOARD:gsub(".", "%0\0"),
}

describe("reading a Mazer board", function()
  for name, text in pairs(FORMS) do
    it("takes " .. name, function()
      assert.equal(BOARD, tostring(assert(mazer.parse(text))))
    end)
  end

  it("allows obstacles side by side", function()
    assert.equal("/", mazer.parse("////|\n.....\n....."):at(0, 1))
  end)

  it("names the line and the cause of a fault", function()
    local row = "null null null null null\n"
    expect.refusal('line 3: unexpected "x" in column 2', mazer.parse ".....\n.....\n.x...")
    expect.refusal("line 2: 4 spaces, but line 1 has 5", mazer.parse ".....\n....\n.....")
    expect.refusal(
      "line 2: the board is 2 x 5, but needs at least 3 rows",
      mazer.parse ".....\n....."
    )
    expect.refusal(
      "line 2: unexpected cell nul:",
      mazer.parse(row .. "null nul null null null\n" .. row)
    )
    expect.refusal(
      "line 2: expected row number 1",
      mazer.parse("0 " .. row .. "2 " .. row .. "3 " .. row)
    )
    expect.refusal('line 4: unexpected "o"', mazer.parse ".....\n.....\n.....\nooooo")
    expect.refusal("no board here", mazer.parse "hello")
  end)

  it("loads what was saved", function()
    shell.in_folder(function(folder)
      assert(mazer.parse(BOARD):save(folder .. "/board.txt"))
      assert.equal(BOARD, tostring(mazer.load(folder .. "/board.txt")))
      expect.refusal("none.txt: No such file", mazer.load(folder .. "/none.txt"))
    end)
  end)
end)
