-- mazekit run
local console = require "mazekit.cli.console"

---@param command table
local function declare(command)
  command:argument("script", "A Lua file; - is standard input.")
  command:argument("args", "Passed to the script, as `arg` and `...`."):args "*"
end

---@param args table
local function run(args)
  local script = console.need(loadfile(args.script ~= "-" and args.script or nil, "t"))
  local folder = args.script:match "^(.*/)" or "./"
  package.path = package.path .. ";" .. folder .. "?.lua;" .. folder .. "?/init.lua"
  args.args[0] = args.script
  rawset(_G, "arg", args.args)
  local ok, failure = pcall(script, table.unpack(args.args))
  console.need(ok, tostring(failure))
end

---@type mazekit.Subcommand
return {
  name = "run",
  summary = 'Run a Lua script that can require "mazekit".',
  examples = { "run scripts/examples/depth_first.lua", "run level.lua --any arguments" },
  declare = declare,
  run = run,
}
