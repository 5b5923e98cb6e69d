-- Shows a walk through a maze, with or without rules, and turns keys into its moves.
local core = require "mazekit.core"
local lattice = require "mazekit.maze.lattice"
local links = require "mazekit.maze.links"
local map = require "mazekit.cli.play.map"
local ruleset = require "mazekit.rules.ruleset"
local screen = require "mazekit.cli.play.screen"
local symbols_of = require "mazekit.render.symbols"
local tables = require "mazekit.base.tables"
local words = require "mazekit.base.words"

local VERBS = { walk = "walk through", fly = "fly over", smash = "smash", dynamite = "blow up" }
local ENDS = { "@: you", "S: start", "G: goal" }

-- By the sign that the map shows, which is also the key to press.
local LINKS = { ["<"] = "up", [">"] = "down", o = "link" }
local SIGNS = {
  ["+"] = "+: go straight on",
  ["<"] = "<: key for up",
  [">"] = ">: key for down",
  O = "O: key for a link",
}

-- The text goes beside the maze if it gets this many columns there.
local LEAST_PANEL = 30

---@param game any
---@return boolean
local function counts_costs(game)
  return game.rules ~= nil or (core.has_terrain(game.maze))
end

---@param game any
---@param amount integer
---@return string
local function amount_of(game, amount)
  return counts_costs(game) and words.integer(amount) or words.count(amount, "step")
end

---@param game any
---@return string
local function help_for(game)
  local waits = game.rules and ruleset.all(game.rules, "waits")[1]
  local power = game.powers > 0 and "  space+move " .. VERBS[game.superpower or "walk"] or ""
  return ("arrows/WASD move%s%s  u undo  h hint  r restart  q quit"):format(
    waits and "  . wait" or "",
    waits and power ~= "" and "  space power" or power
  )
end

---@param game any
---@param has_powers boolean
---@return string
local function status_of(game, has_powers)
  local spent = (counts_costs(game) and "cost " or "steps ") .. words.integer(game.cost)
  local powers = has_powers and "   powers " .. words.integer(game.powers) or ""
  return ("%s   par %s%s"):format(spent, words.integer(game.par), powers)
end

---@param game any
---@return string
local function verdict_of(game)
  local over = game.cost - game.par
  return over == 0 and "You made par!" or ("You won, %s over par."):format(amount_of(game, over))
end

---@param game any
---@return string
local function hint_for(game)
  local side, left = game:hint()
  if not side then
    return tostring(left)
  elseif game.rules then
    return ("%s; %s more from here"):format(
      side == "wait" and side or "go " .. side,
      words.integer(left)
    )
  end
  local how = game.maze:has_wall(game.row, game.col, side) and " with a power" or ""
  return ("go %s%s; %s from here"):format(side, how, amount_of(game, left))
end

---Of several links alike, one that does not lead straight back, so that each gets its turn.
---@param game any
---@param name "up"|"down"|"link"
---@param before? mazekit.Position the room that the walker last left
---@return string side
local function link_for(game, name, before)
  local sides, back = {}, 0
  for row, col, _, side in game.maze:neighbors(game.row, game.col) do
    if side:match "^%a+" == name then
      sides[#sides + 1] = side
      back = before and before.row == row and before.col == col and #sides or back
    end
  end
  return sides[back + 1] or sides[1] or name
end

---@param game any a walk of either kind
---@param question? string
---@return mazekit.Screen
return function(game, question)
  local message, armed, view = "", false, {}
  local fixed_marks, help = game.maze:marks(), help_for(game)
  local symbols, legend = symbols_of(fixed_marks)
  local has_costs, has_one_ways = core.has_terrain(game.maze)
  legend[#legend + 1] = has_costs and "number: cost to enter" or nil
  legend[#legend + 1] = has_one_ways and "arrow: one way" or nil
  local explained = {}
  for _, sign in ipairs(links.signs(game.maze)) do
    legend[#legend + 1], explained[sign.character] =
      not explained[sign.character] and SIGNS[sign.character] or nil, true
  end
  local has_powers, verb = game.powers > 0 or not game.rules, VERBS[game.superpower or "walk"]
  question = question or game.rules and game.rules.about or "Reach the goal."

  local function draw(height, width)
    local marks = game.rules and game:marks() or fixed_marks
    for index, mark in ipairs(marks) do
      mark.symbol = symbols[index]
    end
    return map.draw(game, marks, math.max(1, height), width)
  end

  function view.frame(height, width)
    local news = game.won and verdict_of(game) or message
    local _, columns = map.size(game.maze)
    local panel = width - columns - 4
    local beside = panel >= LEAST_PANEL
      and tables.join(words.wrap(question, math.min(panel, 50)), { "" }, ENDS, legend)
    if beside and #beside <= height - 3 then
      local lines, beyond = draw(height - 3, columns)
      for index, text in ipairs(beside) do
        lines[index] = (lines[index] or (" "):rep(columns)) .. "   " .. text:sub(1, panel)
      end
      return screen.add_text(lines, width, status_of(game, has_powers) .. beyond, news, help)
    end
    local below = words.wrap(question .. "\n" .. table.concat(legend, ", "), width - 1)
    if #below == 1 then -- the default puzzle leaves no line to spare, so the two share one
      below, news = {}, news == "" and question or news
    end
    local lines, beyond = draw(height - 3 - math.min(#below, 4), width - 1)
    for index = 1, math.min(#below, 4) do
      screen.add_text(lines, width, below[index])
    end
    local status = status_of(game, has_powers) .. beyond .. "   " .. table.concat(ENDS, "  ")
    return screen.add_text(lines, width, status, news, help)
  end

  local before
  function view.press(key)
    local force = armed
    message, armed = "", key == " " and not armed and game.powers > 0
    local is_side = lattice.MOVES[key] or LINKS[key]
    key = LINKS[key] and link_for(game, LINKS[key], before) or key
    if is_side and not tables.find(game.maze:sides(game.row, game.col), key) then
      message = "nothing leads that way"
    elseif is_side or (key == "." and game.rules) then
      local here = { row = game.row, col = game.col }
      local moved, refusal = game:move(key == "." and "wait" or key, force)
      before = moved and here or before
      local could_break = refusal == "a wall"
        and game.powers > 0
        and not game.maze:is_sealed(game.row, game.col, key)
      message = could_break and ("a wall: press space first to %s it"):format(verb) or refusal or ""
    elseif key == " " then
      message = armed and "which way?" or game.powers == 0 and "no power is left" or ""
    elseif key == "u" or key == "r" then
      screen.undo(game, key)
    elseif key == "h" then
      message = hint_for(game)
    end
  end

  return view
end
