-- The parts of a file's name. On Windows either kind of slash ends a folder.
local core = require "mazekit.core"

local FOLDER_AND_BASE = ("^(.*[%s])(.*)$"):format(core.folder_separators)

---@class mazekit.file_names
local file_names = {}

---@param file string
---@return string folder with its last slash, or ""
---@return string base
function file_names.split(file)
  local folder, base = file:match(FOLDER_AND_BASE)
  return folder or "", base or file
end

---@param file string
---@return string base
function file_names.base(file)
  return (select(2, file_names.split(file)))
end

---@param file string
---@return string? extension in lower case, without its dot
function file_names.extension(file)
  local extension = file_names.base(file):match ".%.(%w+)$"
  return extension and extension:lower()
end

return file_names
