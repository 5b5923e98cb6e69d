-- A game in a maze of any shape, under any rules.
local core = require "mazekit.core"
local draw = require "mazekit.render.svg"
local ruleset = require "mazekit.rules.ruleset"
local tables = require "mazekit.base.tables"
local take_back = require "playground.take_back"
local ways = require "playground.ways"
local words = require "mazekit.base.words"

---@param game any
---@return mazekit.Maze maze with its marks where the rules show them now
---@return string signature which changes when its picture does
local function maze_shown(game)
  if not game.rules then
    return game.maze, tostring(game.powers) -- a power may leave a hole
  end
  local maze, places = game.maze:copy(), {}
  for _, mark in ipairs(maze:marks()) do
    maze:unmark(mark.name, mark.row, mark.col, mark.side)
  end
  for index, mark in ipairs(game:marks()) do
    places[index] = mark.hidden and "" or mark.row .. "," .. mark.col
    if not mark.hidden then
      maze:mark(mark.name, mark.row, mark.col, { side = mark.side, value = mark.value })
    end
  end
  return maze, table.concat(places, " ")
end

---@param game any
---@return boolean
local function may_wait(game)
  return game.rules ~= nil and ruleset.all(game.rules, "waits")[1] ~= nil
end

---@param game any
---@return table[]
local function choices_of(game)
  local choices = {}
  for index, way in ipairs(ways.from(game.maze, game)) do
    local angle = way.dx and math.deg(math.atan(way.dy, way.dx))
    choices[index] =
      { label = way.side, action = "move", side = way.side, angle = angle, open = way.open }
  end
  choices[#choices + 1] = may_wait(game)
      and { label = "wait", action = "move", side = "wait", open = true }
    or nil
  return choices
end

---@param game any
---@param event table
---@param before? mazekit.Position
---@return string? side
local function side_meant(game, event, before)
  local list, way = ways.from(game.maze, game), nil
  if event.action == "tap" then
    local row, col = game.maze:room_at(event.x, event.y)
    local x, y = game.maze:center(game.row, game.col)
    way = ways.into(list, { row = row, col = col })
    event = { dx = event.x - x, dy = event.y - y, force = event.force }
    event.action = row == game.row and col == game.col and "use" or "push"
  end
  way = way
    or event.action == "push" and ways.pushed(list, event, before)
    or event.action == "use" and ways.link(list, before)
  return way and way.side or event.action == "use" and may_wait(game) and "wait" or event.side
end

---@param game any
---@param event table
---@param before? mazekit.Position
---@return string? news
local function act(game, event, before)
  if event.action == "hint" then
    local side, left = game:hint()
    local advice = side == "wait" and "Wait" or "Go " .. tostring(side)
    return side and ("%s; %s more from here."):format(advice, words.number(left)) or left
  elseif take_back(game, event.action) then
    return nil
  end
  local side = side_meant(game, event, before)
  if not side then
    return "nothing leads that way"
  end
  local _, refusal = game:move(side, event.force)
  return refusal == "a wall"
      and game.powers > 0
      and not game.maze:is_sealed(game.row, game.col, side)
      and "a wall: use a power to pass it"
    or refusal
end

---@param state mazekit.State
---@return string
local function spell(state)
  local fields = {}
  for index, name in ipairs(tables.keys(state)) do
    fields[index] = ("%s = %s"):format(name, state[name])
  end
  return "state: { " .. table.concat(fields, ", ") .. " }"
end

---@param game any
---@return string
local function verdict_of(game)
  local over = game.cost - game.par
  return over == 0 and "You made par!" or ("You won, %s over par."):format(words.number(over))
end

---@param subject playground.Subject
---@param game any
---@return playground.Activity
return function(subject, game)
  local rooms, dots, drawn, bounds, legend = {}, {}, nil, nil, nil -- the first two by move, from 1

  return function(event)
    local news = event.action == "look" and (subject:question() or "Reach the goal.")
      or act(game, event, rooms[game.steps])
    local x, y = game.maze:center(game.row, game.col)
    rooms[game.steps + 1] = { row = game.row, col = game.col }
    for index = #dots + 1, game.steps do -- a saved game's earlier moves leave no trail
      dots[index] = ""
    end
    dots[game.steps + 1] = ("M%.2f %.2fh0"):format(x, y)

    local maze, signature = maze_shown(game)
    local picture
    if signature ~= drawn then
      local scene
      scene, legend = subject:scene({ arrows = false, entrances = false }, maze)
      drawn, bounds, picture = signature, { scene:bounds() }, draw(scene)
    end
    local powers = (subject.settings.powers or 0) > 0 and ", powers " .. game.powers or ""
    local spent = (game.rules or core.has_terrain(game.maze)) and "Cost" or "Steps"
    local view = {
      status = ("%s %s, par %s%s"):format(
        spent,
        words.number(game.cost),
        words.number(game.par),
        powers
      ),
      news = game.won and verdict_of(game) or news,
      won = game.won,
      legend = legend,
      state = game.state and spell(game.state),
      bounds = bounds,
      walker = { x, y },
      trail = table.concat(dots, "", 1, game.steps),
      choices = choices_of(game),
      has_powers = game.powers > 0,
    }
    return view, picture
  end
end
