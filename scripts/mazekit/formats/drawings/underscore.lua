-- A room maze with a line for each row: "_" is the wall below a room, and "|" the one beside it.
local block = require "mazekit.base.input.block"
local core = require "mazekit.core"
local places = require "mazekit.base.text.places"
local rooms = require "mazekit.formats.drawings.rooms"
local source = require "mazekit.base.input.source"
local surroundings = require "mazekit.formats.guess.surroundings"

---@param lines mazekit.Block
---@return integer pitch
---@return integer cols
local function measure(lines)
  local longest = math.min(2, #lines)
  for y = 2, #lines do
    longest = #lines[y] > #lines[longest] and y or longest
  end
  local width = #lines[longest]
  -- The first wall that does not stand in every other column tells that rooms are wider.
  local pitch = 2
  for x in places(lines[2] or "", "|") do
    pitch = (x - 1) % pitch ~= 0 and 3 or pitch
  end
  pitch = lines[1]:find "[ .]__[ .]__[ .]" and not lines[1]:find "___" and 3 or pitch
  for y, line in ipairs(lines) do
    local stray = line:find "[^_| .]"
    for x in places(line, "|") do
      stray = stray or ((x - 1) % pitch ~= 0 or y == 1) and x or nil
    end
    if stray then
      local expected = y == 1 and "the top border" or ('"_", or "|" every %d columns'):format(pitch)
      block.refuse_character(lines, y, stray, expected)
    elseif #line > width or (y > 1 and #line < width - pitch) then
      block.refuse_length(lines, y, longest)
    end
  end
  if #lines < 2 or width <= pitch then
    source.refuse(lines.offset + #lines, "the maze has no rooms: is it cut short?")
  end
  return pitch, math.ceil((width - 1) / pitch)
end

---@type mazekit.Format
local underscore = {}

function underscore.claims(line)
  return line:find "^[_| .]+$" and line:find("_", 1, true)
end

underscore.read = surroundings.around(function(input)
  local lines = block.find(input:lines(), function(line)
    return (line:find "|.*[|_]" or line:find "_.*|" or underscore.claims(line))
      and not block.is_prose(line)
  end) or source.refuse(1, 'no maze here: expected "_" and "|"')
  local pitch, cols = measure(lines)
  source.check_size(#lines - 1, cols)
  local walls = { across = {}, down = {} }
  for y, line in ipairs(lines) do
    walls.across[y] = core.translate(core.stride(line, 2, pitch, cols), "_", "# ")
    walls.down[y - 1] = y > 1 and core.translate(core.stride(line, 1, pitch, cols + 1), "|", "# ")
      or nil
  end
  function walls.line_of(row, side)
    return lines.offset + row + (side == "north" and 1 or 2)
  end
  return rooms.assemble(walls, {})
end)

return underscore
