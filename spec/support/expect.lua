-- Assertions on errors and messages.
local assert = require "luassert"

local expect = {}

function expect.contains(part, text)
  assert.matches(part, text, 1, true)
end

-- A caller's mistake: raised, with this in its message.
function expect.error(part, action, ...)
  local ok, message = pcall(action, ...)
  assert.is_false(ok, "expected an error with: " .. part)
  expect.contains(part, message)
end

-- An outcome: nil, and a message with this in it.
function expect.refusal(part, result, message)
  assert.is_nil(result, "expected a refusal with: " .. part)
  expect.contains(part, message)
end

return expect
