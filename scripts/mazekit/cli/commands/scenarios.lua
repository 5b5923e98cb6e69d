-- mazekit solve --scenarios
local arguments = require "mazekit.cli.arguments"
local console = require "mazekit.cli.console"
local core = require "mazekit.core"
local file_names = require "mazekit.base.file_names"
local json = require "mazekit.base.text.json"
local read = require "mazekit.formats.tilemaps.scenarios"
local source = require "mazekit.base.input.source"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

-- The arguments that go with scenarios.
-- stylua: ignore
local OWN = tables.join(core.options_of.field, {
  "subcommand", "solve", "require", "file", "input_format", "solid", "cost", "one_way", "scenarios",
  "json",
})

---@param file string of the scenarios
---@param name string of the map, as they give it
---@return string
local function find_map(file, name)
  local folder = file_names.split(file)
  for _, place in ipairs { folder .. name:match "[^/\\]*$", (file:gsub("%.scen$", "")) } do
    if place ~= file and core.file_kind(place) == "file" then
      return place
    end
  end
  return console.need(nil, ("%s: its map, %s, is not beside it: name the file"):format(file, name))
end

---@param args table
---@param maze mazekit.Maze
---@param scenario mazekit.Scenario
---@param first mazekit.Scenario
local function check_fit(args, maze, scenario, first)
  local from, to = scenario.from, scenario.to
  local cause
  if scenario.map ~= first.map then
    cause = "this problem is on another map than the first"
  elseif scenario.rows ~= maze.rows or scenario.cols ~= maze.cols then
    cause = ("expected a %s map, got %s"):format(words.size(scenario), words.size(maze))
  elseif not (maze:has_room(from.row, from.col) and maze:has_room(to.row, to.col)) then
    cause = "an end is off the map"
  end
  if cause then
    console.fail(("%s: line %d: %s"):format(args.scenarios, scenario.line, cause))
  end
end

---@param args table
---@param options mazekit.PathOptions
---@return integer? exit_code
return function(args, options)
  for _, name in ipairs(tables.keys(args)) do
    local is_given = type(args[name]) ~= "table" or next(args[name]) ~= nil
    local flag = words.flag(name)
    console.need(not is_given or tables.find(OWN, name), flag .. " does not go with --scenarios")
  end
  local scenarios = console.need(source.load(args.scenarios, read))
  args.file, options.diagonal = args.file or find_map(args.scenarios, scenarios[1].map), true
  local maze, costs, wrong = arguments.load_maze(args), {}, {}
  console.stage "solving"
  for index, scenario in ipairs(scenarios) do
    check_fit(args, maze, scenario, scenarios[1])
    local from, to = scenario.from, scenario.to
    local path = maze:path(from.row, from.col, to.row, to.col, options)
    costs[index] = path and path.cost or args.json and json.module().null
    if not path or math.abs(path.cost - scenario.length) > scenario.tolerance then
      local found = path and words.number(path.cost) or "no path"
      wrong[#wrong + 1] = ("line %d: %s to %s: %s, but published %s"):format(
        scenario.line,
        words.position(from),
        words.position(to),
        found,
        words.number(scenario.length)
      )
    end
  end
  if args.json then
    local result = { problems = #scenarios, different = #wrong, costs = costs }
    console.print_json(result, { "problems", "different", "costs" })
  else
    local verdict = wrong[1] and #wrong .. " not" or "all"
    local problems = words.count(#scenarios, "problem")
    local summary = ("%s, %s at the published length"):format(problems, verdict)
    console.print(table.concat(tables.join(wrong, { summary }), "\n"))
  end
  return wrong[1] and console.NO_RESULT or nil
end
