-- Too much of something: size, output, time. Each runs the command under a cap on memory and time.
local expect = require "spec.support.expect"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"

-- ASan reserves terabytes of addresses, so there only time is capped.
local CAPPED = (os.getenv "LD_PRELOAD" and "" or "ulimit -v 300000; ")
  .. "timeout 120 "
  .. shell.MAZEKIT

local function from_hex(text)
  return (
    text:gsub("%s", ""):gsub("..", function(pair)
      return string.char(tonumber(pair, 16))
    end)
  )
end

local JPEG = shell.read "spec/fixtures/wild/thin.jpg"
local LAYER =
  '<map ><layer width="16000" height="%d"><data encoding="base64" compression="%s">AAAA</data></layer></map>'

local function resized(name, at, size)
  local bytes = shell.read("spec/fixtures/wild/" .. name)
  return bytes:sub(1, at - 1) .. size .. bytes:sub(at + #size)
end

local function png(header, rest)
  return "\137PNG\r\n\26\n"
    .. from_hex("0000000d 49484452" .. header .. (rest or "00000000 49444154 35af061e"))
end

describe("what is past the limits", function()
  local DOCUMENT = samples.maze():render { format = "maze" }
  -- stylua: ignore
  for _, case in ipairs {
    { "generate --rows 16385 --cols 16384", "past the limit of 2^28" },
    { "generate --rows 1 --cols 268435457", "from 1 to 268435456" },
    { "generate --shape polar --rows 100000", "past the limit of 2^28" },
    { "generate --corridor 1000 --rows 99 --cols 99 --format csv", "past the limit of 2^28" },
    { "generate --size 1000 --rows 99 --cols 99 --format png", "pixels" },
    { "mazer --rows 20000 --cols 20000", "past the limit of 2^28" },
    { "puzzle escape --rows 20000 --cols 20000", "past the limit of 2^28" },
    { "puzzle pick --rows 20000 --cols 20000", "past the limit of 2^28" },
    { "info -", "too small for the size", (DOCUMENT:gsub("s 5", "s 16000")) },
    { "info -", "too small for the size", (DOCUMENT:gsub("square\nrows 5\ncols 5", "polar\nrows 5000")) },
    { "info -", "too small for the size",
      '{"format":"mazekit maze","version":1,"rows":16000,"cols":16000,"grid":[]}' },
    { "info -", "16000", "type octile\nheight 16000\nwidth 16000\nmap\n...\n" },
    { "info -", "2 cells", "0 0 1 1 1 1\n15999 15999 1 1 1 1\n" },
    { "info -", "bad JSON", '{"a":' .. ("["):rep(300000) },
    { "info -", "past the limit of 2^28",
      png "000186a0 000186a0 0100000000 80293665" },
    { "info -", "too short for the size", png "00003e80 00003e80 0100000000 6905e273" },
    { "info -", "too short for the size", "P4 16000 16000 \0" },
    { "info -", "past the limit of 2^28", "P6 99999 99999 255 " },
    { "info -", "too short for the size", resized("tiles.bmp", 19, "\128\62\0\0\128\62") },
    { "info -", "too short for the size", "GIF89a\1\0\1\0\128\0\0\0\0\0\9\9\9,\0\0\0\0\128\62\128\62\0\2\2D\1\0;" },
    { "info -", "too short for the size", resized("thin.jpg", JPEG:find "\255\192" + 5, "\62\128\62\128") },
    { "info - --input-format picture", "past the limit",
      resized("thin.jpg", JPEG:find "\255\192" + 5, "\240\0\240\0") },
    { "info -", "too short for the size", LAYER:format(16000, "zlib") },
    { "info -", "too short for the size", LAYER:format(16000, "zstd") },
    { "info -", "past the limit of 2^28", LAYER:format(99999, "gzip") },
    { "info -", "defines no entities", '<!DOCTYPE map [<!ENTITY a "aaaa">]><map a="&a;"/>' },
    { "info -", "a chunk is longer than the file",
      png("00000001 00000001 0100000000 376ef924", "7fffffff 74455874 00000000") },
  } do
    it("is refused at once: " .. case[1] .. ", " .. case[2], function()
      local output, message, code = shell.run(CAPPED .. " " .. case[1], case[3])
      expect.contains(case[2], message)
      assert.same({ "", 2 }, { output, code })
      assert.matches("^mazekit: [^\n]+\n$", message)
    end)
  end
end)

describe("memory", function()
  if not os.getenv "LD_PRELOAD" then
    it("that runs out is told in one line", function()
      local result = { shell.run(CAPPED .. " generate --rows 16384 --cols 16384") }
      assert.same({ "", "mazekit: not enough memory\n", 2 }, result)
    end)

    it("stays flat while hundreds of large mazes and their results are discarded", function()
      local script = [[
        local mazekit, kept = require "mazekit", {}
        for index = 1, 20000 do kept[index] = {} end -- these make the collector lazy
        for _ = 1, 400 do mazekit.new(500, 1000):distances(0, 0, { max_steps = 1 }) end
        print(#kept)
      ]]
      assert.same({ "20000\n", "", 0 }, { shell.run(CAPPED .. " run -", script) })
    end)
  end
end)

describe("a closed pipe", function()
  local command = CAPPED .. " generate --count 100000 --seed 1 | head -c 1"

  it("ends the command in silence", function()
    assert.same(
      { "{", "", 0 },
      { shell.run("env --default-signal=PIPE sh -c " .. shell.quote(command)) }
    )
  end)

  it("is told in one line where its signal is ignored", function()
    local output, message = shell.run("trap '' PIPE; " .. command)
    assert.equal("{", output)
    assert.matches("^mazekit: standard output: Broken pipe\n$", message)
  end)
end)

describe("a full disk", function()
  it("is told by everything that saves", function()
    local board = mazekit.mazer.parse(samples.BOARD)
    for _, saved in ipairs {
      samples.maze(),
      board,
      mazekit.game.new(board),
      (mazekit.puzzles.pick {}),
    } do
      expect.refusal("/dev/full: No space left on device", saved:save "/dev/full")
    end
  end)

  it("leaves the command's old file whole", function()
    shell.in_folder(function(folder)
      local file = shell.write(folder .. "/a.svg", "precious")
      local _, message, code =
        shell.run("trap '' XFSZ; ulimit -f 1; " .. CAPPED .. " generate -o " .. file)
      assert.same({ "mazekit: " .. file .. ": File too large\n", 2 }, { message, code })
      assert.same(
        { "precious", { "a.svg" } },
        { shell.read(file), shell.lines("ls -A " .. folder) }
      )
    end)
  end)
end)

describe("long work", function()
  -- A random walk along such a strip would take days.
  local ENDLESS = shell.MAZEKIT .. " generate --algorithm aldous_broder --rows 1 --cols 5000000"

  it("stops at Ctrl-C, and shows no progress off a terminal", function()
    -- Progress would show after half a second, and the 14th figure is its time in hundredths.
    local wait = "until [ $(cut -d ' ' -f 14 /proc/$!/stat) -gt 70 ]; do sleep 0.05; done"
    local command = ("%s & %s; kill -INT $!; wait $!"):format(ENDLESS, wait)
    assert.same(
      { "", "mazekit: interrupted\n", 130 },
      { shell.run("timeout 60 sh -c " .. shell.quote(command)) }
    )
  end)

  it("shows its stage and its seconds on a terminal, and clears them", function()
    local screen = shell.converse("stty -echo; exec " .. ENDLESS, "generating, ", "printf '\\3'")
    assert.matches("^\rmazekit: generating, %d s.*\27%[Kmazekit: interrupted\r\n$", screen)
  end)
end)
