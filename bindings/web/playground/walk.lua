-- A game in a maze of any shape, under any rules.
local draw = require "mazekit.render.svg"
local new_presenter = require "mazekit.game.presenter"
local tables = require "mazekit.base.tables"
local view_of = require "playground.game_view"
local ways = require "playground.ways"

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

---@param presenter mazekit.Presenter
---@return table[]
local function choices_of(presenter)
  local game, choices = presenter.game, {}
  for index, way in ipairs(ways.from(game.maze, game)) do
    local angle = way.dx and math.deg(math.atan(way.dy, way.dx))
    choices[index] =
      { label = way.side, action = "move", side = way.side, angle = angle, open = way.open }
  end
  choices[#choices + 1] = presenter.may_wait
      and { label = "wait", action = "move", side = "wait", open = true }
    or nil
  return choices
end

---@param presenter mazekit.Presenter
---@param event table
---@return string? side
local function side_meant(presenter, event)
  local game, before = presenter.game, presenter:came_from()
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
  return way and way.side or event.action == "use" and presenter.may_wait and "wait" or event.side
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

---@param subject playground.Subject
---@param game any
---@return playground.Activity
return function(subject, game)
  local presenter = new_presenter(game, subject:question())
  local dots, drawn, bounds, legend = {}, nil, nil, nil -- a dot for each move

  return function(event)
    local action = event.action
    if action == "look" then
      presenter.message = presenter.question
    elseif action == "hint" or action == "undo" or action == "restart" then
      presenter[action](presenter)
    else
      presenter:move(side_meant(presenter, event), event.force, "use a power to pass it")
    end
    local x, y = game.maze:center(game.row, game.col)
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
    local view = view_of(presenter, {
      legend = legend,
      state = game.state and spell(game.state),
      bounds = bounds,
      walker = { x, y },
      trail = table.concat(dots, "", 1, game.steps),
      choices = choices_of(presenter),
      has_powers = game.powers > 0,
    })
    return view, picture
  end
end
