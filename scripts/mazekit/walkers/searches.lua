-- The searches that a walker shares with a maze. Each runs on the walker's map, with its options.
local check = require "mazekit.base.check"
local core = require "mazekit.core"
local ends = require "mazekit.maze.ends"
local rule_names = require "mazekit.rules.names"
local rule_searches = require "mazekit.rules.searches"
local ruleset = require "mazekit.rules.ruleset"
local tables = require "mazekit.base.tables"

local unpack = rawget(table, "unpack") or rawget(_G, "unpack")

-- A diagonal needs an open way round its corner, so it changes nothing about what can be reached.
local DIAGONALS = { "diagonal", "cut_corners", "diagonal_cost" }

---@class mazekit.SharedSearch
---@field place integer of its options among its arguments
---@field kind? string in the core's list of options
---@field ignores? string[] options of a walker that have no bearing on it
---@field heeds_locks? boolean
---@field spends_powers? boolean

---@type table<string, mazekit.SharedSearch>
local SEARCHES = {
  path = { place = 5, kind = "path" },
  path_to_goal = { place = 3, kind = "path" },
  solve = { place = 1, kind = "path", heeds_locks = true },
  explore = { place = 1, kind = "explore", heeds_locks = true },
  distances = { place = 3, kind = "field" },
  distances_from = { place = 2, kind = "field" },
  flee_from = { place = 2, kind = "flee" },
  index = { place = 1, kind = "index" },
  best_break = { place = 5, kind = "best_break", ignores = { "powers" }, spends_powers = true },
  rival_path = { place = 5, kind = "budget", spends_powers = true },
  steps_by_powers = { place = 5, kind = "budget", spends_powers = true },
  fewest_powers = { place = 5, ignores = { "powers" }, spends_powers = true },
  parts = { place = 1, ignores = DIAGONALS },
  diameter = { place = 1 },
  bottlenecks = { place = 1 },
}

---An option that says how the walker moves goes to every search, so that one which cannot heed it refuses.
---@param own table the walker's
---@param search_name string
---@param given any
---@return table
local function options_for(own, search_name, given)
  local search = SEARCHES[search_name]
  local options = tables.pick(own, core.options_of.path)
  tables.pick(own, core.options_of[search.kind] or {}, options)
  for _, name in ipairs(search.ignores or {}) do
    options[name] = nil
  end
  given = check.optional(given, "options", "table") or {}
  local heeded = core.options_of[search.kind] or {}
  for _, name in ipairs(tables.keys(options)) do
    local needed = core.search_options[name].needs[1]
    if needed and given[needed] == false then
      options[name] = nil
    elseif options[name] and given[name] == nil and not tables.find(heeded, name) then
      check.fail(("%s cannot heed the walker's option %s"):format(search_name, name))
    end
  end
  options = tables.merge(options, given)
  for name in pairs(own) do -- a search need not know an option that is turned off
    if options[name] == false and not tables.find(heeded, name) then
      options[name] = nil
    end
  end
  return options
end

---Where a path or an exploration begins.
---@param maze mazekit.Maze
---@param search mazekit.SharedSearch
---@param arguments any[]
---@return mazekit.Position? start nil if every room is solid
local function start_of(maze, search, arguments)
  if search.place == 1 then
    return (ends.of(maze))
  end
  return rule_searches.check_room(maze, arguments[1], arguments[2], "from_")
end

---@param walker mazekit.Walker
---@param search mazekit.SharedSearch
---@param arguments any[]
---@param result any
---@return any ... the same, but that a large body is told where it does not fit
local function reword(walker, search, arguments, result, ...)
  if walker.size == 1 or result ~= nil or type((...)) ~= "string" then
    return result, ...
  end
  local from = search.kind == "path" and start_of(walker.maze, search, arguments)
  if from and not walker:fits(from.row, from.col) then
    return nil, (...):gsub(":.*", "") .. ": the walker does not fit at the start"
  end
  return nil, ((...):gsub(": [%a ]+ inside a solid tile.*", ": the walker does not fit there"))
end

---@param class table the walkers' metatable
---@param map_of fun(walker: mazekit.Walker, use: string): mazekit.Maze
---@return table<string, function> methods
return function(class, map_of)
  local methods = {}
  for name, search in pairs(SEARCHES) do
    methods[name] = function(self, ...)
      local arguments = { ... }
      local options =
        options_for(check.self(self, class, "walker").options, name, arguments[search.place])
      arguments[search.place] = options
      local takes_rules = search.kind == "path" or search.kind == "explore"
      local rules = takes_rules
        and (options.rules or search.heeds_locks)
        and rule_names.for_maze(self.maze, options.rules)
      if self.size > 1 and (rules or name == "explore") then
        check.fail "a body of size 2 or more cannot heed rules or locks: rules = false ignores locks"
      elseif self.size > 1 and search.spends_powers then
        check.bad(self.size, "size", ("1 for %s, since a large body has no powers"):format(name))
      end
      local map = map_of(self, rules and "rules" or "ground")
      if rules then -- they begin from the whole maze, since the map lacks the marks in its rock
        local from = start_of(self.maze, search, arguments)
        options.rules = rules
        options.state = options.state or from and ruleset.first_state(rules, self.maze, from)
      end
      local method = map[name]
      if rules or not check.is_bound(method) then -- such an error already names its line
        return reword(self, search, arguments, method(map, unpack(arguments, 1, search.place)))
      end
      return reword(
        self,
        search,
        arguments,
        check.forward_all(method, map, unpack(arguments, 1, search.place))
      )
    end
  end
  return methods
end
