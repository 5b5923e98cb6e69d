-- Holds each function to account for each of its arguments: it takes a good value, and refuses every
-- bad one with an error that names the argument. A function that is missing here fails the spec.
local api = require "spec.support.api"
local mazekit = require "mazekit"
local samples = require "spec.support.samples"
local signatures = require "spec.faults.signatures"
local tables = require "mazekit.base.tables"

local unpack = table.unpack or rawget(_G, "unpack")

local NIL = {}

-- The bad values of each kind of argument.
-- stylua: ignore
local BAD = {
  integer = { "1", 0.5, 0 / 0, 2 ^ 60, true, {} },
  index = { "1", 0.5, 0 / 0, -1, 2 ^ 32, true, {} },
  count = { "1", 0.5, 0 / 0, -1, true, {} },
  share = { "1", -1, 2, 0 / 0, true, {} },
  number = { "1", true, {} },
  boolean = { 1, "true", {} },
  string = { 1, true, {} },
  word = { 1, true, {}, "no such word" },
  table = { 1, "a", true },
  options = { 1, "a", true, { no_such_option = 1 } },
  list = { 1, true, { row = 0, col = 0 } },
  object = { 1, "a", true, {}, io.stdout },
  flag = { "true", {} },
  side = { 1, true, "up", { side = "up" } },
  unread = {},
  other = { true, io.stdout },
}

-- "row:index=0" is required, and "options:options?" may be left out.
local function parameters_of(signature)
  local parameters = {}
  for name, kind, optional, good in signature:gmatch "([%w_]+):(%a+)(%??)=?(%S*)" do
    local bad = tables.join(assert(BAD[kind], kind), optional == "" and { NIL } or {})
    local code = assert(load("local mazekit, samples = ... return " .. good))
    parameters[#parameters + 1] = { name = name, bad = bad, good = code }
  end
  return parameters
end

-- Returns what is wrong with the function.
local function audit(find, parameters)
  local function call(place, value)
    local action, self = find()
    local arguments = {}
    for index, parameter in ipairs(parameters) do
      arguments[index] = parameter.name == "self" and self or parameter.good(mazekit, samples)
    end
    if value == NIL then
      arguments[place] = nil
    else
      arguments[place] = value
    end
    return pcall(action, unpack(arguments, 1, #parameters))
  end
  local ok, failure = call(0)
  local faults = { not ok and "refuses good arguments: " .. tostring(failure) or nil }
  for place, parameter in ipairs(parameters) do
    for _, value in ipairs(parameter.bad) do
      local taken, message = call(place, value)
      if taken or not tostring(message):find("bad [^:]*" .. parameter.name:gsub("s$", "")) then
        local outcome = taken and "is taken" or tostring(message)
        faults[#faults + 1] = ("%s = %s: %s"):format(
          parameter.name,
          value == NIL and "nil" or tostring(value),
          outcome
        )
      end
    end
  end
  return faults[1] and faults
end

local function audit_all(owner, make, self_signature)
  local tag = (owner == "book" or owner == "mazekit") and " #optional" or ""
  it("of " .. owner .. " are each checked" .. tag, function()
    local faults = {}
    assert.same(tables.keys(api.functions(make(), owner)), tables.keys(signatures[owner]))
    for name, signature in pairs(signatures[owner]) do
      faults[name] = audit(function()
        local self = name == "set_solid" and make():to_tiles() or make()
        api.undefine "odd"
        return api.functions(self, owner)[name], self
      end, parameters_of(self_signature .. signature))
    end
    api.undefine "odd"
    assert.same({}, faults)
  end)
end

describe("the arguments", function()
  for _, class in ipairs(tables.keys(api.MAKERS)) do
    -- A carver's methods are bound to it, and never look at `self`.
    audit_all(class, api.MAKERS[class], class == "carver" and "self:unread? " or "self:object ")
  end
  for name, module in pairs(api.modules()) do
    audit_all(name, function()
      return module
    end, "")
  end
end)
