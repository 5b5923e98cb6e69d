-- Answers the page's questions. A question is JSON that names a verb, and so is its answer. Either
-- may have an attachment: a script, a file or a picture.
local cross = require "playground.crossing"
local json = require "dkjson"
local new_subject = require "playground.subject"
local open_file = require "playground.open_file"
local run_script = require "playground.run_script"
local shows = require "playground.shows"
local tables = require "mazekit.base.tables"
local walk = require "playground.walk"

---@alias playground.View table what the page shows: see View in src/protocol.ts

---Something under way, which gives a view and perhaps a picture for each thing that happens.
---@alias playground.Activity fun(event: table): playground.View, string?

---@type playground.Subject, playground.Activity
local subject, activity

---Those of the last view. Keys may be typed faster than the page learns of them.
local choices = {}

---@type table<string, fun(subject: playground.Subject): playground.Activity>
local ACTIVITIES = {
  show = shows.still,
  carve = shows.carving,
  solve = shows.solving,
  play = function(played)
    local game, message = played.game, nil
    if not game then
      game, message = played:new_game()
    end
    return game and (played.board and cross or walk)(played, game)
      or shows.still(played, ("It cannot be won: %s."):format(message))
  end,
}

---@type table<string, fun(question: table, attachment: string, environment: table): table, string?>
local verbs = {}

function verbs.run(question, script, environment)
  local made, options, recipe = run_script(environment, script, question.seed)
  if made == nil then
    return { status = "Return a maze, a puzzle or a board to see it here." }
  end
  subject = new_subject(made, options, recipe)
  local view, picture = verbs.begin({ activity = "show" }, "", environment)
  view.can_carve, view.files = recipe ~= nil, subject:extensions()
  return view, picture
end

function verbs.begin(question, _, environment)
  activity = ACTIVITIES[question.activity](subject)
  return verbs.act({ action = "look" }, "", environment)
end

function verbs.act(question)
  local view, picture = activity(tables.merge(question, choices[question.number]))
  choices = view.choices or {}
  return view, picture
end

function verbs.save(question)
  return {}, subject:file(question.extension)
end

function verbs.open(question, bytes)
  local script, guesses = open_file(question.name, bytes)
  return { news = guesses }, script
end

---@param environment table
---@param text string
---@param attachment string
---@return string answer
---@return string? attachment
return function(environment, text, attachment)
  local question = json.decode(text)
  local answer, attached = verbs[question.verb](question, attachment, environment)
  return json.encode(answer), attached
end
