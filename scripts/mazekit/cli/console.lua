-- The command's output: results to standard output, messages to standard error.
local core = require "mazekit.core"
local optional = require "mazekit.optional"

local BAD_INPUT, INTERRUPTED = 2, 130

---@class mazekit.console
local console = {}

---@return boolean
function console.is_terminal()
  return core.is_terminal(1)
end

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

---Names the work that starts now. If it lasts, a terminal shows that until the next output.
---@param label string
function console.stage(label)
  core.show_progress("mazekit: " .. label)
end

---@param message string
function console.note(message)
  core.show_progress()
  io.stdout:flush()
  io.stderr:write("mazekit: ", (message:gsub("%c+", " ")), "\n")
end

---Returns a function that counts off the things made, if standard error is a terminal.
---@param total integer
---@return fun(done: integer)
function console.progress(total)
  local visible = core.is_terminal(2) and not console.is_terminal()
  local due, shown = core.clock() + 0.25, false
  return function(done)
    if shown and done == total then
      io.stderr:write "\r\27[K"
    elseif visible and done < total and core.clock() >= due then
      due, shown = core.clock() + 0.1, true
      io.stderr:write(("\r%d of %d\27[K\r"):format(done, total))
    end
  end
end

---@param text string
---@param ending? string a newline, if left out
function console.print(text, ending)
  core.show_progress()
  local ok, message = io.stdout:write(text, ending or "\n")
  console.need(ok, message and "standard output: " .. message)
end

---@param value table
---@param key_order string[]
function console.print_json(value, key_order)
  console.print(
    require("dkjson").encode(optional.in_full(value), { keyorder = key_order }) --[[@as string]]
  )
end

---@return integer exit_code
function console.flush()
  core.show_progress()
  local ok, message = io.stdout:flush()
  if not ok then
    console.note("standard output: " .. message)
  end
  return ok and 0 or BAD_INPUT
end

---@param failure any what was raised
---@return integer exit_code
function console.report(failure)
  -- The library blames a line of its caller, and here that is no line of the user's.
  local message = type(failure) == "table" and failure.message
    or tostring(failure):gsub("^[^\n]-:%d+: ", "")
  local interrupted = message:find "^interrupted!?$" or message:find ":%d+: interrupted!?$"
  console.note(interrupted and "interrupted" or message)
  return interrupted and INTERRUPTED or BAD_INPUT
end

return console
