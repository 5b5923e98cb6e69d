-- Every parser, as a fuzzer needs it. `seeds` gives good inputs to start from. `try` takes any
-- bytes, raises if the parser misbehaves, and returns whether they were accepted.
local kinds = require "spec.support.kinds"
local mazekit = require "mazekit"
local read_scenarios = require "mazekit.formats.tilemaps.scenarios"
local registry = require "mazekit.formats.registry"
local samples = require "spec.support.samples"
local shell = require "spec.support.shell"
local source = require "mazekit.base.input.source"

local targets = {}

-- A refusal is one short line, with nothing in it that a terminal would act on.
local function accepted(result, message)
  if not result then
    assert(type(message) == "string" and not message:find "%c" and #message < 400, message)
    assert(not message:find "attempt to %l+ " and not message:find "bad argument #%d", message)
  end
  return result
end

-- For input that is an argument, where the way to refuse is to raise "bad NAME".
local function accepted_argument(action, ...)
  local ok, result = pcall(action, ...)
  assert(
    ok or (result.message or result):find "bad %-*%a" and not tostring(result):find "#%d to '",
    result
  )
  return ok and result
end

local function require_same(what, expected, got)
  assert(expected == got, ("%s changes:\n%s\n%s"):format(what, tostring(expected), tostring(got)))
end

-- Whatever was read can be solved and drawn, and our own formats keep all of it.
local function use_maze(maze)
  if not maze or maze.rows * (maze.cols or maze.rows) > 2000 then
    return maze
  end
  local saved = maze:render { format = "maze" }
  for _, text in ipairs { saved, accepted_argument(maze.render, maze, { format = "json" }) or nil } do
    require_same("the maze", saved, assert(mazekit.parse(text)):render { format = "maze" })
  end
  local rules = nil
  if maze.format == "sokoban" then
    rules = false
  end
  return maze:render { path = maze:solve { powers = 1, rules = rules } }
end

local function designed(shape, rough)
  local options = { rows = 3, cols = shape ~= "polar" and 4 or nil, shape = shape, seed = 1 }
  options.place, options.where = "corners", { loops = { max = 2 } }
  local maze = mazekit.generate(options):mark('a "key"\n', 1, 1)
  maze:set_sealed(1, 1, select(4, maze:neighbors(1, 1)()), true)
  maze:cut(2, 1)
  if rough then
    maze:set_cost(1, 0, 12)
    maze:set_one_way(0, 0, select(4, maze:neighbors(0, 0)()))
  end
  return maze
end

local function drawings()
  local texts = { kinds.NUM, kinds.MOVING_AI, ("\15"):rep(256), "\255\254#\0#\0#\0\n\0#\0S\0#\0" }
  for _, list in ipairs { kinds.OF_ROOMS, kinds.OF_TILES } do
    for _, kind in ipairs(list) do
      texts[#texts + 1] = kind[2]
    end
  end
  local maze = designed "square"
  for _, format in ipairs { "hash", "plus", "box", "tiles", "csv", "lua" } do
    texts[#texts + 1] = "A title\n"
      .. maze:render { format = format, path = maze:solve { powers = 2 } }
  end
  return texts
end

-- The first byte may name a format, so that each reader also meets what it would not claim.
targets.drawing = {
  seeds = drawings,
  try = function(bytes)
    local format = registry.names("read")[(bytes:byte() or 0) - 13]
    local options = { format = format, solid = bytes:byte() == 1 and "B█" or nil }
    return use_maze(accepted(mazekit.parse(next(options) and bytes:sub(2) or bytes, options)))
  end,
}

targets.document = {
  seeds = function()
    local texts = {}
    for _, shape in ipairs { "square", "hex", "triangle", "polar", "tiles" } do
      local maze = shape == "tiles" and designed("square", true):to_tiles()
        or designed(shape, shape ~= "triangle")
      texts[#texts + 1] = maze:render { format = "maze" }
      texts[#texts + 1] = maze:render { format = "json" }
    end
    for _, file in ipairs { "floors.maze", "floors.json", "voronoi.maze", "voronoi.json" } do
      texts[#texts + 1] = shell.read("spec/fixtures/mazes-v2/" .. file)
    end
    return texts
  end,
  try = function(bytes)
    return use_maze(accepted(mazekit.parse(bytes)))
  end,
}

targets.png = {
  seeds = function()
    return { mazekit.new(1, 2):render { format = "png", size = 3, title = "A title" } }
  end,
  try = function(bytes)
    return use_maze(accepted(mazekit.parse(bytes, { format = "png" })))
  end,
}

local function wild(extensions)
  local texts = {}
  for _, name in ipairs(shell.list "spec/fixtures/wild") do
    if (" " .. extensions .. " "):find(" " .. name:match "%w*$" .. " ") then
      texts[#texts + 1] = shell.read("spec/fixtures/wild/" .. name)
    end
  end
  return texts
end

local function any_maze(bytes, options)
  local maze = accepted(mazekit.parse(bytes, options))
  for _, note in ipairs(maze and maze.notes or {}) do
    accepted(nil, note)
  end
  return use_maze(maze)
end

-- One length in four is read with a legend.
targets.text = {
  seeds = function()
    return wild "txt csv ber cub xsb"
  end,
  try = function(bytes)
    local legend =
      { ["a-f"] = "key", ["4-9"] = "cost", [">"] = "east", ["🐭"] = "start", O = "solid" }
    return any_maze(bytes, #bytes % 4 == 0 and { format = "tiles", legend = legend } or nil)
  end,
}

targets.structured = {
  seeds = function()
    local texts = wild "json tmx"
    texts[#texts + 1] = designed("square"):render { format = "tmx" }
    texts[#texts + 1] = '{"tilewidth":8,"tileheight":8,"layers":[{"chunks":'
      .. '[{"x":0,"y":0,"width":3,"height":2,"data":"eJxjZIAARgaGBiDlAGIzATEACQgAxQ=="}],'
      .. '"encoding":"base64","compression":"zlib"},'
      .. '{"objects":[{"name":"k","x":9,"y":1,"properties":[{"name":"value","value":1}]}]}]}'
    texts[#texts + 1] = '[{"x":0,"y":0,"walls":[1,0,1,1]},{"x":1,"y":0,"walls":[1,1,1,0]}]'
    return texts
  end,
  try = any_maze,
}

targets.picture = {
  seeds = function()
    local texts = wild "png jpg gif bmp pbm"
    texts[#texts + 1] = "P4 9 2 \255\128\128\128"
    texts[#texts + 1] = "P6\n# a\n1 2 300 abcdefghijkl"
    texts[#texts + 1] = "BM\0\0\0\0\0\0\0\0>\0\0\0(\0\0\0\4\0\0\0\2\0\0\0\1\0\4\0\2"
      .. ("\0"):rep(27)
      .. "\255\255\255\0\4\1\0\0\0\3\16\16\0\1"
    return texts
  end,
  try = function(bytes)
    any_maze(bytes, { format = "picture" })
    return any_maze(bytes)
  end,
}

targets.scenarios = {
  seeds = function()
    return { "version 1\n0\tmaps/a.map\t3\t2\t0\t1\t2\t0\t2.41421\n", "1 a b.map 9 9 1 2 3 4 6\n" }
  end,
  try = function(bytes)
    return accepted(source.parse(bytes, read_scenarios))
  end,
}

targets.board = {
  seeds = function()
    return {
      samples.BOARD,
      "[[null, null, \\, null, null], [/, null, |, null, null], [null, null, null, null, null]]",
      '    0     1     2     3     4\n0   null  null  "\\\\"  null  null\n'
        .. '1   "/"   null  "|"   null  null\n2   null  null  null  null  null',
    }
  end,
  try = function(bytes)
    local board = accepted(mazekit.mazer.parse(bytes))
    if board then
      require_same("the board", tostring(board), tostring(mazekit.mazer.parse(tostring(board))))
    end
    return board and board:winners()
  end,
}

local function puzzles()
  local made = {}
  for index, kind in ipairs { "escape", "shortcut", "pick", "repair" } do
    local powers = kind ~= "pick" and 1 or nil
    made[index] = assert(mazekit.puzzles[kind] { rows = 4, cols = 5, powers = powers, seed = 1 })
  end
  for _, kind in ipairs { "keys", "jumps", "minotaur" } do
    made[#made + 1] = assert(mazekit.puzzles[kind] { rows = 3, cols = 4, seed = 1, rounds = 20 })
  end
  return made
end

targets.puzzle = {
  seeds = function()
    local texts = puzzles()
    for index, puzzle in ipairs(texts) do
      texts[index] = puzzle:serialize()
    end
    return texts
  end,
  try = function(bytes)
    local puzzle = accepted(mazekit.puzzles.parse(bytes))
    if puzzle then
      local saved = puzzle:serialize()
      require_same("the puzzle", saved, assert(mazekit.puzzles.parse(saved)):serialize())
      assert(puzzle:render { answer = true })
      accepted(mazekit.game.new(puzzle))
    end
    return puzzle
  end,
}

local function take_hint(game)
  local first, second = game:hint()
  if first and game.maze then
    assert(game:move(first, true))
  elseif first then
    assert((second and game.remove or game.send)(game, first, second))
  end
end

targets.game = {
  seeds = function()
    local texts = puzzles()
    for index, puzzle in ipairs(texts) do
      local game = mazekit.game.new(puzzle)
      take_hint(game)
      texts[index] = game:serialize()
    end
    return texts
  end,
  try = function(bytes)
    local game = accepted(mazekit.game.parse(bytes))
    if game then
      local saved = game:serialize()
      require_same("the game", saved, assert(mazekit.game.parse(saved)):serialize())
      take_hint(game)
      game:undo()
    end
    return game
  end,
}

targets.sketch = {
  seeds = function()
    return { "S##\n  #\n###", "Title\n\n ██.█\n ████\n", mazekit.rng(1):serialize() }
  end,
  try = function(bytes)
    accepted_argument(mazekit.rng(1).restore, mazekit.rng(1), bytes)
    local masked =
      accepted_argument(mazekit.generate, { rows = 4, cols = 5, mask = bytes, seed = 1 })
    return accepted_argument(mazekit.generate, { rows = 5, cols = 5, route = bytes, seed = 1 })
      or masked
  end,
}

-- The values of `mazekit generate`'s options, a line each.
targets.options = {
  seeds = function()
    return {
      "--algorithm=growing_tree\n--policy=newest=3,random=1\n--bias=0.3\n--seed=7",
      "--hall=1,1,2,2\n--braid=0.5\n--loops=2\n--place=4\n--trim=1\n--shape=square",
      "--where=solution=4..60\n--where=perfect=true\n--place=farthest\n--shape=hex",
    }
  end,
  try = function(bytes)
    local design, parser, words = require "mazekit.cli.recipe_flags", require "argparse"(), {}
    design.declare(parser:add_help(false))
    for word in bytes:gmatch "[^\n]+" do
      words[#words + 1] = word
    end
    local ok, args = parser:pparse(words)
    return ok
      and accepted_argument(function()
        args.rows, args.cols, args.tries, args.mask, args.route = 4, 5, 2, nil, nil
        args.seed = args.seed or 1
        return use_maze(accepted(mazekit.generate(design.options(args))))
      end)
  end,
}

-- The sandbox's matcher against Lua's own: a pattern, a line break, and a text.
targets.pattern = rawget(_G, "jit") == nil
    and {
      seeds = function()
        return { "^(%a+)[^%]x-z]-%f[%d]()(.)%1$\nab 1ab", "%b()%s*[%w_-]?.-$\n(a(b)) c" }
      end,
      try = function(bytes)
        local patterns = require("mazekit.core").patterns
        local pattern, text = bytes:sub(1, 40):match "^([^\n]*)\n?(.*)$"
        local function outcome(library)
          local found = { library.find(text, pattern) }
          return table.concat(found, ",") .. table.concat { library.gsub(text, pattern, "<%0>") }
        end
        if select(2, pattern:gsub("[-*+?]", "")) > 4 then
          return false -- either could take for ever
        end
        local ok, expected = pcall(outcome, string)
        local _, got = pcall(outcome, patterns)
        return ok and (require_same("the match", expected, got) or true)
      end,
    }
  or nil

return targets
