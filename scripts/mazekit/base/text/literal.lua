-- Strings, numbers and booleans as one-line literals that read back exactly.

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n" }
local WORDS = { ["true"] = true, ["false"] = false }

---@class mazekit.literal
local literal = {}

---The result is Lua's syntax too.
---@param value string|number|boolean
---@return string
function literal.write(value)
  if type(value) == "string" then
    -- Readers turn a no-break space into a plain one, so that is escaped as well.
    local escaped = value:gsub('[%c"\\]', function(character)
      return ESCAPES[character] or ("\\%03d"):format(character:byte())
    end)
    return '"' .. escaped:gsub("\194\160", "\\194\\160") .. '"'
  elseif type(value) == "number" then
    local short = ("%.15g"):format(value)
    return tonumber(short) == value and not short:find "e%+" and short or ("%.17g"):format(value)
  end
  return tostring(value)
end

---@param text string that starts with a string's literal
---@return string first that literal; all the text, if it is not closed
---@return string rest after the spaces that follow
function literal.split(text)
  local close = text:gsub("\\.", "__"):find('"', 2, true) or #text
  return text:sub(1, close), text:match("^ *(.*)", close + 1)
end

---@param text string
---@return string|number|boolean|nil value nil if the text is no literal
function literal.read(text)
  local inside = text:match '^"(.*)"$'
  if not inside then
    -- A file written under another locale may have a decimal comma.
    local number = text:gsub("^(%-?%d+),(%d)", "%1.%2")
    return number:find "^[%d.eE+-]+$" and tonumber(number) or WORDS[text]
  end
  return (
    inside:gsub("\\(.)(%d?%d?)", function(first, rest)
      local code = #rest == 2 and first:find "%d" and tonumber(first .. rest)
      return code and code < 256 and string.char(code) or (first == "n" and "\n" or first) .. rest
    end)
  )
end

return literal
