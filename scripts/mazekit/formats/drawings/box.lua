-- A room maze in box-drawing characters.
local block = require "mazekit.base.input.block"
local box_glyphs = require "mazekit.formats.drawings.box_glyphs"
local core = require "mazekit.core"
local overlay = require "mazekit.formats.drawings.overlay"
local paint = require "mazekit.base.text.ansi"
local read = require "mazekit.formats.drawings.box_reader"
local source = require "mazekit.base.input.source"

local STANDS = { ["#"] = true, ["*"] = true }

---@param lines string[]
---@param y integer
---@param x integer
---@return string
local function corner(lines, y, x)
  local north = y > 1 and STANDS[lines[y - 1]:sub(x, x)] and 1 or 0
  local east = STANDS[lines[y]:sub(x + 1, x + 1)] and 2 or 0
  local south = y < #lines and STANDS[lines[y + 1]:sub(x, x)] and 4 or 0
  local west = x > 1 and STANDS[lines[y]:sub(x - 1, x - 1)] and 8 or 0
  return lines[y]:sub(x, x) == "~" and "░" or box_glyphs.light[north + east + south + west]
end

---What stands for each character of the lattice, in a room and in the two kinds of wall.
---@param color? boolean
---@return table<string, string> room, table<string, string> across, table<string, string> down
local function glyphs(color)
  local dot, star = paint("•", "path", color), paint("*", "harm", color)
  local room = { [" "] = "   ", ["#"] = "███", ["~"] = "░░░", P = " " .. dot .. " " }
  room.S, room.G =
    " " .. paint("S", "marker", color) .. " ", " " .. paint("G", "marker", color) .. " "
  local across = {
    [" "] = "   ",
    ["~"] = "░░░",
    ["#"] = "───",
    P = room.P,
    ["*"] = "─" .. star .. "─",
  }
  return room, across, { [" "] = " ", ["~"] = "░", ["#"] = "│", P = dot, ["*"] = star }
end

---@type mazekit.Format
local box = {}

---A line with an upright stroke in it: one of dashes alone is a title's underline.
function box.claims(line)
  for character in line:gmatch "\226[\148\149]." do
    if (box_glyphs.arms[character] or box_glyphs.rounded[character] or 10) ~= 10 then
      return not block.is_prose(line)
    end
  end
end

function box.read(input)
  local found = block.find(input:lines(), box.claims)
    or source.refuse(1, "no maze here: expected box-drawing characters")
  return read(block.extend(found, input:lines(), function(line)
    return line:gsub("░", ""):find "^%s*$"
  end))
end

function box.write(maze, options)
  local lines = overlay(maze, options.path)
  local room, across, down = glyphs(options.color)
  for _, mark in ipairs(maze:marks()) do
    local y, x = 2 * mark.row + 2, 2 * mark.col + 2
    if not mark.side and lines[y]:find("^[ P]", x) then
      -- In lower case, which no reader takes for a start or a goal.
      local initial = (mark.name:match "^%a" or "?"):lower()
      room[initial] = " " .. paint(initial, "marker", options.color) .. " "
      lines[y] = core.patch(lines[y], { [x] = initial })
    end
  end
  local drawn = {}
  for y, line in ipairs(lines) do
    local cells = {}
    for x = 1, #line do
      if y % 2 == 0 then
        cells[x] = (x % 2 == 0 and room or down)[line:sub(x, x)]
      else
        cells[x] = x % 2 == 0 and across[line:sub(x, x)] or corner(lines, y, x)
      end
    end
    drawn[y] = table.concat(cells)
  end
  return table.concat(drawn, "\n")
end

return box
