-- Numbered files, for --count with -o, and the answer keys that go with them.
local arguments = require "mazekit.cli.arguments"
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

---@param command table
function packs.declare(command)
  arguments.number(
    command,
    "--first",
    "With --count and -o, the number of the first file. (default: 1)"
  )
end

---@param command table
function packs.declare_count(command)
  arguments.number(
    command,
    "--count",
    "Make this many, from consecutive seeds: as JSON, or with -o as numbered files with answer keys."
  )
end

---@param args table
function packs.check(args)
  console.need(not args.first or args.count and args.output, "--first is for --count with -o")
  check.integer(args.first or 1, "--first", 0, core.max_rooms)
end

---@param args table
---@param index integer from 1
---@return string suffix of that file's name
function packs.suffix(args, index)
  return args.count and ("-%d"):format((args.first or 1) + index - 1) or ""
end

---Saves an answer if one is wanted, or if an earlier run left one that would now be wrong.
---@param file string as -o gave it
---@param suffix string
---@param is_wanted any
---@param save fun(name: string)
function packs.save_answer(file, suffix, is_wanted, save)
  local name = packs.name(file, suffix .. "-answer")
  if is_wanted or core.file_kind(name) == "file" then
    save(name)
  end
end

---@param args table
---@return integer first seed
---@return integer count of seeds from it on
function packs.seeds(args)
  console.need(
    not (args.count and args.output == "-"),
    "--count with -o writes numbered files: name one"
  )
  packs.check(args)
  local first = seeds.resolve(args.seed)
  local most = math.min(core.max_integer - first + 1, core.max_integer)
  return first, check.integer(args.count or 1, "--count", 1, most)
end

---@param file string as -o gave it
---@param suffix string
---@param fields table
---@param key_order string[]
function packs.save_key(file, suffix, fields, key_order)
  local name = packs.name(file, suffix .. "-key", ".json")
  console.need(core.write_file(name, json.encode(fields, key_order), "\n"))
end

return packs
