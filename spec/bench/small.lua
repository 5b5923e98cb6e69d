-- Short searches, where the cost of a call shows.
local harness = require "harness"
local workloads = require "workloads"

local CALLS = 5000

-- With the same start every time, the processor learns all the textbook's branches.
local STARTS = { { "each room in turn", stride = 37 }, { "the same", stride = 0 } }

local function tiny_maze()
  -- stylua: ignore
  harness.heading("A 16 x 16 backtracker maze, ns a call",
    "call", "start", "mazekit, from Lua", "textbook, from C", "time vs textbook")
  local maze = workloads.maze("backtracker", 16)
  local plain, options = workloads.plain(maze), { into = maze:distances(0, 0) }
  for _, call in ipairs { "distances", "path" } do
    for _, start in ipairs(STARTS) do
      local stride = start.stride
      local function ask()
        for turn = 0, CALLS - 1 do
          local room = turn * stride % 256
          if call == "path" then
            maze:path(room // 16, room % 16, 15, 15)
          else
            maze:distances(room // 16, room % 16, options)
          end
        end
      end
      -- stylua: ignore
      local ours, textbook = harness.race(21, {
        ask,
        function() plain:repeat_search(CALLS, stride, call == "path" and 255 or nil) end,
      })
      -- stylua: ignore
      harness.row(call, start[1], ours * 1e9 / CALLS, textbook * 1e9 / CALLS,
        harness.at_most(2, ours / textbook))
    end
  end
end

local function near_rooms()
  -- stylua: ignore
  harness.heading("A path of 8 steps across open floor, ns a call",
    "powers", "64 x 64", "4096 x 4096", "large vs small")
  local mazes = { workloads.maze("backtracker", 64), workloads.maze("backtracker", 4096) }
  for _, maze in ipairs(mazes) do
    for row = 16, 47 do
      for col = 16, 47 do
        maze:set_wall(row, col, "east", false)
        maze:set_wall(row, col, "south", false)
      end
    end
  end
  for _, powers in ipairs { 0, 2 } do
    local rivals, options = {}, { powers = powers }
    for index, maze in ipairs(mazes) do
      rivals[index] = function()
        for _ = 1, CALLS do
          assert(maze:path(30, 30, 34, 34, options).steps == 8)
        end
      end
    end
    local small, large = harness.race(11, rivals)
    harness.row(powers, small * 1e9 / CALLS, large * 1e9 / CALLS, harness.at_most(2, large / small))
  end
end

return function()
  tiny_maze()
  near_rooms()
end
