-- A game in a maze of any shape, under any rules.
local draw = require "mazekit.render.svg"
local new_presenter = require "mazekit.game.presenter"
local ruleset = require "mazekit.rules.ruleset"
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
    places[index] = mark.hidden and "" or mark.name .. mark.row .. "," .. mark.col
    if not mark.hidden then
      maze:mark(mark.name, mark.row, mark.col, { side = mark.side, value = mark.value })
    end
  end
  if ruleset.of_pieces(game.rules) then
    maze.start = nil -- the player is drawn where it is now
  end
  return maze, table.concat(places, " ")
end

---@param presenter mazekit.Presenter
---@return table[]
local function choices_of(presenter)
  local game, choices = presenter.game, {}
  for index, way in ipairs(ways.from(game.maze, presenter:mover())) do
    local angle = way.dx and math.deg(math.atan(way.dy, way.dx))
    choices[index] =
      { label = way.side, action = "move", side = way.side, angle = angle, open = way.open }
  end
  choices[#choices + 1] = presenter.may_wait
      and { label = "wait", action = "move", side = "wait", open = true }
    or nil
  choices[#choices + 1] = presenter.hand
      and presenter.hand:has_choice()
      and { label = "next piece", action = "pick", open = true }
    or nil
  return choices
end

---@param presenter mazekit.Presenter
---@param event table
---@return string? side
local function side_meant(presenter, event)
  local game, before, mover = presenter.game, presenter:came_from(), presenter:mover()
  local list, way = ways.from(game.maze, mover), nil
  for _, each in ipairs(presenter.hand and not presenter.hand:piece() and list or {}) do
    each.open = true -- for all the pieces, so no one room's walls count
  end
  if event.action == "tap" then
    local row, col = game.maze:room_at(event.x, event.y)
    local x, y = game.maze:center(mover.row, mover.col)
    way = ways.into(list, { row = row, col = col })
    event = { dx = event.x - x, dy = event.y - y, force = event.force }
    event.action = row == mover.row and col == mover.col and "use" or "push"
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
    local action, hand = event.action, presenter.hand
    if action == "look" then
      presenter.message = presenter.question
    elseif event.pick then
      game:move(event.side, false, event.pick)
      assert(hand).id = event.pick.piece
    elseif action == "hint" or action == "undo" or action == "restart" then
      presenter[action](presenter)
    elseif hand and (action == "pick" or action == "use" and hand:has_choice()) then
      hand:pick_next()
    elseif not (hand and action == "tap" and hand:pick_at(game.maze:room_at(event.x, event.y))) then
      presenter:move(side_meant(presenter, event), event.force, "use a power to pass it")
    elseif hand then
      presenter.message = nil
    end
    local x, y = game.maze:center(presenter:mover().row, presenter:mover().col)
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
      state = not hand and game.state and spell(game.state) or nil,
      bounds = bounds,
      walker = (not hand or hand:piece()) and { x, y } or nil,
      is_cursor = hand and presenter:mover()["kind"] ~= "player",
      trail = table.concat(dots, "", 1, hand and 0 or game.steps),
      choices = choices_of(presenter),
      has_powers = game.powers > 0,
    })
    return view, picture
  end
end
