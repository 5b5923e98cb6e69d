-- `it`, for a spec that needs someone else's program. Without that it is pending.
local busted = require "busted"
local shell = require "spec.support.shell"

return function(name, description, test)
  if shell.IS_WINDOWS then
    return -- they are all driven through a POSIX shell
  elseif select(3, shell.run("command -v " .. name)) == 0 then
    busted.it(description, test)
  else
    busted.pending(description .. ": needs " .. name)
  end
end
