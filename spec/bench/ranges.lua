-- Merges the output of several runs into tables of each figure's range.
local runs, missed = {}, 0
for index, file in ipairs(arg) do
  runs[index] = {}
  for line in io.lines(file) do
    table.insert(runs[index], line)
  end
  assert(#runs[index] == #runs[1], file .. " has other tables")
end

local function merge_cell(cells)
  local least, most, misses = nil, nil, 0
  for _, cell in ipairs(cells) do
    local figure = cell:match "^[%d.]+"
    if not figure then
      return cell
    end
    least = least and tonumber(least) <= tonumber(figure) and least or figure
    most = most and tonumber(most) >= tonumber(figure) and most or figure
    misses = misses + (cell:find "MISSED" and 1 or 0)
  end
  local rest = cells[1]:match("^[%d.]+(.*)"):gsub("MISSED: ", "")
  missed = missed + math.min(misses, 1)
  local range = (least == most and least or least .. "–" .. most) .. rest
  return misses > 0 and range:gsub("^(.-)( %b())$", "**%1**%2") or range
end

local function cells_of(line)
  local cells = {}
  for cell in (line:sub(2) .. " "):gmatch " (.-) |%f[ ]" do
    cells[#cells + 1] = cell
  end
  return cells
end

for number = 1, #runs[1] - 1 do -- the last line counts one run's misses
  local line = runs[1][number]
  if line:find "^| " then
    local merged = cells_of(line)
    for column in ipairs(merged) do
      local cells = {}
      for index, run in ipairs(runs) do
        cells[index] = cells_of(run[number])[column]
      end
      merged[column] = merge_cell(cells)
    end
    line = "| " .. table.concat(merged, " | ") .. " |"
  end
  print(line)
end
print(("%d targets missed in some run"):format(missed))
os.exit(missed == 0 and 0 or 1)
