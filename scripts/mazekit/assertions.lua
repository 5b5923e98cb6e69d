-- Adds assertions about mazes and boards to luassert, and so to busted. A failure draws its subject.
--
--   assert.is_perfect(maze)               assert.is_solvable_within(maze, steps, { powers = 2 })
--   assert.is_connected(maze)             assert.needs_powers(maze, 3)
--   assert.is_solvable(maze, rules)       assert.has_one_solution(maze, rules)
--   assert.has_no_traps(maze, rules)      assert.has_winners(board, { 0, 2 })
require "mazekit"

local check = require "mazekit.base.check"
local ends = require "mazekit.maze.ends"
local locks = require "mazekit.maze.locks"
local luassert = require "luassert"
local searches = require "mazekit.rules.searches"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

local LARGEST_DRAWN = 10000

---@param subject any a maze or a board
---@param options? table
---@return string
local function draw(subject, options)
  local rooms = subject.rows * (subject.cols or (4 * subject.rows))
  return rooms <= LARGEST_DRAWN and subject:render(options) or "(too large to draw)"
end

---@param name string
---@param class "maze"|"board"
---@param test fun(subject: any, ...): holds: boolean, claim: string, fact: string, drawn_with: table?
local function register(name, class, test)
  luassert:register("assertion", name, function(state, arguments)
    local subject = check.object(arguments[1], class, class)
    local last = arguments[arguments.n]
    local preface = type(last) == "string" and last .. "\n" or "" -- the spec's own message
    local third = type(arguments[3]) ~= "string" and arguments[3] or nil
    local holds, claim, fact, options = test(subject, arguments[2], third)
    if holds ~= state.mod then
      local to = state.mod and "to" or "not to"
      local message = ("Expected the %s %s %s, but %s:\n"):format(class, to, claim, fact)
      state.failure_message = preface .. message .. draw(subject, options)
    end
    return holds
  end)
end

register("perfect", "maze", function(maze)
  local found = maze:analyze { diameter = false }
  return found.perfect,
    "be perfect",
    ("it has %s and %s"):format(words.count(found.parts, "part"), words.count(found.loops, "loop"))
end)

register("connected", "maze", function(maze)
  local parts = maze:analyze({ diameter = false }).parts
  return parts == 1, "be connected", "it has " .. words.count(parts, "part")
end)

register("solvable_within", "maze", function(maze, steps, options)
  local path, message = maze:solve(options)
  local claim = "be solvable within " .. words.count(check.integer(steps, "steps", 0), "step")
  return path ~= nil and path.cost <= steps,
    claim,
    path and (path.cost == path.steps and "it takes " or "it costs ") .. words.number(path.cost)
      or "there is " .. message,
    { path = path }
end)

---@param maze mazekit.Maze
---@return number powers math.huge if none will do
local function fewest_powers(maze)
  if locks.of(maze) then
    local is_solvable = maze:solve { powers = math.huge }
    local fewest = is_solvable and 0 or math.huge
    while is_solvable and not maze:solve { powers = fewest } do
      fewest = fewest + 1
    end
    return fewest
  end
  local fewest, start, goal = math.huge, ends.of(maze)
  for _, to in ipairs(maze.goals[1] and maze.goals or { goal }) do
    fewest =
      math.min(fewest, start and maze:fewest_powers(start.row, start.col, to.row, to.col) or fewest)
  end
  return fewest
end

register("needs_powers", "maze", function(maze, powers)
  local fewest = fewest_powers(maze)
  local fact = fewest < math.huge and "it needs " .. words.integer(fewest)
    or "no powers reach its goal"
  return fewest == powers,
    "need " .. words.count(check.integer(powers, "powers", 0), "power"),
    fact,
    { path = maze:solve { powers = fewest } }
end)

---@param maze mazekit.Maze
---@param rules? mazekit.Rules|false
---@param options? mazekit.PathOptions
---@param scope "one"|"best"|"all"
---@return mazekit.Facts
local function explore(maze, rules, options, scope)
  local all = tables.merge(options)
  if type(rules) ~= "string" then -- else it is the spec's own message
    all.rules = rules
  end
  return assert(searches.explore(maze, all, scope))
end

---@param maze mazekit.Maze
---@param path? mazekit.Path
---@return table options that draw it among the marks
local function among_marks(maze, path)
  return maze.shape == "square" and { format = "box", symbols = true, path = path } or {}
end

register("solvable", "maze", function(maze, rules, options)
  local facts = explore(maze, rules, options, "one")
  local fact = facts.path and "it is won by " .. words.moves(facts.path)
    or "nothing wins in its " .. words.count(facts.states, "state")
  return facts.path ~= nil, "be solvable", fact, among_marks(maze, facts.path)
end)

register("one_solution", "maze", function(maze, rules, options)
  local facts = explore(maze, rules, options, "best")
  local count = facts.solutions < math.huge and words.integer(facts.solutions) or "no end of them"
  return facts.solutions == 1,
    "have one best solution",
    "it has " .. count,
    among_marks(maze, facts.path)
end)

register("no_traps", "maze", function(maze, rules, options)
  local facts = explore(maze, rules, options, "all")
  local fact = "it has " .. words.count(facts.traps, "trap")
  return facts.traps == 0,
    "have no traps",
    facts.trap and ("%s, the first after %s"):format(fact, words.moves(facts.trap)) or fact,
    among_marks(maze, facts.trap)
end)

register("winners", "board", function(board, rows)
  local expected = {}
  for index, row in ipairs(check.type(rows, "winners", "table")) do
    expected[index] = check.integer(row, "winner", 0)
  end
  table.sort(expected)
  local wanted, found = table.concat(expected, ", "), table.concat(board:winners(), ", ")
  return wanted == found,
    ("have the winners { %s }"):format(wanted),
    ("they are { %s }"):format(found),
    { tracks = true }
end)

return luassert
