-- Results as text that is the same on every Lua.
local text = {}

function text.values(...)
  local words = {}
  for index = 1, select("#", ...) do
    local value = select(index, ...)
    words[index] = type(value) == "number" and ("%.17g"):format(value) or tostring(value)
  end
  return table.concat(words, " ")
end

function text.maze(maze)
  return maze and maze:render { format = "maze" } or "none"
end

function text.place(at)
  return at and text.values(at.row, at.col, at.side, at.kind) or "none"
end

function text.path(path)
  local words = {}
  for row, col in path and path:rooms() or next, {} do
    words[#words + 1] = ("%d,%d"):format(row, col)
  end
  for _, wall in ipairs(path and path.breaks or {}) do
    words[#words + 1] = text.place(wall)
  end
  return table.concat(words, " ")
end

return text
