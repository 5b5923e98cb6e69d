-- mazekit run
local arguments = require "mazekit.cli.arguments"
local check = require "mazekit.base.check"
local console = require "mazekit.cli.console"

local unpack = table.unpack or rawget(_G, "unpack")

---@param command table
local function declare(command)
  command:flag("--sandbox", "Run it with no files or other modules, and under the limits below.")
  arguments.number(command, "--max-seconds", "In the sandbox. (default: 5)")
  arguments.number(command, "--max-megabytes", "In the sandbox. (default: 64)")
  command:argument("script", "A Lua file; - is standard input.")
  command:argument("args", "Passed to the script, as `arg` and `...`."):args "*"
end

---@param args table
local function run_sandboxed(args)
  console.need(not args.require[1], "--require does not reach into the sandbox")
  local found, runner = pcall(require, "mazekit.runner")
  console.need(found, "the sandbox needs Lua 5.4")
  local bytes = check.integer(args.max_megabytes or 64, "--max-megabytes", 1, 1000000) * 1024 * 1024
  local seconds = args.max_seconds or 5
  console.need(seconds > 0, "bad --max-seconds: expected a number above 0")
  local text = arguments.read_text(args.script)
  console.need(runner(text, args.script, bytes, seconds, unpack(args.args)))
end

---@param args table
local function run(args)
  if args.sandbox then
    return run_sandboxed(args)
  end
  console.need(not (args.max_seconds or args.max_megabytes), "the limits need --sandbox")
  local script = console.load_script(args.script)
  args.args[0] = args.script
  rawset(_G, "arg", args.args)
  console.run_script(script, unpack(args.args))
end

---@type mazekit.Subcommand
return {
  summary = 'Run a Lua script that can require "mazekit".',
  examples = { "run scripts/examples/depth_first.lua", "run --sandbox level.lua --any arguments" },
  declare = declare,
  run = run,
}
