-- Helps LÖVE to find the native module of a game that is packed as an archive, from which no system
-- can load a library. Elsewhere it does nothing.
local MODULE, FOLDER = "mazekit.core", "mazekit-native"

local files = (rawget(_G, "love") or {}).filesystem
if not files or pcall(require, MODULE) then
  return
end

local name = package.config:find "^/" and "mazekit/core.so" or "mazekit/core.dll"
local packed = files.read(name)
if packed then
  -- LÖVE's own loader looks in the game's save folder, and takes any letters in its name.
  local copy = FOLDER .. "/" .. name
  if files.read(copy) ~= packed then
    files.createDirectory(FOLDER .. "/mazekit")
    local written, message = files.write(copy, packed)
    if not written then
      error(("mazekit cannot unpack %s into the save folder: %s"):format(name, message), 0)
    end
  end
  files.setCRequirePath(FOLDER .. "/??;" .. files.getCRequirePath())
elseif name:find "%.so$" then -- it may have been shipped beside the archive
  package.cpath = files.getSourceBaseDirectory() .. "/?.so;" .. package.cpath
else
  -- LÖVE names folders in UTF-8, which LuaJIT's loader takes for the system's code page. So Windows is
  -- asked directly, and then finds the loaded module by its bare name.
  local ffi, path = require "ffi", (files.getSourceBaseDirectory() .. "/" .. name):gsub("/", "\\")
  ffi.cdef [[
    int MultiByteToWideChar(unsigned, unsigned long, const char *, int, wchar_t *, int);
    void *LoadLibraryW(const wchar_t *name);
  ]]
  local UTF_8, wide = 65001, ffi.new("wchar_t[?]", #path + 1)
  ffi.C.MultiByteToWideChar(UTF_8, 0, path, -1, wide, #path + 1)
  if ffi.C.LoadLibraryW(wide) ~= nil then
    package.preload[MODULE] = package.loadlib("core.dll", "luaopen_mazekit_core")
  end
end
