-- Numbered files, for --count with -o, and the answer keys that go with them.
local check = require "mazekit.base.check"
local console = require "mazekit.cli.console"
local core = require "mazekit.core"
local file_names = require "mazekit.base.file_names"
local json = require "mazekit.base.text.json"
local seeds = require "mazekit.base.seeds"

---@class mazekit.packs
local packs = {}

---@param file string
---@param suffix string
---@param extension? string in place of its own
---@return string file with the suffix before its extension, unless it is a stream
function packs.name(file, suffix, extension)
  local folder, base = file_names.split(file)
  local stem, own = base:match "^(.+)(%.[^.]*)$"
  return core.file_kind(file) == "stream" and file
    or folder .. (stem or base) .. suffix .. (extension or own or "")
end

---@param args table
---@return integer first seed
---@return integer count of seeds from it on
function packs.seeds(args)
  console.need(
    not (args.count and args.output == "-"),
    "--count with -o writes numbered files: name one"
  )
  local first = seeds.resolve(args.seed)
  return first,
    check.integer(
      args.count or 1,
      "--count",
      1,
      math.min(core.max_integer - first + 1, core.max_integer)
    )
end

---@param file string as -o gave it
---@param number integer
---@param fields table
---@param key_order string[]
function packs.save_key(file, number, fields, key_order)
  local name = packs.name(file, ("-%d-key"):format(number), ".json")
  console.need(core.write_file(name, json.encode(fields, key_order), "\n"))
end

return packs
