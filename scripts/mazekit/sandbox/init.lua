-- Prepares a fresh state for an untrusted script, and runs it. Only mzk_run_sandboxed loads this:
-- it strips the state that it is loaded in.
local harden = require "mazekit.sandbox.harden"

-- stylua: ignore
local FUNCTIONS = {
  "assert", "error", "ipairs", "next", "pairs", "pcall", "rawequal", "rawget", "rawlen", "rawset",
  "select", "setmetatable", "tonumber", "tostring", "type", "xpcall", "_VERSION",
}
local LIBRARIES = { "coroutine", "math", "string", "table", "utf8" }

---@return nil, string
local function no_files()
  return nil, "there are no files in the sandbox"
end

---The script cannot reach the core, but nothing is left there to find if it could.
---@return table mazekit
local function load_library()
  package.searchers = { package.searchers[1] } -- the built-in modules alone
  local core = require "mazekit.core" --[[@as table]]
  core.write_file = no_files
  rawset(require "mazekit.text.source", "load", no_files)
  return (require "mazekit")
end

---@param text string
---@param name string
---@param emit fun(line: string)
---@param ... string
---@return any
return function(text, name, emit, ...)
  local environment = { getmetatable = harden(_G), arg = { ... } }
  local mazekit = load_library()
  for _, allowed in ipairs(FUNCTIONS) do
    environment[allowed] = _G[allowed]
  end
  for _, library in ipairs(LIBRARIES) do -- copies, so that changing them does not reach mazekit
    environment[library] = {}
    for key, value in pairs(_G[library]) do
      environment[library][key] = value
    end
  end
  environment._G = environment
  function environment.require(module)
    return module == "mazekit" and mazekit
      or error('only "mazekit" can be required in the sandbox', 2)
  end
  function environment.print(...)
    local words = {}
    for index = 1, select("#", ...) do
      words[index] = tostring((select(index, ...)))
    end
    emit(table.concat(words, "\t"))
  end
  local script, message = load(text, name, "t", environment)
  return (script or error(message, 0))(...)
end
