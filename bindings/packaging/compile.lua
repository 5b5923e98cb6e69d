-- Compiles the library into one file, from which the command starts three times as fast.
-- usage: lua compile.lua OUTPUT FOLDER LIST, where LIST holds the files' paths, parted by semicolons.
local output, folder, list = ...

---@param file string
---@return string
local function read(file)
  local handle <close> = assert(io.open(file, "rb"))
  return handle:read "a"
end

local compiled <close> = assert(io.open(output, "wb"))
for path in read(list):gmatch "[^;\r\n]+" do
  local file = path:sub(#folder + 2)
  local name = file:gsub("%.lua$", ""):gsub("/init$", ""):gsub("/", ".")
  local bytecode = string.dump(assert(load(read(path), "@" .. file)))
  assert(compiled:write(string.pack("<zs4", name, bytecode)))
end
