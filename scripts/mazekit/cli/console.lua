-- The command's output: results to standard output, messages to standard error.
local core = require "mazekit.core"
local file_names = require "mazekit.base.file_names"
local json = require "mazekit.base.text.json"
local terminal = require "mazekit.terminal"
local words = require "mazekit.base.words"

local NO_RESULT, BAD_INPUT, INTERRUPTED = 1, 2, 130

---Such as "3 of 100, ", while a command makes many things.
local tally = ""

-- The user's own Lua files that have been loaded, by the name that errors give them.
local own_files = {}

---@class mazekit.console
local console = { NO_RESULT = NO_RESULT }

console.is_terminal = terminal.is_output

---@return boolean
function console.wants_color()
  return console.is_terminal() and (os.getenv "NO_COLOR" or "") == "" and os.getenv "TERM" ~= "dumb"
end

---Ends the command with this message, exactly as it is.
---@param message string?
function console.fail(message)
  error({ message = message }, 0)
end

---Passes on the result of a call that gives `nil, message` on failure.
---@generic T
---@param result T?
---@param message? string
---@return T
function console.need(result, message)
  if not result then
    console.fail(message)
  end
  return result
end

---Loads the user's own Lua, which can then require the modules beside it.
---@param file string "-" is standard input
---@return function chunk
function console.load_script(file)
  local chunk = console.need(loadfile(file ~= "-" and file or nil, "t"))
  own_files[debug.getinfo(chunk, "S").short_src] = true
  local folder = file_names.split(file)
  package.path = package.path .. ";" .. folder .. "?.lua;" .. folder .. "?/init.lua"
  return chunk
end

---Runs the user's own Lua. Its errors keep their file and line.
---@param chunk function
---@return any result
function console.run_script(chunk, ...)
  local ok, result, halt = core.try(chunk, ...)
  if not ok then
    error(halt and result or { message = tostring(result) }, 0)
  end
  return result
end

---Names the work that starts now. If it lasts, a terminal shows that until the next output.
---@param label string
function console.stage(label)
  terminal.show_progress("mazekit: " .. tally .. label)
end

---@param message string
function console.note(message)
  terminal.show_progress()
  io.stdout:flush()
  io.stderr:write("mazekit: ", (message:gsub("%c+", " ")), "\n")
end

---Says why there is no path, maze or puzzle.
---@param message string?
---@return integer exit_code
function console.no_result(message)
  console.note(tostring(message))
  return NO_RESULT
end

---@param seed integer one that was drawn, so that the user can make the same thing again
function console.note_seed(seed)
  console.note("made with --seed " .. words.integer(seed))
end

---Puts "3 of 100" before the names of the stages that follow.
---@param number integer
---@param total integer
function console.count(number, total)
  tally = total > 1 and ("%d of %d, "):format(number, total) or ""
end

---@param text string
---@param ending? string a newline, if left out
function console.print(text, ending)
  local is_terminal = console.is_terminal()
  if tally == "" or is_terminal then
    terminal.show_progress()
  end
  local ok, message = io.stdout:write(text, ending or "\n")
  console.need(ok, message and "standard output: " .. message)
  if is_terminal then -- Windows has no buffering by lines
    io.stdout:flush()
  end
end

---@param value table
---@param key_order string[]
function console.print_json(value, key_order)
  console.print(json.encode(value, key_order))
end

---@return integer exit_code
function console.flush()
  terminal.show_progress()
  local ok, message = io.stdout:flush()
  if not ok then
    console.note("standard output: " .. message)
  end
  return ok and 0 or BAD_INPUT
end

---@param failure any what was raised
---@param halt? string what `core.try` says of it
---@return integer exit_code
function console.report(failure, halt)
  -- Drop the error's file and line, unless the file is the user's own.
  local message = type(failure) == "table" and failure.message
    or tostring(failure):gsub("^([^\n]-):%d+: ", function(file)
      return not own_files[file] and ""
    end)
  local interrupted = halt == "interrupted"
  console.note(interrupted and "interrupted" or message)
  return interrupted and INTERRUPTED or BAD_INPUT
end

return console
