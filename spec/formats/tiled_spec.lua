local expect = require "spec.support.expect"
local json = require "dkjson"
local mazekit = require "mazekit"
local shell = require "spec.support.shell"
local with_program = require "spec.support.with_program"

local function level()
  local maze = mazekit.generate { mask = "####\n#.##\n####", seed = 1, place = "farthest" }
  return maze
    :mark('a "key" & <b>', 0, 1, { value = "é\n" })
    :mark("start", 0, 2, { value = 2.5 })
    :mark("lit", 2, 2, { value = false })
end

local function assert_is_level(read)
  local tiles = level():to_tiles()
  assert.same({ tostring(tiles), tiles:marks(), {} }, { tostring(read), read:marks(), read.notes })
end

local function tmx(layers, tileset)
  return ('<map width="3" height="2" tilewidth="8" tileheight="8">%s%s</map>'):format(
    tileset or "",
    layers
  )
end

local function layer(name, data)
  return ('<layer name="%s" width="3" height="2"><data encoding="csv">%s</data></layer>'):format(
    name,
    data
  )
end

describe("a Tiled map", function()
  it("of ours reads back, with its marks #optional", function()
    assert_is_level(assert(mazekit.parse(level():render { format = "tmx" })))
  end)

  with_program("tiled", "reads back after Tiled has saved it, as TMX and as JSON", function()
    shell.in_folder(function(folder)
      assert(level():save(folder .. "/a.tmx"))
      for _, name in ipairs { "b.tmx", "b.json" } do
        shell.run(
          ("cd %s; env -u LD_PRELOAD QT_QPA_PLATFORM=offscreen tiled --export-map a.tmx %s"):format(
            folder,
            name
          )
        )
        assert_is_level(assert(mazekit.load(folder .. "/" .. name)))
      end
    end)
  end)

  it("may be in any encoding, with flipped tiles #optional", function()
    for compression, data in pairs {
      [""] = "AQAAAAAAAAABAACAAAAAQAAAAAACAAAA",
      zlib = "eJxjZIAARgaGBiDlAGIzATEACQgAxQ==",
      gzip = "H4sIAAAAAAACA2NkgABGBoYGIOUAYjMBMQAN0H1YGAAAAA==",
      zstd = "KLUv/QRYwQAAAQAAAAAAAAABAACAAAAAQAAAAAACAAAAmBvTmg==",
    } do
      local element =
        '<layer name="Walls" width="3" height="2"><data encoding="base64" compression="%s">\n %s\n</data></layer>'
      assert.equal(
        "#.#\n..#",
        tostring(assert(mazekit.parse(tmx(element:format(compression, data)))))
      )
      local walls = {
        name = "walls",
        width = 3,
        height = 2,
        encoding = "base64",
        compression = compression,
        data = data,
      }
      assert.equal(
        "#.#\n..#",
        tostring(assert(mazekit.parse(json.encode { tilewidth = 8, layers = { walls } })))
      )
      walls.height = 3
      expect.refusal(
        "not of the size that it claims",
        mazekit.parse(json.encode { tilewidth = 8, layers = { walls } })
      )
    end
    local tiles = '<tile gid="4"/><tile/><tile gid="4"/><tile/><tile/><tile gid="4"/>'
    assert.equal(
      "#.#\n..#",
      tostring(
        mazekit.parse(tmx('<layer width="3" height="2"><data>' .. tiles .. "</data></layer>"))
      )
    )
  end)

  it("may be infinite, and in groups #optional", function()
    local chunk = '<chunk x="%d" y="-1" width="2" height="2">%s</chunk>'
    local chunks = '<group><layer name="wall"><data encoding="csv">'
      .. chunk:format(-2, "1,0,0,0")
      .. chunk:format(0, "0,0,0,1")
      .. "</data></layer></group>"
    local objects = '<objectgroup><object class="spawn" x="-8" y="-8"/>'
      .. '<object name="Exit" gid="3" x="0" y="8" width="8" height="8"/></objectgroup>'
    assert.equal("#S..\n..G#", tostring(assert(mazekit.parse(tmx(chunks .. objects)))))
  end)

  it("has its walls found by a property or a name, or else says what it took #optional", function()
    local two = layer("ground", "1,1,2,1,2,2") .. layer("trees", "0,5,0,0,0,0")
    local guessed = mazekit.parse(tmx(two))
    assert.equal(".#.\n...", tostring(guessed))
    expect.contains('"trees" is taken for the walls; --layer', guessed.notes[1])
    assert.equal("##.\n#..", tostring(mazekit.parse(tmx(two), { layer = "ground" })))
    assert.equal("..#\n.##", tostring(mazekit.parse(tmx(two), { legend = { [2] = "solid" } })))
    local tileset = '<tileset firstgid="1"><tile id="1"><properties>'
      .. '<property name="collides" type="bool" value="true"/></properties></tile></tileset>'
    assert.equal("..#\n.##", tostring(mazekit.parse(tmx(two, tileset))))
    expect.refusal("there are ground, trees", mazekit.parse(tmx(two), { layer = "rock" }))
  end)

  it("is refused with the cause #optional", function()
    expect.refusal("line 2: bad XML", mazekit.parse '<map a="1">\n</mop>')
    expect.refusal("a layer has 2 tiles, but its size is 6", mazekit.parse(tmx(layer("a", "1,1"))))
    expect.refusal("the map is hexagonal", mazekit.parse '<map orientation="hexagonal"></map>')
  end)
end)
