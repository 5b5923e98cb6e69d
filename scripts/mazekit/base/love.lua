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
else -- it may have been shipped beside the archive
  package.cpath = files.getSourceBaseDirectory()
    .. "/?"
    .. name:match "%..*"
    .. ";"
    .. package.cpath
end
