-- One small maze in each way that people write it. The room mazes are all ROOMS, and the tile mazes
-- all TILES.
local kinds = {}

kinds.ROOMS = "#######\n#   # #\n### # #\n#     #\n#######"
kinds.TILES = "#####\n#S..#\n###.#\n#G..#"

-- Each is the format that it should be found to be in, and the text.
kinds.OF_ROOMS = {
  { "hash", kinds.ROOMS },
  { "hash", "#######\n#R R#R#\n### # #\n#R R R#\n#######" },
  { "plus", "+-+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+-+" },
  { "plus", "+--+--+--+\n|>>>v |  |\n+--+vv+  +\n|   >>>>>|\n+--+--+--+" },
  {
    "plus",
    "+----+----+----+\n|         |    |\n|         |    |\n"
      .. "+----+    +    +\n|              |\n|              |\n+----+----+----+",
  },
  {
    "plus",
    "  +---+---+---+\n2 | 4   3 | 2 |\n  +---+   +   +\n1 |           |\n  +---+---+---+\n    a   b   c",
  },
  {
    "box",
    "┌───────┬───┐\n│       │   │\n├───╴   ╵   │\n│           │\n└───────────┘",
  },
  {
    "box",
    "╔═══╦═╗\n║   ║ ║\n╠══ ║ ║\n║     ║\n╚═════╝",
  },
  {
    "box",
    "╭─────┬──╮\n│     │  │\n├──╴  ╵  │\n│        │\n╰────────╯",
  },
  { "box", "┏━━━┳━┓\n┣━╸ ╹ ┃\n┗━━━━━┛" },
  { "plus", "#---#---#---#\n|       |   |\n#---#   #   #\n|           |\n#---#---#---#" },
  { "plus", ".--.--.--.\n|     |  |\n:--:  :  :\n|        |\n:--:--:--:" },
  { "underscore", " _ _ _\n|_  | |\n|_ _ _|" },
  { "underscore", "_______\n|_  | |\n|_____|" },
  { "underscore", " __ __ __\n|__   |  |\n|__ __ __|" },
}

kinds.OF_TILES = {
  { "tiles", kinds.TILES },
  { "tiles", "# # # # #\n# S . . #\n# # # . #\n# G . . #" },
  { "lua", "maze = [\n [1,1,1,1,1], # top\n [1,2,0,0,1],\n [1,1,1,0,1],\n [1,3,0,0,1],\n]" },
  { "tiles", "#####\n#A  #\n### #\n#B  #" },
  { "tiles", "%%%%%\n%P G%\n%%% %\n%.  %" },
  { "tiles", "█████\n█S  █\n███ █\n█E  █" },
  { "tiles", "XXXXX\nXS..X\nXXX.X\nXF..X" },
  { "tiles", "11111\n12001\n11101\n13001" },
  { "csv", "1,1,1,1,1\n1,S,0,0,1\n1,1,1,0,1\n1,F,0,0,1" },
  { "csv", "1; 1; 1; 1; 1;\n1; 2; 0; 0; 1;\n1; 1; 1; 0; 1;\n1; 3; 0; 0; 1;" },
  { "csv", "1\t1\t1\t1\t1\n1\t2\t0\t0\t1\n1\t1\t1\t0\t1\n1\t3\t0\t0\t1" },
  { "csv", "1.0 1.0 1.0 1.0 1.0\n1.0 2.0 0.0 0.0 1.0\n1.0 1.0 1.0 0.0 1.0\n1.0 3.0 0.0 0.0 1.0" },
  { "csv", ',0,1,2,3,4\n0,1,1,1,1,1\n1,1,"S",0,0,1\n2,1,1,1,0,1\n3,1,"G",0,0,1\n,,,,,' },
  {
    "lua",
    "local map = { -- level 1\n  {1, 1, 1, 1, 1},\n  {1, 2, 0, 0, 1},\n  {1, 1, 1, 0, 1},\n  {1, 3, 0, 0, 1},\n}",
  },
  { "lua", 'return {\n  "#####",\n  "#S  #",\n  "### #",\n  "#G  #",\n}' },
  { "lua", "[[1 1 1 1 1]\n [1 2 0 0 1]\n [1 1 1 0 1]\n [1 3 0 0 1]]" },
}

kinds.NUM = "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 0 1 0\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1"
kinds.MOVING_AI = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nTWO."

return kinds
